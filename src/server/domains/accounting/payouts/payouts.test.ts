import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { turnOnTwoStep } from '../../../../../tests/support/accounts';
import { differencesIn } from '../../../../../tests/support/check';
import {
  adjust,
  giveIban,
  ibanOf,
  PAYING_ACCOUNT,
  rowsOfRun,
} from '../../../../../tests/support/payouts';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { editOrganization } from '../../../../../tests/support/second-thoughts';
import { counts, importSheet, previewSheet } from '../../../../../tests/support/sheets';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { elementsIn, textsIn } from '../../../platform/xml';

const kervan = await useKervan();
// Neither of the others could approve a run, so this admin approves their own.
const admin = await addAdmin(kervan);
const onboarding = await addAdmin(kervan, ['onboarding']);
await addAdmin(kervan, ['content', 'support']);
await turnOnTwoStep(kervan, admin);
const month = '2027-03';

/** Each test has a currency of its own, so that its runs hold only its statements. */
async function booksIn(currency) {
  await admin.post('/paying-accounts', { ...PAYING_ACCOUNT, currency });
  const scope = { month, currency };
  return {
    scope,
    make: () => admin.post('/payout-runs', scope),
    async owe(amount, { hasIban = true, legalTitle = null } = {}) {
      const supplier = await addSupplier(kervan, admin);
      if (hasIban) await giveIban(admin, supplier, undefined, { legalTitle });
      const path = `/statements/${(await adjust(admin, supplier, amount, scope)).id}`;
      await admin.post(`${path}/close`);
      return { ...supplier, path, statement: () => supplier.get(path) };
    },
    obstacles: async () =>
      (await admin.get('/payout-runs/candidates', { ...scope, sort: 'total' })).items.map(
        ({ obstacle }) => obstacle,
      ),
  };
}

const act = (run, action, body = {}) => admin.post(`/payout-runs/${run.id}/${action}`, body);
const issue = async (run) => act(await act(run, 'approve', { version: run.version }), 'submit');
const answer = (client, { id }, status) => client.post(`/payouts/${id}/answer`, { status });
const payByHand = (client, { path }) => client.post(`${path}/pay`, { bankReference: path });
const statusesIn = async (run) =>
  (await rowsOfRun(admin, run, { sort: 'amount' })).map(({ status }) => status);
const transfersIn = async ({ id }) =>
  elementsIn(
    String(await admin.get(`/payout-runs/${id}/file`, { format: 'xml' })),
    'CdtTrfTxInf',
  ).map(textsIn);

async function approveIban(supplier, iban) {
  const { id, version } = await editOrganization(supplier, { iban });
  await onboarding.post(`/organizations/${id}/pending-change/approve`, { version });
}

