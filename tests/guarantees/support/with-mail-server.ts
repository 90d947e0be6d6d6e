import { onTestFinished } from 'vitest';
import { smtpMailer } from '../../../src/server/providers/mail/smtp';
import { startMailServer } from '../../support/mail-server';

/** Gives Kervan a mail server until this test ends. The other routes are tried without one. */
export async function withMailServer({ kervan }) {
  const { providers } = kervan.services;
  if (providers.mail) return;

  const mailbox = await startMailServer();
  const { settings, close } = mailbox;
  providers.mail = smtpMailer({ url: settings.SMTP_URL, from: settings.MAIL_FROM });
  onTestFinished(async () => {
    await kervan.settled();
    providers.mail = null;
    close();
  });
  return mailbox;
}
