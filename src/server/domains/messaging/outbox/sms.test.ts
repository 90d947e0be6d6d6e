import { afterAll, expect, test } from 'vitest';
import { addAdmin } from '../../../../../tests/support/people';
import { startSmsServers } from '../../../../../tests/support/sms-servers';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { readConfig } from '../../../config';
import { connectTexter } from '../../../providers/sms/connect';
import { checkSmsDelivery } from './deliver';

const servers = await startSmsServers();
afterAll(servers.close);
const kervan = await useKervan({ settings: { ...servers.settings, LOG_LEVEL: 'error' } });
const admin = await addAdmin(kervan);

const PHONES = {
  netgsm: { dialCode: '+90', number: '5321234567' },
  twilio: { dialCode: '+49', number: '15123456789' },
};
let count = 0;

/** Sends a trial to a number of that provider's, and gives a way to read its outbox entry. */
async function send(provider, next?) {
  await kervan.sql('update users set phone = $1 where id = $2', [
    JSON.stringify(PHONES[provider]),
    admin.id,
  ]);
  await kervan.sql('delete from attempts');
  servers.next = next;
  const text = `Şişli & Göreme, ${++count}`;
  await admin.post('/templates/SMS/reservation_reminder/TR/trial', { body: text });
  await kervan.settled();
  const entry = async () =>
    (await admin.get('/outbox', { channel: 'SMS', pageSize: 500 })).items.find(
      ({ body }) => body === text,
    );
  return { text, entry, message: await entry(), received: servers.received.at(-1) };
}

test('a Turkish number goes by Netgsm, as a notice in the Turkish encoding', async () => {
  const { text, message, received } = await send('netgsm');
  expect(received).toMatchObject({
    provider: 'netgsm',
    encoding: 'TR',
    iysfilter: '0',
    messages: [{ msg: text, no: '5321234567' }],
  });
  expect(message).toMatchObject({ status: 'SENT', recipient: '+905321234567' });
});

test('any other goes by Twilio', async () => {
  const { text, message, received } = await send('twilio');
  expect(received).toMatchObject({
    url: '/2010-04-01/Accounts/ACtest/Messages.json',
    To: '+4915123456789',
    From: '+15005550006',
    Body: text,
  });
  expect(message.status).toBe('SENT');
});

test.each([
  ...['20', '30', '40', '50', '51', '70', '100', '101'].map((code) => [
    'netgsm',
    406,
    code,
    'FAILED',
  ]),
  ...['80', '85'].map((code) => ['netgsm', 200, code, 'QUEUED']),
  ['twilio', 401, 20003, 'FAILED'],
  ...[21211, 21610, 21614, 21408].map((code) => ['twilio', 400, code, 'FAILED']),
  ['twilio', 429, 20429, 'QUEUED'],
])(
  '%s answering %i with code %s leaves the message %s',
  async (provider, httpStatus, code, status) => {
    const { message } = await send(provider, [httpStatus, { code, message: 'Refused' }]);
    expect(message).toMatchObject({ status, error: expect.stringContaining(` ${code}: `) });
  },
);

test.each(['netgsm', 'twilio'])(
  '%s: neither a server error nor a lost answer is retried, since the SMS may have left',
  async (provider) => {
    expect((await send(provider, [503, 'Busy'])).message).toMatchObject({
      status: 'FAILED',
      error: expect.stringContaining('HTTP 503. The message may have been sent'),
    });

    const { message, entry } = await send(provider, 'drop');
    expect(message).toMatchObject({
      status: 'FAILED',
      canRetry: true,
      error: expect.stringContaining('may have been sent'),
    });
    await admin.post(`/outbox/${message.id}/retry`);
    await kervan.settled();
    expect((await entry()).status).toBe('SENT');
  },
);

test.each([
  ['netgsm', 1, 'DELIVERED', null],
  ['netgsm', 3, 'FAILED', 'Netgsm 3: the number is invalid'],
  ['netgsm', 0, 'SENT', null],
  ['twilio', { status: 'delivered' }, 'DELIVERED', null],
  ['twilio', { status: 'undelivered', error_code: 30003 }, 'FAILED', 'Twilio 30003: undelivered'],
])('%s reporting %j makes the message %s', async (provider, report, status, error) => {
  const { received, entry } = await send(provider);
  servers.reports.set(received.id, report);
  await kervan.runJob(checkSmsDelivery);
  expect(await entry()).toMatchObject({ status, error });
});

test('a wrong password is named, a provider that is down is tried again, and Netgsm alone takes foreign numbers', async () => {
  const texterWith = (settings) =>
    connectTexter(
      readConfig({
        ...servers.settings,
        TWILIO_ACCOUNT_SID: '',
        TWILIO_AUTH_TOKEN: '',
        TWILIO_FROM: '',
        ...settings,
      }).sms,
    );
  const sms = { to: '+4915123456789', text: 'Hallo' };
  expect(await texterWith({ NETGSM_PASSWORD: 'wrong' }).send(sms)).toMatchObject({
    worthRetrying: false,
    error: expect.stringContaining('credentials'),
  });

  await texterWith({}).send(sms);
  expect(servers.received.at(-1).messages[0].no).toBe('004915123456789');

  const gone = await startSmsServers();
  await gone.close();
  expect(await texterWith({ NETGSM_URL: gone.settings.NETGSM_URL }).send(sms)).toMatchObject({
    sent: false,
    worthRetrying: true,
  });
  expect(() => readConfig({ NETGSM_USER: 'x' })).toThrow('NETGSM_USER must be set together with');
});

test('the diagnostics page tries the provider on the admin’s own phone', async () => {
  await send('netgsm');
  servers.next = [406, { code: '40' }];
  expect(await admin.post('/diagnostics/providers/sms/trial')).toEqual({
    ok: false,
    error: 'Netgsm 40: the sender name is not registered',
  });
  expect((await admin.post('/diagnostics/providers/sms/trial')).ok).toBe(true);
});
