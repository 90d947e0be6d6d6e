import { binFields, type CardType } from '../../shared/payments/bins/schemas';
import { FOREIGN_CURRENCIES, RATE_UNIT } from '../../shared/accounting/exchange-rates/schemas';
import { newTerminalInput } from '../../shared/payments/terminals/schemas';
import { createBin } from '../domains/payments/bins/edit-bin';
import { typeRate } from '../domains/accounting/exchange-rates/rates';
import { findReservation } from '../domains/booking/reservations/record';
import { createTerminal } from '../domains/payments/terminals/edit-terminal';
import { takeCallback } from '../domains/payments/transactions/settle-charge';
import { offerFor, startCharge } from '../domains/payments/transactions/start-charge';
import { systemActor } from '../platform/actor';
import type { Context } from '../platform/context';
import { found } from '../platform/refusal';
import { banks } from '../schema/cards';
import { DEMO_BANK, DEMO_MERCHANTS } from './bank/demo-bank';
import type { Cast } from './organizations';
import type { Stage } from './stage';

const INSTALMENTS = [
  { count: 3, rate: 0, minAmount: 50_000 },
  { count: 6, rate: 450, minAmount: 100_000 },
  { count: 9, rate: 900, minAmount: 100_000, commercialOnly: true },
];

/** No issuer has numbers that begin with 999. */
const RANGES: [prefix: string, bank: string | null, type: CardType, more?: object][] = [
  ['999001', '0064', 'CREDIT'],
  ['99900150', '0064', 'CREDIT', { prefixEnd: '99900159', commercial: true }],
  ['999002', '0064', 'DEBIT'],
  ['999003', '0032', 'CREDIT'],
  ['999004', '0062', 'CREDIT', { prefixEnd: '999006' }],
  ['999007', '0046', 'CREDIT'],
  ['999008', null, 'PREPAID', { issuer: 'Demo Wallet' }],
];

const RATES = { USD: 43, EUR: 50, GBP: 58, RUB: 0.54 };

export async function seedTerminals(stage: Stage, { admin, supplier }: Cast): Promise<void> {
  const platform = stage.as(admin, stage.at(-69));
  const bankIds = new Map(
    (await platform.transaction(({ db }) => db.select().from(banks))).map(({ code, id }) => [
      code,
      id,
    ]),
  );
  await platform.transaction(async (tx) => {
    for (const [prefix, bank, type, more] of RANGES)
      await createBin(
        tx,
        binFields.parse({
          prefix,
          bankId: bank && bankIds.get(bank),
          type,
          scheme: 'Demo',
          ...more,
        }),
      );
    for (const currency of FOREIGN_CURRENCIES)
      for (let day = -63; day <= 0; day += 9)
        await typeRate(tx, {
          currency,
          date: stage.day(day),
          rate: Math.round(RATES[currency] * (1 + day / 1600) * RATE_UNIT),
        });
  });

  const made: [Context, string, string, object][] = [
    [platform, 'Demo platform POS', '0064', { isDefault: true, currencies: ['TRY', 'EUR', 'USD'] }],
    [platform, 'Demo Bonus POS', '0032', { currencies: ['TRY'] }],
    [
      stage.as(supplier, stage.at(-68)),
      'Demo Anatolia POS',
      '0064',
      { isDefault: true, currencies: ['TRY', 'EUR'] },
    ],
  ];
  for (const [index, [context, name, bank, more]] of made.entries()) {
    const addresses = { pageUrl: `${DEMO_BANK}/fim/est3Dgate`, apiUrl: `${DEMO_BANK}/fim/api` };
    await createTerminal(
      context,
      newTerminalInput.parse({
        name,
        gateway: 'NESTPAY',
        mode: 'TEST',
        bankId: bankIds.get(bank),
        instalments: INSTALMENTS,
        ...addresses,
        ...DEMO_MERCHANTS[index],
        ...more,
      }),
    );
  }
}

/** Through the real adapter and the demo's bank, as a guest would. */
export async function payByCard(
  stage: Stage,
  when: Date,
  id: string,
  { isApproved = true, inInstalments = false } = {},
): Promise<void> {
  const context = stage.as(systemActor({ kind: 'unrestricted' }), when);
  const row = await context.transaction((tx) => findReservation(tx, id));
  const digits = inInstalments ? '999001' : undefined;
  const option = found((await offerFor(context, row, digits)).route?.options.slice(-1) ?? []);
  const buyer = { name: row.contactName, email: null, phone: null, address: '' };
  const { chargeId, fields = {} } = await startCharge(context, id, { ...option, digits }, () => ({
    locale: 'EN',
    description: '',
    returnUrl: '',
    notifyUrl: '',
    buyer,
  }));
  await takeCallback(
    context,
    chargeId,
    (await stage.bankAt(when).decide(fields, isApproved)).fields,
  );
}
