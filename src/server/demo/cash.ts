import { and, eq, gt, like, lt } from 'drizzle-orm';
import { after, MINUTE } from '../../shared/dates';
import { balanceOf } from '../../shared/booking/reservations/balance';
import { shareOf } from '../../shared/money';
import { closeDrawer, enterMove, openDrawer } from '../domains/payments/cash/drawers';
import { getDrawer } from '../domains/payments/cash/queries';
import { setDeskRates } from '../domains/payments/cash/settings';
import { takeTenders } from '../domains/payments/cash/tenders';
import { lockReservation } from '../domains/booking/reservations/record';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { reservations } from '../schema/reservations';
import { type Cast, organizationOf } from './organizations';
import type { Stage } from './stage';

const FLOAT = [{ currency: 'TRY' as const, amount: 200_000 }];

/** A guest pays a part in dollars, and the rest in round euros, with the change in lira. */
async function takeMixedCash(tx: Transaction, ratesVersion: number): Promise<void> {
  const { id } = found(
    await tx.db
      .select({ id: reservations.id })
      .from(reservations)
      .where(
        and(
          eq(reservations.channel, 'DESK'),
          // Not the sunrise flights' guests, who pay their crew, nor an agent's.
          like(reservations.contactEmail, 'guest%'),
          eq(reservations.status, 'CONFIRMED'),
          eq(reservations.currency, 'EUR'),
          eq(reservations.received, 0),
          gt(reservations.charged, 5000),
          lt(reservations.createdAt, tx.now),
        ),
      )
      .orderBy(reservations.createdAt, reservations.startsAt)
      .limit(1),
  );
  const row = await lockReservation(tx, id);
  const balance = balanceOf(row);
  const roundedUp = (amount: number): number => Math.ceil(amount / 1000) * 1000;
  await takeTenders(tx, row, {
    balance,
    tenders: [
      { method: 'CASH', currency: 'USD', amount: roundedUp(shareOf(balance, 5500)) },
      { method: 'CASH', currency: 'EUR', amount: roundedUp(shareOf(balance, 5000)) },
    ],
    changeCurrency: 'TRY',
    reference: null,
    ratesVersion,
  });
}

/** Yesterday's shift was counted ₺50 short, and today's is open. */
export async function seedCash(stage: Stage, { supplier, sales }: Cast): Promise<void> {
  const { ratesVersion } = await stage.as(supplier, stage.at(-2)).transaction((tx) =>
    setDeskRates(tx, organizationOf(supplier), {
      version: 1,
      rates: [
        { unit: 'EUR', currency: 'TRY', rate: 50_000_000 },
        { unit: 'EUR', currency: 'USD', rate: 1_100_000 },
        { unit: 'GBP', currency: 'EUR', rate: 1_160_000 },
      ],
    }),
  );
  const shift = (when: Date): Promise<string> =>
    stage.as(sales, when).transaction(async (tx) => {
      const id = await openDrawer(tx, { float: FLOAT });
      await takeMixedCash(tx, ratesVersion);
      return enterMove(tx, id, {
        kind: 'EXPENSE',
        currency: 'TRY',
        amount: 18_000,
        note: 'Water for the guests',
      });
    });

  const id = await shift(stage.at(-1, '09:00'));
  await stage.as(sales, stage.at(-1, '18:30')).transaction(async (tx) => {
    const { sums, version } = await getDrawer(tx, id);
    const counted = sums.map(({ currency, expected }) => ({
      currency,
      amount: currency === 'TRY' ? expected - 5000 : expected,
    }));
    await closeDrawer(tx, id, { version, counted, note: null });
  });
  await shift(after(stage.now, -MINUTE));
}
