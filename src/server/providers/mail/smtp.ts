import { createTransport } from 'nodemailer';
import type { Mailer } from './mailer';

export function smtpMailer({ url, from }: { url: string; from: string }): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const senderDomain = /@([^\s>]+)/.exec(from)?.[1];

  return {
    description: `SMTP ${new URL(url).host}`,
    async send({ id, to, subject, text, attachments, unsubscribeUrl }) {
      try {
        // An address object is never parsed, so it cannot turn into a list of recipients.
        const recipient = { name: '', address: to };
        const messageId = `<${id}@${senderDomain}>`;
        // RFC 8058's one-click unsubscribing.
        const headers = unsubscribeUrl
          ? {
              'List-Unsubscribe': `<${unsubscribeUrl}>`,
              'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
            }
          : {};
        await transport.sendMail({
          headers,
          from,
          to: recipient,
          subject,
          text,
          attachments,
          messageId,
        });
        return { sent: true };
      } catch (error) {
        const { message, responseCode = 0 } = error as Error & { responseCode?: number };
        return { sent: false, error: message, worthRetrying: responseCode < 500 };
      }
    },
  };
}
