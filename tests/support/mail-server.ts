import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. Set `refusal` to a reply code to have it turn messages down. */
export async function startMailServer() {
  const mailbox = { received: [], refusal: undefined };
  const options = {
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      if (mailbox.refusal)
        return done(Object.assign(new Error('Not now'), { responseCode: mailbox.refusal }));
      mailbox.received.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      done();
    },
  };
  let smtp;
  async function listen(port) {
    smtp = new SMTPServer(options);
    await once(smtp.listen(port, '127.0.0.1'), 'listening');
    return smtp.server.address().port;
  }
  const port = await listen(0);
  const settings = {
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    MAIL_FROM: 'Kervan <kervan@example.test>',
  };
  return Object.assign(mailbox, {
    settings,
    close: () => new Promise((resolve) => smtp.close(resolve)),
    reopen: () => listen(port),
  });
}