test('a run says whom it leaves out, and no way of paying gets round it', async () => {
  const early = await admin.refused.post('/payout-runs', { month, currency: 'EUR' });
  expect(early.code).toBe('no_paying_account');
  const { scope, owe, make, obstacles } = await booksIn('EUR');
  const negative = await owe(-100, { hasIban: false });
  const lacking = await owe(200, { hasIban: false });
  const banned = await owe(300);
  const [good, dropped] = [await owe(400), await owe(500)];
  const applicant = await addApplicant(kervan);
  await editOrganization(applicant, { iban: ibanOf(1) });
  await admin.post(`/statements/${(await adjust(admin, applicant, 600, scope)).id}/close`);
  await adjust(admin, await addSupplier(kervan, admin), 700, scope);
  await editOrganization(lacking, { iban: ibanOf(2) });
  await admin.post(`/organizations/${banned.organizationId}/ban`, { reason: 'Fraud' });
  expect(await obstacles()).toEqual([
    'NEGATIVE',
    'NO_IBAN',
    'BANNED',
    null,
    null,
    'NO_IBAN',
    'NOT_CLOSED',
  ]);

  const askedForIban = async (supplier) =>
    (await supplier.get('/notifications')).items.some(
      ({ kind }) => kind === 'statement_needs_iban',
    );
  expect(await Promise.all([lacking, negative, good].map(askedForIban))).toEqual([
    true,
    false,
    false,
  ]);

  const seen = { ...scope, expected: { count: 2, total: 901 } };
  expect((await admin.refused.post('/payout-runs', seen)).code).toBe('statement_changed');
  const made = await Promise.all(
    [1, 2].map(() => admin.send('POST', '/payout-runs', { body: scope })),
  );
  expect(made.map(({ body }) => body.code ?? body.total).sort()).toEqual([900, 'nothing_to_pay']);
  const run = made.find(({ status }) => status === 201).body;
  expect((await obstacles()).slice(3, 5)).toEqual(['IN_RUN', 'IN_RUN']);
  expect((await payByHand(admin.refused, good)).code).toBe('in_payout_run');
  expect((await payByHand(admin.refused, lacking)).code).toBe('no_approved_iban');
  expect((await payByHand(admin, negative)).status).toBe('PAID');

  const force = ({ path }, change) =>
    kervan.sql(`update statements set ${change} where id = $1`, [path.split('/').at(-1)]);
  const paid = `status = 'PAID', bank_reference = 'X'`;
  await expect(force(good, `${paid}, paid_iban = 'X'`)).rejects.toThrow('in a payout run');
  await expect(force(good, 'total = 1')).rejects.toThrow('in a payout run');
  await expect(force(lacking, paid)).rejects.toThrow('needs an IBAN');
  await expect(
    kervan.sql(`insert into payouts (organization_id, run_id, statement_id, reference, legal_title, iban, amount, status, created_at)
      select organization_id, run_id, statement_id, reference || 'X', legal_title, iban, amount, status, created_at from payouts`),
  ).rejects.toThrow('payouts_one_for_a_statement');

  await onboarding.post(`/organizations/${dropped.organizationId}/ban`, { reason: 'Fraud' });
  const path = `/payout-runs/${run.id}`;
  const stale = await admin.refused.post(`${path}/approve`, { version: run.version });
  const now = await admin.get(path);
  expect([stale.code, now.rows, now.total]).toEqual(['stale_version', 1, 400]);
  await admin.refused.post(`${path}/submit`);
  await act(run, 'approve', { version: now.version });
  const [row] = await rowsOfRun(admin, run, { status: 'WAITING' });
  expect((await admin.refused.get(`${path}/file`)).code).toBe('no_bank_file');
  expect((await answer(admin.refused, row, 'PAID')).code).toBe('payout_not_issued');
  await act(run, 'cancel');

  // A run that loses its last row is cancelled by itself.
  const second = await make();
  await admin.post(`/payouts/${(await rowsOfRun(admin, second))[0].id}/take-out`);
  expect((await admin.get(`/payout-runs/${second.id}`)).status).toBe('CANCELLED');
  expect((await payByHand(admin, good)).status).toBe('PAID');
});

test('an IBAN that changes once the file is out frees its statement only if the bank did not pay', async () => {
  const { scope, owe, make, obstacles } = await booksIn('USD');
  const title = `Łódź <Süß> "Turizm" ${'ğ'.repeat(80)}`;
  const [late, stopped] = [await owe(100), await owe(200)];
  await owe(5, { legalTitle: title });
  const run = await issue(await make());
  const oldIban = (await late.statement()).iban;
  await approveIban(late, ibanOf(11));
  await approveIban(stopped, ibanOf(12));
  expect(await statusesIn(run)).toEqual(['WAITING', 'RECALLED', 'RECALLED']);
  expect(await transfersIn(run)).toMatchObject([
    { InstdAmt: '0.05', Nm: `Lodz Suss Turizm ${'g'.repeat(53)}` },
  ]);
  expect(await obstacles()).toEqual(['IN_RUN', 'IN_RUN', 'IN_RUN']);
  expect((await payByHand(admin.refused, late)).code).toBe('in_payout_run');
  await admin.refused.post(`/payout-runs/${run.id}/cancel`);

  const rows = await rowsOfRun(admin, run, { sort: 'amount' });
  await answer(admin, rows[0], 'PAID');
  expect((await admin.refused.get(`/payout-runs/${run.id}/file`)).code).toBe('no_bank_file');
  const whole = await admin.refused.post(`/payout-runs/${run.id}/reject`, { reason: 'Refused' });
  expect(whole.code).toBe('run_partly_paid');
  await answer(admin, rows[1], 'PAID');
  await answer(admin, rows[2], 'FAILED');
  expect(await late.statement()).toMatchObject({
    status: 'PAID',
    iban: oldIban,
    bankReference: rows[1].reference,
  });

  kervan.clock.advance(28 * 24 * 3_600_000);
  await admin.post(
    `/statements/${(await adjust(admin, late, 300, { ...scope, month: '2027-04' })).id}/close`,
  );
  const next = await admin.post('/payout-runs', { ...scope, month: '2027-04' });
  expect([next.newIbans, await rowsOfRun(admin, next, { sort: 'amount' })]).toMatchObject([
    1,
    [
      { iban: ibanOf(12), amount: 200, month, isNewIban: false },
      { iban: ibanOf(11), amount: 300, isNewIban: true },
    ],
  ]);
});

