import { afterAll, expect, test } from 'vitest';
import { addTerminal, terminalOf } from '../../../../../tests/support/cards';
import { firstId } from '../../../../../tests/support/catalogue';
import { DECLINED_XML, startNestpay } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { createLogger } from '../../../platform/log';

let logged = '';
const kervan = await useKervan({
  log: createLogger('debug', { write: (line) => void (logged += line) }),
});
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const bank = await startNestpay(kervan.clock);
afterAll(bank.close);
const bankId = (q) => firstId(admin, '/banks', q);

test('the longest range wins, and an overlap at equal length is refused by name', async () => {
  const wide = await admin.post('/bins', {
    prefix: '012340',
    prefixEnd: '012349',
    issuer: 'Wide',
    scheme: 'visa',
  });
  await admin.post('/bins', { prefix: '01234567', issuer: 'Narrow' });
  const issuerOf = async (digits) =>
    (await admin.post('/vpos-configs/try-card', { digits, amount: 1 })).card?.issuer;
  expect(await Promise.all(['01234567', '01234568', '012345', '012350'].map(issuerOf))).toEqual([
    'Narrow',
    'Wide',
    'Wide',
    undefined,
  ]);
  expect(
    (await admin.refused.post('/bins', { prefix: '012349', prefixEnd: '012360' })).detail,
  ).toBe('This overlaps 012340–012349, which has as many digits.');
  expect(
    (await admin.refused.post('/bins', { prefix: '555555', prefixEnd: '5555559' })).errors[0].path,
  ).toBe('prefixEnd');
  expect(
    await admin.put(`/bins/${wide.id}`, { prefix: '012341', prefixEnd: '012341', version: 1 }),
  ).toMatchObject({ name: '012341', type: 'UNKNOWN' });
  expect((await admin.get('/bins', { q: '0123' })).total).toBe(2);
});

test('a card goes to its own bank, then its programme, then the default, and only a Turkish credit card gets instalments', async () => {
  const instalments = [
    { count: 3, rate: 250 },
    { count: 6, rate: 500, minAmount: 200_000 },
    { count: 9, rate: 0, commercialOnly: true },
  ];
  await addTerminal(admin, bank, {
    name: 'TEB',
    bank: '0032',
    currencies: ['TRY'],
    instalments,
    isDefault: true,
  });
  await addTerminal(admin, bank, { name: 'İş', instalments, isDefault: true });
  const abroad = await admin.post('/banks', {
    name: 'Abroad',
    code: '1',
    country: 'DE',
    programme: 'Bonus',
  });
  const cards = [
    ['0032', 'CREDIT'],
    ['0062', 'CREDIT', true],
    ['0046', 'CREDIT'],
    ['0064', 'DEBIT'],
    ['0064', 'PREPAID'],
    ['Abroad', 'CREDIT'],
  ];
  for (const [index, [code, type, commercial]] of cards.entries())
    await admin.post('/bins', {
      prefix: `40000${index}`,
      bankId: await bankId(code),
      type,
      commercial,
    });
  const tried = async (last, more?) => {
    const { route } = await admin.post('/vpos-configs/try-card', {
      digits: `40000${last}`,
      amount: 100_000,
      ...more,
    });
    return (
      route &&
      [
        route.terminal.name,
        route.why,
        route.whyNoInstalments,
        ...route.options.map(({ total }) => total),
      ].join(' ')
    );
  };
  expect(await Promise.all([0, 1, 2, 3, 4, 5, 9].map((last) => tried(last)))).toEqual([
    'TEB OWN_BANK  100000 102500',
    'TEB PROGRAMME  100000 102500 100000',
    'İş DEFAULT OTHER_BANK 100000',
    'İş OWN_BANK DEBIT 100000',
    'İş OWN_BANK PREPAID 100000',
    'TEB PROGRAMME FOREIGN 100000',
    'İş DEFAULT FOREIGN 100000',
  ]);
  expect(await tried(0, { currency: 'GBP' })).toBeNull();
  await admin.post('/exchange-rates', { currency: 'GBP', date: '2027-04-05', rate: 58_123_456 });
  expect(await tried(0, { currency: 'GBP' })).toBe('TEB OWN_BANK  5812346 5957655 6102963');
  expect((await admin.refused.delete(`/banks/${abroad.id}`)).errors[0].message).toBe(
    'Card range: 400005',
  );

  await admin.put(`/banks/${await bankId('0032')}`, {
    name: 'TEB',
    code: '0032',
    active: false,
    version: 1,
  });
  expect(await tried(0)).toBe('İş DEFAULT OTHER_BANK 100000');
});

