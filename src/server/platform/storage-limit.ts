import { defineMessage, type Message } from '../../shared/message';
import { databaseErrorOf } from './db/errors';

/** The SQLSTATE with which the database's `meter_storage` triggers refuse a write. */
const STORAGE_FULL = 'KV001';

const WHAT = {
  files: { en: 'images, documents and attachments', tr: 'görsel, belge ve ek' },
  records: { en: 'records, imports and history', tr: 'kayıt, aktarım ve geçmiş' },
};

const limitReached = defineMessage<{ what: keyof typeof WHAT; megabytes: number }>(
  'storage_limit',
  {
    en: ({ what, megabytes }) =>
      `An organization that is not approved stores at most ${megabytes} MB of ${WHAT[what].en}, and this would pass that. Delete something first, or wait for approval.`,
    tr: ({ what, megabytes }) =>
      `Onaylı olmayan bir kuruluş en fazla ${megabytes} MB ${WHAT[what].tr} saklayabilir; bu işlem sınırı aşıyor. Önce bir şeyler silin veya onayı bekleyin.`,
  },
);

export function storageFull(what: keyof typeof WHAT, limit: number): Message {
  return limitReached({ what, megabytes: limit / 2 ** 20 });
}

/** The message for the database's refusal to store more. Gives nothing for any other error. */
export function storageLimitIn(error: unknown): Message | undefined {
  const { code, message = '' } = databaseErrorOf(error);
  if (code !== STORAGE_FULL) return undefined;
  const [what, bytes] = message.split(' ');
  return storageFull(what as keyof typeof WHAT, Number(bytes));
}