test('a row that was taken for failed, and was paid after all, is not paid again', async () => {
  const { owe, make } = await booksIn('GBP');
  for (const amount of [100, 200, 300]) await owe(amount);
  const first = await issue(await make());
  await act(first, 'reject', { reason: 'The bank never got it' });
  const rows = await rowsOfRun(admin, first, { sort: 'amount' });
  const second = await make();
  await answer(admin, rows[0], 'PAID');
  expect(await statusesIn(second)).toEqual(['TAKEN_OUT', 'WAITING', 'WAITING']);

  await issue(await admin.get(`/payout-runs/${second.id}`));
  const later = await rowsOfRun(admin, second, { sort: 'amount' });
  expect(await answer(admin.refused, rows[1], 'PAID')).toMatchObject({
    code: 'in_later_file',
    detail: expect.stringContaining(later[1].reference),
  });
  await Promise.all([1, 2].map(() => answer(admin, later[2], 'PAID')));
  expect((await answer(admin.refused, rows[2], 'PAID')).code).toBe('paid_twice');
  expect((await answer(admin.refused, later[2], 'FAILED')).code).toBe('payout_paid');
  expect(
    await kervan.sql(`select amount::int from ledger_lines
      where event = 'PAYOUT' and currency = 'GBP' and amount > 0 order by 1`),
  ).toEqual([{ amount: 100 }, { amount: 300 }]);
});

test('the bank’s answer is read as banks write it, and a row that disagrees changes nothing', async () => {
  const { owe, make } = await booksIn('TRY');
  const suppliers = [];
  for (let index = 1; index <= 7; index++) suppliers.push(await owe(index * 100_050));
  const run = await issue(await make());
  const rows = await rowsOfRun(admin, run, { sort: 'amount' });
  const [a, b, c, d, e, f, g] = rows.map(({ reference }) => reference);
  const done = await importSheet(kervan, admin, 'payouts', [
    'End to end ID;Status;Amount;IBAN;Reason',
    `EFT ${a.toLowerCase().replaceAll('-', '')} / 2027-03;ACSC;-1.000,50 TL;${rows[0].iban.replace(/.{4}/g, '$& ')};`,
    `${b};RJCT;;;Account closed`,
    `${c};Failed;;;Timed out`,
    `${c};Paid;;;`,
    `${d};Beklemede;;;`,
    `${e};Paid;5.002,51;;`,
    `${f};Paid;€6.003,00;;`,
    `${g};Paid;;${ibanOf(3)};`,
    `${run.reference}-0099;Paid;;;`,
    `${d};Perhaps;;;`,
  ]);
  expect([done.counts, done.reasons]).toEqual([
    counts({ updated: 4, unchanged: 1, refused: 5 }),
    {
      7: expect.stringMatching(/^Amount: .*5,002\.50/),
      8: expect.stringContaining('6,003.00'),
      9: expect.stringContaining(rows[6].iban),
      10: expect.stringContaining('No payout has this reference'),
      11: expect.stringContaining('Status'),
    },
  ]);
  expect(await statusesIn(run)).toEqual(['PAID', 'FAILED', 'PAID', ...Array(4).fill('WAITING')]);
  expect((await transfersIn(run)).map(({ EndToEndId }) => EndToEndId).sort()).toEqual(
    [d, e, f, g].sort(),
  );
  expect(await suppliers[1].statement()).toMatchObject({
    status: 'CLOSED',
    payout: { reference: b, status: 'FAILED', reason: 'Account closed' },
  });
  expect((await suppliers[1].get('/notifications')).items[0].text).toContain(b);

  const marked = (items) => items.flatMap((each) => (each.failedLastTime ? each.iban : []));
  const scope = { month, currency: 'TRY' };
  const candidates = async () => (await admin.get('/payout-runs/candidates', scope)).items;
  expect(marked(await candidates())).toEqual([rows[1].iban]);
  const next = await make();
  expect(marked(await rowsOfRun(admin, next))).toEqual([rows[1].iban]);
  await act(next, 'cancel');
  await approveIban(suppliers[1], ibanOf(77));
  expect(marked(await candidates())).toEqual([]);

  await approveIban(suppliers[1], rows[1].iban);
  expect(marked(await candidates())).toEqual([rows[1].iban]);
  kervan.clock.advance(1000);
  const path = `/statements/${(await adjust(admin, suppliers[1], 100, { month, currency: 'USD' })).id}`;
  await admin.post(`${path}/close`);
  await payByHand(admin, { path });
  expect(marked(await candidates())).toEqual([]);
});

