import assert from 'node:assert';
import { eq } from 'drizzle-orm';
import { HOUR } from '../../../../shared/dates';
import type {
  MessageTemplate,
  TemplateFields,
  TemplateInput,
  TemplateKey,
  TemplatePreview,
  TemplateTrial,
} from '../../../../shared/messaging/templates/schemas';
import { smsSize } from '../../../../shared/messaging/templates/sms-parts';
import { fixedMessage } from '../../../../shared/message';
import { inE164 } from '../../../../shared/phone';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, found, invalid, worded } from '../../../platform/refusal';
import { spendAttempt } from '../../../platform/throttle';
import { lockTable } from '../../../platform/trees';
import { users } from '../../../schema/accounts';
import { templates, type TemplateRow } from '../../../schema/templates';
import { senderOf } from '../allowances/mail';
import { queueMessage } from '../outbox/queue';
import { checkOpen, getTemplate } from './queries';
import { faultsOf, render } from './render';
import { sampleValues } from './samples';
import { isAbout, storedWordings } from './wordings';

export const noPhone = fixedMessage('no_own_phone', {
  en: 'A trial goes to your own phone. Add one to your profile first.',
  tr: 'Deneme kendi telefonunuza gider. Önce profilinize bir telefon ekleyin.',
});

function checkWording(tx: Transaction, key: TemplateKey, wording: TemplateFields): void {
  checkOpen(tx, key);
  const faults = faultsOf(key, wording, sampleValues(tx, key.locale));
  if (faults.length > 0) throw invalid(faults);
}

/** Locks the table, since the first edit has no row to lock. */
async function lockOwn(tx: Transaction, key: TemplateKey): Promise<TemplateRow | undefined> {
  await lockTable(tx, templates);
  const organizationId = organizationIdOf(tx);
  return (await storedWordings(tx, organizationId, key.type))
    .filter(isAbout(key))
    .find((row) => row.organizationId === organizationId);
}

async function record(
  tx: Transaction,
  { id, organizationId }: TemplateRow,
  action: string,
  before: MessageTemplate,
): Promise<void> {
  const { subject, body } = await getTemplate(tx, before);
  await recordHistory(
    tx,
    { subject: 'Template', id, name: before.id, organizationId },
    {
      action,
      before: { subject: before.subject, body: before.body },
      after: { subject, body },
    },
  );
}

export async function saveTemplate(
  tx: Transaction,
  key: TemplateKey,
  input: TemplateInput,
): Promise<void> {
  checkWording(tx, key, input);
  const own = await lockOwn(tx, key);
  checkVersion({ version: own?.version ?? 0 }, { version: input.version ?? 0 });
  const before = await getTemplate(tx, key);
  const wording = { subject: input.subject ?? '', body: input.body };
  const rows = own
    ? await tx.db
        .update(templates)
        .set({ ...wording, ...edited(tx, own) })
        .where(eq(templates.id, own.id))
        .returning()
    : await tx.db
        .insert(templates)
        .values({ ...key, ...wording, ...created(tx), organizationId: organizationIdOf(tx) })
        .returning();
  await record(tx, found(rows), 'update', before);
}

export async function resetTemplate(tx: Transaction, key: TemplateKey): Promise<void> {
  const own = await lockOwn(tx, key);
  const before = await getTemplate(tx, key);
  if (!own) return;
  await tx.db.delete(templates).where(eq(templates.id, own.id));
  await record(tx, own, 'reset', before);
}

export function previewTemplate(
  tx: Transaction,
  key: TemplateKey,
  wording: TemplateFields,
): TemplatePreview {
  checkOpen(tx, key);
  const values = sampleValues(tx, key.locale);
  const faults = faultsOf(key, wording, values).map((fault) => worded(fault, tx.language));
  if (faults.length > 0) return { faults, subject: null, body: null, parts: [] };
  const { subject, body } = render(wording, values, key.locale);
  const parts =
    key.channel === 'SMS' ? [true, false].map((turkish) => smsSize(body, { turkish })) : [];
  return { faults, subject: subject || null, body, parts };
}

/** Only ever to the user who asks. */
export async function sendTrial(
  tx: Transaction,
  key: TemplateKey,
  wording: TemplateFields,
): Promise<TemplateTrial> {
  checkWording(tx, key, wording);
  const { email, phone } = found(
    await tx.db
      .select()
      .from(users)
      .where(eq(users.id, userOf(tx).id)),
  );
  const recipient = key.channel === 'EMAIL' ? email : phone && inE164(phone);
  if (!recipient) throw conflict(noPhone, [{ message: noPhone, fix: '/account/profile' }]);
  const organizationId = organizationIdOf(tx);
  // An organization's trials come out of its allowance.
  if (!organizationId)
    await spendAttempt(tx, [
      { name: 'template trial', most: 20, within: HOUR, subject: userOf(tx).id },
    ]);
  const message = {
    ...render(wording, sampleValues(tx, key.locale), key.locale),
    channel: key.channel,
    locale: key.locale,
    kind: 'trial',
    recipient,
    organizationId,
  };
  const queued = await queueMessage(tx, message, await senderOf(tx, organizationId));
  assert(queued, 'A trial is queued or refused, never left out');
  return queued;
}
