import ipaddr from 'ipaddr.js';
import { createTransport } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import { mayHaveBeenSent, type SendResult } from '../send-result';
import type { Mailer } from './mailer';

type ConnectionOptions = ReturnType<typeof parseConnectionUrl>;

function isLoopback(host: string): boolean {
  return ipaddr.isValid(host)
    ? ipaddr.process(host).range() === 'loopback'
    : host.toLowerCase() === 'localhost';
}

/** A password leaves this machine only under TLS, whatever the address's query asks for. */
export function connectionOptions(url: string): ConnectionOptions {
  const options = parseConnectionUrl(url);
  const needsTls = options.auth !== undefined && !isLoopback(options.host ?? '');
  return {
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
    disableFileAccess: true,
    disableUrlAccess: true,
    ...options,
    ...(needsTls && { requireTLS: true }),
  };
}

function failure(error: unknown, wasHandedOver: boolean): SendResult {
  const { message, code, responseCode } = error as NodeJS.ErrnoException & {
    responseCode?: number;
  };
  if (wasHandedOver && !responseCode)
    return mayHaveBeenSent(`The mail server did not confirm it (${message})`);
  // The message is retried, since the operator can fix the server or the setting in the meantime.
  if (code === 'ETLS')
    return {
      sent: false,
      error: `TLS is required, and could not be started: ${message}`,
      worthRetrying: true,
    };
  return { sent: false, error: message, worthRetrying: (responseCode ?? 0) < 500 };
}

export function smtpMailer({ url, from }: { url: string; from: string }): Mailer {
  const options = connectionOptions(url);
  const senderDomain = /@([^\s>]+)/.exec(from)?.[1];

  return {
    description: `SMTP ${new URL(url).host}`,
    async send({ id, to, replyTo, subject, text, attachments, unsubscribeUrl }) {
      // The message's stream is read only after the server asks for it, so the end of the stream
      // means that the message was handed over.
      let wasHandedOver = false;
      const transport = createTransport(options).use('stream', ({ message }, done) => {
        message.processFunc((stream) => stream.once('end', () => (wasHandedOver = true)));
        done();
      });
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
          replyTo: replyTo ? { name: '', address: replyTo } : undefined,
          subject,
          text,
          attachments,
          messageId,
        });
        return { sent: true };
      } catch (error) {
        return failure(error, wasHandedOver);
      } finally {
        transport.close();
      }
    },
  };
}
