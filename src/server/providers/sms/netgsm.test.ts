import { expect, onTestFinished, test } from 'vitest';
import { startSmsServers } from '../../../../tests/support/sms-servers';
import { readConfig } from '../../config';
import { connectTexter } from './connect';

const TO = '+905321234567';
const RUSSIAN = 'Ваше бронирование подтверждено.';
const LINK = 'https://kervan.example.test/r/K7M2PD?code=0123456789abcdef';

async function start(settings = {}) {
  const servers = await startSmsServers();
  onTestFinished(servers.close);
  const texter = connectTexter(readConfig({ ...servers.settings, ...settings }).sms);
  const texts = () => servers.received.map(({ messages: [{ text, msg }] }) => text ?? msg);
  return { servers, texter, texts, send: (text, to = TO) => texter.send({ to, text }) };
}

test.each([
  ['Rezervasyonunuz onaylandı: Şişli', 'TR'],
  ['Grüße, Ihre Buchung kostet 10 €', 'TR'],
  [RUSSIAN, 'UNICODE'],
  ['Dziękujemy, płatność przyjęta', 'UNICODE'],
  ['Toplam ₺100', 'UNICODE'],
])('"%s" goes unchanged, as %s', async (text, encoding) => {
  const { servers, send, texts } = await start();
  expect((await send(text)).sent).toBe(true);
  expect([texts(), servers.received[0].encoding]).toEqual([[text], encoding]);
});

test('Unicode reaches a foreign number, with one sign-in until the token is refused', async () => {
  const { servers, send } = await start({
    TWILIO_ACCOUNT_SID: '',
    TWILIO_AUTH_TOKEN: '',
    TWILIO_FROM: '',
  });
  await send(RUSSIAN, '+79161234567');
  await send(RUSSIAN);
  expect(servers.signIns).toBe(1);
  servers.token = 'another';
  await send(RUSSIAN);
  expect([servers.signIns, servers.received.map(({ messages }) => messages[0].recipient)]).toEqual([
    2,
    ['-79161234567', '905321234567', '905321234567'],
  ]);
});

test.each([
  ['a'.repeat(883), [883]],
  ['a'.repeat(884), [883, 1]],
  ['ş'.repeat(442), [441, 1]],
  ['я'.repeat(391), [391]],
  ['я'.repeat(392), [391, 1]],
  ['🎈'.repeat(196), [390, 2]],
])('a text at or past the limit is cut to fit (%#)', async (text, lengths) => {
  const { send, texts } = await start();
  expect((await send(text)).sent).toBe(true);
  expect(texts().map(({ length }) => length)).toEqual(lengths);
});

test('a long text is cut between words, and is delivered once every piece is', async () => {
  const { servers, texter, send, texts } = await start();
  const text = `${`${RUSSIAN} `.repeat(11)}${LINK} Спасибо!`;
  const { providerId } = await send(text);
  expect([texts().join(' '), texts()[1]]).toEqual([text, `${LINK} Спасибо!`]);

  const [first, second] = servers.received;
  servers.reports.set(first.id, { status: 'DELIVERED' });
  expect(await texter.report([providerId])).toEqual([]);
  servers.reports.set(second.id, { status: 'DELIVERED' });
  expect(await texter.report([providerId])).toEqual([{ providerId, delivered: true }]);
  servers.reports.set(second.id, { status: 'NOT_DELIVERED', failReason: 'TIMEOUT' });
  expect(await texter.report([providerId])).toEqual([
    { providerId, delivered: false, error: 'Netgsm: TIMEOUT' },
  ]);
});

test('once a piece has left, not even a rate limit makes the message go again', async () => {
  const { servers, send } = await start();
  Object.assign(servers, { skip: 1, next: [200, { code: '80' }] });
  expect(await send('word '.repeat(200))).toMatchObject({
    error: expect.stringContaining('Only 1 of its 2 pieces left'),
    worthRetrying: false,
  });
});

test.each([TO, '+4915123456789'])(
  'a text of over 1,600 characters to %s is refused unsent',
  async (to) => {
    const { servers, send } = await start();
    expect(await send('a'.repeat(1601), to)).toMatchObject({
      error: expect.stringContaining('at most 1600'),
      worthRetrying: false,
    });
    expect(servers.received).toEqual([]);
    expect((await send('a'.repeat(1600), to)).sent).toBe(true);
  },
);

test.each([
  [[429, { code: 'RATE_LIMITED' }], 'RATE_LIMITED', true],
  [
    [422, { code: 'NO_DELIVERABLE_MESSAGES', rejectedItems: [{ reason: 'BLACKLISTED' }] }],
    'BLACKLISTED',
    false,
  ],
  [[503, { code: 'SERVICE_UNAVAILABLE' }], 'may have been sent', false],
  ['drop', 'may have been sent', false],
])('a Unicode text answered %j fails with "%s"', async (next, words, worthRetrying) => {
  const { servers, send } = await start();
  servers.next = next;
  expect(await send(RUSSIAN)).toEqual({
    sent: false,
    error: expect.stringContaining(words),
    worthRetrying,
  });
});

test('a refused sign-in is final, and one that gets no answer is tried again', async () => {
  const { send } = await start({ NETGSM_PASSWORD: 'wrong' });
  expect(await send(RUSSIAN)).toMatchObject({
    error: expect.stringContaining('invalid_credentials'),
    worthRetrying: false,
  });
  const away = await start();
  await away.servers.close();
  expect(await away.send(RUSSIAN)).toMatchObject({ sent: false, worthRetrying: true });
});
