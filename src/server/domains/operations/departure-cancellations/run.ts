import { and, eq, isNull } from 'drizzle-orm';
import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { isSameTime } from '../../../../shared/offer/quota/when';
import { formatDate } from '../../../../shared/format';
import { reasonIn } from '../../booking/reservations/cancelled-departure';
import { changeReservation } from '../../booking/reservations/change';
import { asOfNow, lockReservation } from '../../booking/reservations/record';
import { owned } from '../../../platform/actor';
import type { Context, Job, Transaction } from '../../../platform/context';
import { found, Refusal } from '../../../platform/refusal';
import {
  cancellationItems,
  departureCancellations,
  type CancellationItem,
} from '../../../schema/departure-cancellations';
import type { ReservationRow } from '../../../schema/reservations';
import { askGuest, endChoices } from './choices';
import { reasonForHistory } from './reason';
import { refundInFull } from './refund-in-full';

type Outcome = Partial<Pick<CancellationItem, 'outcome' | 'failure' | 'refund'>>;

async function carryOut(
  tx: Transaction,
  { cancellationId, departure, moveTo, isChoice }: CancellationItem,
  row: ReservationRow,
): Promise<Outcome> {
  if (!isStanding(asOfNow(row, tx.now)) || !isSameTime(row, departure))
    return { outcome: 'SKIPPED' };
  const run = found(
    await tx.db
      .select()
      .from(departureCancellations)
      .where(eq(departureCancellations.id, cancellationId)),
  );

  if (moveTo) {
    await changeReservation(
      tx,
      row.id,
      changeInput.parse({
        departure: { ...moveTo, packageId: row.packageId },
        reason: reasonForHistory(run),
        expectedCharge: row.charged,
      }),
      (locale) => {
        const moved = GUEST_TEXTS[locale].site.movedFrom({ date: formatDate(row.date, locale) });
        return `${moved} ${reasonIn(run, locale)}`;
      },
    );
    return { outcome: 'MOVED' };
  }
  if (isChoice && run.chooseBy && run.chooseBy > tx.now) {
    await askGuest(tx, row, run, run.chooseBy);
    return { outcome: 'ASKED' };
  }
  return refundInFull(tx, row, run, { tellSupplier: false });
}

/** The outcome is stored with the work, under the reservation's lock, so no item is done twice. */
function settle(
  context: Context,
  item: CancellationItem,
  work: (tx: Transaction, row: ReservationRow) => Promise<Outcome> | Outcome,
): Promise<void> {
  return context.transaction(async (tx) => {
    const row = await lockReservation(tx, item.reservationId);
    const isOpen = and(eq(cancellationItems.id, item.id), isNull(cancellationItems.outcome));
    if ((await tx.db.$count(cancellationItems, isOpen)) === 0) return;
    await tx.db
      .update(cancellationItems)
      .set(await work(tx, row))
      .where(isOpen);
  });
}

/** It also runs each minute, which takes up whatever a crash left undone, and keeps the guests' deadlines. */
export const runCancellations: Job<null> = {
  name: 'cancel-departures',
  schedule: '* * * * *',
  async run(context) {
    const open = await context.transaction((tx) =>
      tx.db
        .select()
        .from(cancellationItems)
        .where(and(isNull(cancellationItems.outcome), owned(tx, cancellationItems.organizationId)))
        // Moves go first, before their seats can be sold.
        .orderBy(isNull(cancellationItems.moveTo), cancellationItems.id),
    );

    for (const item of open) {
      try {
        await settle(context, item, (tx, row) => carryOut(tx, item, row));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // A move that no longer fits is left for the operator, and never cancelled unasked.
        await settle(context, item, () => ({
          outcome: 'FAILED',
          failure: { en: error.reason.text('en'), tr: error.reason.text('tr') },
        }));
      }
    }
    await endChoices(context);
  },
};
