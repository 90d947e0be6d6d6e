import { once } from 'node:events';
import { createTransport } from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { connectionOptions, smtpMailer } from './smtp';

const FROM = 'kervan@example.test';
const MAIL = { id: '1', to: 'guest@example.test', subject: 'Hello', text: 'Hello' };

/** A server on loopback that takes any password, in clear too, and notes how each one came. */
async function startServer(options) {
  const signIns = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ password }, { secure }, done) {
      signIns.push({ password, secure });
      done(null, { user: 'kervan' });
    },
    onData: (stream, _session, done) => void stream.resume().on('end', done),
    ...options,
  });
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const hangUp = () => server.connections.forEach((connection) => connection._socket.destroy());
  return { signIns, hangUp, port: server.server.address().port };
}

/** Uses the options that a remote server's address gives, on the loopback server. */
const sendAsIfRemote = (port, query = '') =>
  createTransport({
    ...connectionOptions(`smtp://kervan:secret@mail.example.test:${port}${query}`),
    host: '127.0.0.1',
  }).sendMail({ ...MAIL, from: FROM });

const mailerAt = (port, credentials = '') =>
  smtpMailer({ url: `smtp://${credentials}127.0.0.1:${port}`, from: FROM });

test.each(['', '?requireTLS=false', '?ignoreTLS=true', '?opportunisticTLS=true'])(
  'a remote server that offers no TLS never gets the password (%s)',
  async (query) => {
    const { port, signIns } = await startServer({ disabledCommands: ['STARTTLS'] });
    await expect(sendAsIfRemote(port, query)).rejects.toMatchObject({ code: 'ETLS' });
    expect(signIns).toEqual([]);
  },
);

test('a remote server that has STARTTLS gets the password under TLS', async () => {
  const { port, signIns } = await startServer({});
  await sendAsIfRemote(port, '?tls.rejectUnauthorized=false');
  expect(signIns).toEqual([{ password: 'secret', secure: true }]);
});

test.each([
  ['smtp://u:p@localhost', undefined],
  ['smtp://u:p@127.0.0.2', undefined],
  ['smtp://u:p@[::1]:25', undefined],
  ['smtp://relay.example.test', undefined],
  ['smtp://u:p@10.0.0.5', true],
  ['smtp://u:p@127.0.0.1.example.test', true],
  ['smtp://u:p@localhost.example.test', true],
])('%s requires TLS: %s', (url, required) => {
  expect(connectionOptions(url).requireTLS).toBe(required);
});

test('on loopback a password needs no TLS, and a failure to start required TLS is named', async () => {
  const { port, signIns } = await startServer({ disabledCommands: ['STARTTLS'] });
  expect(await mailerAt(port, 'kervan:secret@').send(MAIL)).toEqual({ sent: true });
  expect(signIns).toEqual([{ password: 'secret', secure: false }]);
  expect(await mailerAt(`${port}?requireTLS=true`).send(MAIL)).toMatchObject({
    error: expect.stringContaining('TLS is required'),
    worthRetrying: true,
  });
});

test('a connection lost before the message is handed over is tried again, and one lost after it is not', async () => {
  const disabledCommands = ['STARTTLS'];
  const early = await startServer({ disabledCommands, onRcptTo: () => early.hangUp() });
  expect(await mailerAt(early.port).send(MAIL)).toMatchObject({ sent: false, worthRetrying: true });

  const late = await startServer({
    disabledCommands,
    onData: (stream) => void stream.resume().on('end', late.hangUp),
  });
  expect(await mailerAt(late.port).send(MAIL)).toMatchObject({
    error: expect.stringContaining('may have been sent'),
    worthRetrying: false,
  });
});