test('a live terminal must be public HTTPS, and so must a supplier’s test terminal', async () => {
  const statusOf = async (client, mode, url) =>
    (
      await client.send('POST', '/vpos-configs', {
        body: await terminalOf(client, { url }, { mode, active: false }),
      })
    ).status;
  const refused = [
    'http://public.example.test',
    'https://inside.example.test',
    'https://mixed.example.test',
    'https://localhost',
    'https://[::1]',
    'https://[::ffff:127.0.0.1]',
    'https://2130706433',
    'https://user:pass@public.example.test',
    'file:///etc',
  ];
  for (const url of refused)
    expect([
      url,
      await statusOf(admin, 'LIVE', url),
      await statusOf(supplier, 'TEST', url),
    ]).toEqual([url, 422, 422]);
  expect(await statusOf(supplier, 'LIVE', 'https://public.example.test')).toBe(201);
});

test('an address that turns private after it was saved is not called', async () => {
  const { id } = await addTerminal(
    supplier,
    { url: 'https://not-yet.example.test' },
    { active: false, mode: 'TEST' },
  );
  await kervan.sql('update terminals set api_url = $1 where id = $2', [
    bank.url.replace('http://127.0.0.1', 'https://inside.example.test'),
    id,
  ]);
  expect(await supplier.post(`/vpos-configs/${id}/test`)).toEqual({
    works: false,
    answer: 'The address is not public HTTPS',
  });
});

test('secrets are write-only: in no reply, log line, history row or column, even if the gateway echoes one', async () => {
  const made = await addTerminal(admin, bank, { active: false });
  const path = `/vpos-configs/${made.id}`;
  const edit = async (changes, version) => ({
    ...(await terminalOf(admin, bank, {
      active: false,
      storeKey: null,
      apiPassword: null,
      ...changes,
    })),
    version,
  });
  const replies = [made, await admin.put(path, await edit({ name: 'Renamed' }, 1))];
  expect(await admin.post(`${path}/test`)).toEqual({ works: true, answer: null });
  expect(
    (await admin.refused.put(path, await edit({ apiUrl: `${made.apiUrl}/elsewhere` }, 2))).errors,
  ).toMatchObject([{ path: 'storeKey', code: 'secret_needed_again' }, { path: 'apiPassword' }]);

  replies.push(
    await admin.put(path, await edit({ name: 'Renamed', apiPassword: 'new-SECRET' }, 2)),
  );
  expect((await admin.post(`${path}/test`)).works).toBe(false);
  bank.fault = () => DECLINED_XML.replace('Red', 'new-SECRET is wrong');
  replies.push(
    await admin.post(`${path}/test`),
    await admin.get('/vpos-configs'),
    await admin.get('/audit'),
  );
  expect((await admin.get(`${path}/history`)).items[0].changes).toEqual([
    { field: 'apiPassword', hidden: true },
  ]);
  const stored = await kervan.sql(
    'select t::text from terminals t union all select h::text from history h',
  );
  expect(logged).toContain('/vpos-configs');
  expect(JSON.stringify([replies, stored]) + logged).not.toMatch(/SECRET|ŞİFRE/);
});

test('a card that no terminal can take is told why', async () => {
  const own = await addSupplier(kervan, admin);
  const whyNot = async (digits, currency) =>
    (await own.post('/vpos-configs/try-card', { digits, amount: 100, currency })).whyNoRoute;
  expect(await whyNot('400000', 'EUR')).toBe('NO_TERMINAL');
  await addTerminal(own, { url: 'https://nowhere.example.test' }, { mode: 'TEST' });
  expect(await whyNot('400000', 'EUR')).toBe('ONLY_TEST');
  await addTerminal(own, bank, { currencies: ['EUR'] });
  expect([await whyNot('400000', 'EUR'), await whyNot('499999', 'EUR')]).toEqual(['NO_LIRA', null]);
  await addTerminal(own, bank, { currencies: ['TRY'] });
  expect([await whyNot('400000', 'EUR'), await whyNot('400000', 'TRY')]).toEqual(['NO_RATE', null]);
});

test('a live terminal cannot have a gateway’s test address, nor any terminal instalments in euros', async () => {
  const faultsOf = async (url, fields?) =>
    (
      await admin.refused.post('/vpos-configs', await terminalOf(admin, { url }, fields))
    ).errors.map(({ path, code }) => `${path} ${code}`);
  for (const url of ['https://entegrasyon.example.test', 'https://SANDBOX-api.example.test'])
    expect(await faultsOf(url)).toEqual(['pageUrl sandbox_address', 'apiUrl sandbox_address']);
  expect(
    await faultsOf(bank.url, { instalments: [{ count: 3, rate: 0, currency: 'EUR' }] }),
  ).toEqual(['instalments.0.currency instalments_in_lira']);
});
