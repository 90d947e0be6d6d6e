import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { smtpMailer } from '../../../src/server/providers/mail/smtp';

/** Gives Kervan a mail server until this test ends. The other routes are tried without one. */
export async function withMailServer({ kervan }) {
  const { providers } = kervan.services;
  if (providers.mail) return;

  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => stream.on('end', done).resume(),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://127.0.0.1:${smtp.server.address().port}`;
  providers.mail = smtpMailer({ url, from: 'kervan@example.test' });
  onTestFinished(async () => {
    await kervan.settled();
    providers.mail = null;
    smtp.close();
  });
}
