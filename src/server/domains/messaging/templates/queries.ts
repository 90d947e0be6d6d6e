import type { Page } from '../../../../shared/api';
import { MESSAGE_CHANNELS } from '../../../../shared/messaging/outbox/schemas';
import type {
  MessageTemplate,
  TemplateKey,
  TemplateQuery,
} from '../../../../shared/messaging/templates/schemas';
import { rulesOf, TEMPLATE_TYPES } from '../../../../shared/messaging/templates/types';
import { LOCALES } from '../../../../shared/language';
import { hasWords } from '../../../../shared/text';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { notFound } from '../../../platform/refusal';
import type { TemplateRow } from '../../../schema/templates';
import { defaultWording } from './defaults/layout';
import { isAbout, storedWordings } from './wordings';

/** An admin has every template, and a manager those of guests' messages. */
function isOpenTo(tx: Transaction, { channel, type }: TemplateKey): boolean {
  const { sms, audience } = rulesOf(type);
  return (channel === 'EMAIL' || sms === true) && (audience === 'GUEST' || !organizationIdOf(tx));
}

function present(tx: Transaction, key: TemplateKey, stored: TemplateRow[]): MessageTemplate {
  const row = stored.find(isAbout(key));
  const id = `${key.channel}/${key.type}/${key.locale}`;
  if (!row) return { ...key, ...defaultWording(key), id, source: 'DEFAULT', version: null };
  return {
    ...key,
    id,
    subject: row.subject || null,
    body: row.body,
    source: row.organizationId ? 'ORGANIZATION' : 'PLATFORM',
    version: row.organizationId === organizationIdOf(tx) ? row.version : null,
  };
}

export function checkOpen(tx: Transaction, key: TemplateKey): void {
  if (!isOpenTo(tx, key)) throw notFound();
}

export async function getTemplate(tx: Transaction, key: TemplateKey): Promise<MessageTemplate> {
  checkOpen(tx, key);
  return present(tx, key, await storedWordings(tx, organizationIdOf(tx), key.type));
}

/** Most templates have no row, so the list is made here and not in the database. */
export async function listTemplates(
  tx: Transaction,
  query: TemplateQuery,
): Promise<Page<MessageTemplate>> {
  const stored = await storedWordings(tx, organizationIdOf(tx));
  const items = TEMPLATE_TYPES.flatMap((type) =>
    LOCALES.flatMap((locale) => MESSAGE_CHANNELS.map((channel) => ({ channel, type, locale }))),
  )
    .filter((key) => isOpenTo(tx, key))
    .filter((key) =>
      (['channel', 'type', 'locale'] as const).every(
        (name) => (query[name] ?? key[name]) === key[name],
      ),
    )
    .map((key) => present(tx, key, stored))
    .filter(({ version }) => query.edited === undefined || query.edited === (version !== null))
    .filter(({ type, subject, body }) =>
      hasWords(`${type} ${subject ?? ''} ${body}`, query.q ?? ''),
    );

  if (query.sort.endsWith('locale')) items.sort((a, b) => a.locale.localeCompare(b.locale));
  if (query.sort.startsWith('-')) items.reverse();
  const start = (query.page - 1) * query.pageSize;
  return { items: items.slice(start, start + query.pageSize), total: items.length };
}
