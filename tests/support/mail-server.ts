import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. Set `refusal` to a reply code to have it turn messages down. */
export async function startMailServer() {
  const mailbox = { received: [], refusal: undefined };
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      if (mailbox.refusal)
        return done(Object.assign(new Error('Not now'), { responseCode: mailbox.refusal }));
      mailbox.received.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'Kervan <kervan@example.test>',
  };
  return Object.assign(mailbox, { settings, close: () => smtp.close() });
}