test('an answer as banks and spreadsheets save it does what a clean one does', async () => {
  const { owe, make } = await booksIn('RUB');
  for (const amount of [125_000, 200_050, 300_000]) await owe(amount);
  const run = await issue(await make());
  const rows = await rowsOfRun(admin, run, { sort: 'amount' });
  const [a, b, c] = rows.map(({ reference }) => reference);
  const hidden = ({ iban }) => `${iban.slice(0, 4)} **** **** ${iban.slice(-4)}`;
  const outcomeOf = async (file) => {
    const previewed = await previewSheet(kervan, admin, 'payouts', file);
    expect(previewed.options.columns).toHaveProperty('amount');
    return [previewed.counts, previewed.reasons, Object.values(previewed.changes)];
  };
  const clean = [
    'Reference,Status,Amount',
    `${a},Paid,1250`,
    `${b},Paid,2000.5`,
    `${c},Failed,3000`,
  ];
  const expected = await outcomeOf(clean);
  expect(expected[0]).toEqual(counts({ updated: 3 }));

  const headings = 'Sıra;AÇIKLAMA;Alıcı IBAN;Tutar (RUB);İŞLEM DURUMU;Dekont No;Hata;;';
  const report = [
    ...['Toplu Ödeme Sonuç Raporu;;;', `Dosya;${run.reference};;`, ';;;', headings],
    `1;${a} / 2027-03;${hidden(rows[0])};1.250,00-;İŞLEM BAŞARILI ;2,02704E+15;-;;`,
    ...['Ara Toplam;;;1.250,00', '', headings],
    `2;"EFT\r\n${b.replaceAll('-', ' – ')}";IBAN ${rows[1].iban};RUB 2.000,50;Ödendi;="007";-`,
    `3;${c};-;0,00;Gerçekleşmedi;-;"Hesap kapalı; şubeye danışın"`,
    ';GENEL TOPLAM:;;3.250,50;;;',
  ].join('\r\n');
  const money = (value) => ({ value, type: Number, format: '#,##0.00\\ "₽"' });
  const files = [
    `\ufeff${report}\r\n\r\n`,
    iconv.encode(report, 'utf16'),
    `Ref\tResult\tAmount\r${a}\tpaid\t-₽1,250.00\r${b}\tACSC\t(₽2,000.50)\r${c}\tUnpaid\t(3,000.00) RUB`,
    await writeXlsxFile([
      ['Payment results'],
      [],
      [null, 'Status', 'Amount', 'Reference'],
      [null, 'Paid', money(-1250), a],
      [null, 'Paid', money(2000.5), `${b}\u00a0`],
      [null, 'Rejected', 3000, c],
      [null, 'Total', money(6250.5)],
    ]).toBuffer(),
  ];
  for (const file of files) expect(await outcomeOf(file)).toEqual(expected);

  const wrong = await previewSheet(kervan, admin, 'payouts', [
    'Reference;Status;Amount;IBAN',
    `${a};Paid;0,00;`,
    `${b};Paid;EUR 2.000,50;`,
    `${c};Paid;;${hidden(rows[0])}`,
    'Total Turizm;Paid;5,00;',
  ]);
  expect(wrong.counts).toEqual(counts({ refused: 4 }));

  const done = await importSheet(kervan, admin, 'payouts', iconv.encode(report, 'cp1254'));
  expect([done.counts, await rowsOfRun(admin, run, { sort: 'amount' })]).toMatchObject([
    expected[0],
    [
      { status: 'PAID', bankReference: a },
      { status: 'PAID', bankReference: '007' },
      { status: 'FAILED', reason: 'Hesap kapalı; şubeye danışın' },
    ],
  ]);
  expect((await outcomeOf(clean))[0]).toEqual(counts({ unchanged: 3 }));
});

