import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../../scripts/steps/free-port.js';

/** A real SMTP server on loopback. Set `refusal` to a reply code to have it turn messages down. */
export async function startMailServer() {
  const mailbox = { received: [], refusal: undefined };
  const options = {
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, { envelope }, done) {
      const raw = await text(stream).catch(() => null);
      // A sender that is killed breaks off its message, which then has not arrived.
      if (raw === null) return;
      if (mailbox.refusal)
        return done(Object.assign(new Error('Not now'), { responseCode: mailbox.refusal }));
      mailbox.received.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
  };
  let smtp;
  const port = await freePort();
  async function listen() {
    smtp = new SMTPServer(options).on('error', () => {});
    await once(smtp.listen(port, '127.0.0.1'), 'listening');
  }
  await listen();
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    MAIL_FROM: 'Kervan <kervan@example.test>',
  };
  return Object.assign(mailbox, {
    settings,
    close: () => new Promise((resolve) => smtp.close(resolve)),
    reopen: listen,
  });
}
