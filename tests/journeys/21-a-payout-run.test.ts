import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { elementsIn, textsIn } from '../../src/server/platform/xml';
import { sumOf } from '../../src/shared/money';
import { turnOnTwoStep } from '../support/accounts';
import { differencesIn } from '../support/check';
import { add500Payees, giveIban, ibanOf, PAYING_ACCOUNT, rowsOfRun } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { counts, importSheet, previewSheet, startImport } from '../support/sheets';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const owner = await addAdmin(kervan);
const maker = await addAdmin(kervan, ['finance']);
const scope = { month: '2027-03', currency: 'EUR' };

test('journey 21: of 500 statements the bank gets 480, pays 478, and 2 go to the next run', async () => {
  await add500Payees(kervan, await addSupplier(kervan, owner), scope.month);
  await maker.post('/paying-accounts', PAYING_ACCOUNT);
  expect(await maker.post('/statements/close', { month: scope.month })).toEqual({ closed: 500 });

  // The nth supplier is owed n × €17.
  const ready = { count: 480, total: 196_248_000 };
  expect(await maker.get('/payout-runs/preview', scope)).toEqual({
    ready,
    leftOut: [
      { obstacle: 'NEGATIVE', count: 8, total: -6_752_400 },
      { obstacle: 'NO_IBAN', count: 12, total: 9_924_600 },
    ],
  });
  const lacking = await maker.get('/payout-runs/candidates', { ...scope, obstacle: 'NO_IBAN' });
  expect([lacking.total, lacking.items[0].organization.name]).toEqual([12, 'Supplier 481']);

  const run = await maker.post('/payout-runs', { ...scope, expected: ready });
  const path = `/payout-runs/${run.id}`;
  const approval = { version: run.version };
  await turnOnTwoStep(kervan, maker);
  expect((await maker.refused.post(`${path}/approve`, approval)).code).toBe('needs_another_admin');
  expect((await owner.refused.post(`${path}/approve`, approval)).code).toBe('two_step_required');
  await turnOnTwoStep(kervan, owner);
  await owner.post(`${path}/approve`, approval);
  await maker.post(`${path}/submit`);

  const [, ...sheet] = await readSheet(await maker.get(`${path}/file`));
  const first = `${run.reference}-0001`;
  expect([sheet.length, sumOf(sheet.map((row) => row[3])), sheet[0]]).toEqual([
    480,
    1_962_480,
    [
      first,
      'Göreme Işık & Çağrı 1 Ltd. Şti.',
      ibanOf(1),
      17,
      'EUR',
      `${first} / 2027-03`,
      new Date(kervan.clock.now().toISOString().slice(0, 10)),
      PAYING_ACCOUNT.legalTitle,
      PAYING_ACCOUNT.iban,
      480,
      1_962_480,
    ],
  ]);
  const xml = String(await maker.get(`${path}/file`, { format: 'xml' }));
  const transfers = elementsIn(xml, 'CdtTrfTxInf').map(textsIn);
  expect(textsIn(elementsIn(xml, 'GrpHdr')[0])).toMatchObject({
    MsgId: run.reference,
    NbOfTxs: '480',
    CtrlSum: '1962480.00',
    Nm: 'Ornek Pazar Yeri A.S.',
  });
  expect(transfers[0].Nm).toBe('Goreme Isik + Cagri 1 Ltd. Sti.');
  expect(transfers.map(({ EndToEndId, IBAN, InstdAmt }) => [EndToEndId, IBAN, InstdAmt])).toEqual(
    sheet.map(([reference, , iban, amount]) => [reference, iban, amount.toFixed(2)]),
  );

  const answer = [
    'Referans;Tutar;Durum;Dekont No;Hata',
    ...sheet.map(([reference, , , amount], index) =>
      index < 2
        ? `${reference};${amount},00;Başarısız;;Hesap kapalı`
        : `${reference};${amount},00;Başarılı;D${index};`,
    ),
  ];
  const previewed = await previewSheet(kervan, maker, 'payouts', answer);
  expect([previewed.counts, previewed.changes[2], (await maker.get(path)).sums]).toEqual([
    counts({ updated: 480 }),
    ['status: Pending → Failed'],
    [{ status: 'WAITING', ...ready }],
  ]);
  await startImport(kervan, maker, previewed);
  const books = async () => [
    await maker.get(path),
    (await maker.get('/statements', { status: 'PAID' })).total,
    await kervan.sql(`select count(*)::int, sum(amount)::int from ledger_lines
      where event = 'PAYOUT' and account = 'PLATFORM_CASH'`),
  ];
  const answered = await books();
  expect(answered).toMatchObject([
    {
      status: 'DONE',
      sums: [
        { status: 'PAID', count: 478, total: 196_242_900 },
        { status: 'FAILED', count: 2, total: 5100 },
      ],
    },
    478,
    [{ count: 478, sum: -196_242_900 }],
  ]);

  const next = await maker.post('/payout-runs', scope);
  expect(next).toMatchObject({ rows: 2, total: 5100 });
  const again = await importSheet(kervan, maker, 'payouts', answer);
  expect([again.counts, await books()]).toEqual([counts({ unchanged: 480 }), answered]);

  await owner.post(`/payout-runs/${next.id}/approve`, { version: next.version });
  const [{ organization }] = await rowsOfRun(maker, next);
  await giveIban(owner, { organizationId: organization.id }, ibanOf(9001));
  expect(await rowsOfRun(maker, next)).toMatchObject([
    { status: 'TAKEN_OUT', cause: 'IBAN_CHANGED' },
    { status: 'WAITING' },
  ]);
  await maker.post(`/payout-runs/${next.id}/submit`);
  const [, ...left] = await readSheet(await maker.get(`/payout-runs/${next.id}/file`));
  expect(left.map((row) => [row[2], ...row.slice(-2)])).toEqual([[ibanOf(2), 1, 34]]);

  expect(await differencesIn(kervan)).toEqual([]);
}, 240_000);
