import { randomUUID } from 'node:crypto';
import type { TrialResult } from '../../../shared/features/diagnostics/schemas';
import { fixedMessage } from '../../../shared/message';
import { userOf } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { conflict } from '../../platform/refusal';

const notConfigured = fixedMessage('mail_not_configured', {
  en: 'No mail server is configured. Set SMTP_URL and MAIL_FROM.',
  tr: 'E-posta sunucusu ayarlanmamış. SMTP_URL ve MAIL_FROM ayarlarını yapın.',
});

const TRIAL = {
  en: { subject: 'A trial from Kervan', text: 'Kervan can send e-mail.' },
  tr: { subject: 'Kervan deneme iletisi', text: 'Kervan e-posta gönderebiliyor.' },
};

/** Sends straight to the admin, past the queue, so that the mail server's answer can be shown. */
export async function tryMail(context: Context): Promise<TrialResult> {
  const { mail } = context.providers;
  if (!mail) throw conflict(notConfigured);
  const to = userOf(context).email;
  const result = await mail.send({ id: randomUUID(), to, ...TRIAL[context.language] });
  return { ok: result.sent, error: result.sent ? null : result.error };
}
