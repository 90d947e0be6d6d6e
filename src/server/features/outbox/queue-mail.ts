import { eq } from 'drizzle-orm';
import type { Language } from '../../../shared/language';
import { fixedMessage } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { created } from '../../platform/records';
import { conflict, found } from '../../platform/refusal';
import { outbox } from '../../schema/outbox';
import { deliverMail } from './deliver-mail';
import { canRetry } from './queries';

const cannotRetry = fixedMessage('cannot_retry', {
  en: 'Only a message that was not sent can be sent again, and it needs a mail server.',
  tr: 'Yalnızca gönderilememiş bir ileti yeniden gönderilebilir; bunun için e-posta sunucusu gerekir.',
});

/** Plain text, so that whatever a user typed stays text. */
export interface MailTemplate<Params> {
  kind: string;
  wording: Record<Language, (params: Params) => { subject: string; body: string }>;
}

interface Envelope {
  to: string;
  language: Language;
  organizationId: string | null;
  /** A code or a private link in the body, which the outbox forgets once the mail is sent. */
  secret?: string;
}

export async function queueMail<Params>(
  tx: Transaction,
  template: MailTemplate<Params>,
  params: Params,
  { to, language, organizationId, secret }: Envelope,
): Promise<void> {
  const { subject, body } = template.wording[language](params);
  const { id } = found(
    await tx.db
      .insert(outbox)
      .values({
        ...created(tx),
        organizationId,
        kind: template.kind,
        recipient: to,
        subject,
        body,
        bodyOnceSent: secret ? body.replaceAll(secret, '••••••') : null,
        status: tx.providers.mail ? 'QUEUED' : 'NOT_SENT',
      })
      .returning({ id: outbox.id }),
  );
  if (tx.providers.mail) await tx.enqueue(deliverMail, { id });
}

export async function retryMail(tx: Transaction, id: string): Promise<void> {
  const message = found(await tx.db.select().from(outbox).where(eq(outbox.id, id)).for('update'));
  if (!canRetry(tx, message.status)) throw conflict(cannotRetry);
  await tx.db.update(outbox).set({ status: 'QUEUED', updatedAt: tx.now }).where(eq(outbox.id, id));
  await tx.enqueue(deliverMail, { id });
}