test('an adjustment is a ledger entry in an open month, and both sides read its reason', async () => {
  const supplier = await addSupplier(kervan, admin);
  const inRubles = { currency: 'RUB', month };
  const { id } = await adjust(admin, supplier, 5000, inRubles);
  const fields = { organizationId: supplier.organizationId, ...inRubles, amount: -1250 };
  for (let tries = 0; tries < 2; tries++)
    await admin.post(
      '/statements/adjustments',
      { ...fields, reason: 'Refund to ida@example.test' },
      { 'idempotency-key': 'once' },
    );
  const entriesFor = async (client) =>
    (await client.get(`/statements/${id}/entries`, { sort: 'amount' })).items;
  expect(await supplier.get(`/statements/${id}`)).toMatchObject({
    total: 3750,
    lines: [{ line: 'ADJUSTMENTS', amount: 3750, count: 2 }],
  });
  expect(await entriesFor(supplier)).toEqual(await entriesFor(admin));
  expect(await entriesFor(supplier)).toMatchObject([
    { name: 'Refund to ida@example.test', amount: -1250 },
    { name: 'Agreed by phone', amount: 5000 },
  ]);
  await supplier.post('/personal-data/erase', { email: 'ida@example.test' });
  expect((await entriesFor(supplier))[0].name).not.toContain('ida@');

  await admin.post(`/statements/${id}/close`);
  const faults = [];
  for (const more of [{}, { month: '2028-01' }, { month: undefined, amount: 0 }, { reason: ' ' }])
    faults.push((await adjust(admin.refused, supplier, 1, { ...inRubles, ...more })).errors[0]);
  expect(faults).toMatchObject([
    { code: 'month_closed' },
    { code: 'month_not_begun' },
    { code: 'zero_amount' },
    { path: 'reason' },
  ]);
});

test('the check passes all of that, and finds what is planted', async () => {
  const found = async () => (await differencesIn(kervan)).join('\n');
  expect(await found()).toBe('');

  const plant = (status, change) =>
    kervan.sql(`update payouts set ${change}
      where id = (select id from payouts where status = '${status}' order by amount limit 1)`);
  await kervan.sql('alter table statement_adjustments disable trigger user');
  onTestFinished(() => kervan.sql('alter table statement_adjustments enable trigger user'));
  await kervan.sql(`update statement_adjustments set amount = 1 where amount = 5000`);
  await kervan.sql('drop index payouts_one_for_a_statement');
  await plant('WAITING', `iban = 'X'`);
  await plant('PAID', `iban = 'X', amount = 1`);
  await kervan.sql(
    `update payouts set status = 'RECALLED' where status = 'FAILED' and amount = 300`,
  );
  await kervan.sql(`update statements set total = 7 where status = 'PAID' and total = 400`);
  const words = await found();
  for (const expected of [
    'is in the runs of',
    '(PAID) is for 1 USD',
    'went to another IBAN',
    'is waiting, though',
    'is RECALLED in a run that is CANCELLED',
    'has paid statements of 7 EUR',
    'is for 1 RUB, and the ledger has 5000',
  ])
    expect(words).toContain(expected);
});
