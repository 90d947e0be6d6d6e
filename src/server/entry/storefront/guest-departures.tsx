import { codeIn } from '../../../shared/booking/reservations/adjustments';
import { balanceOf, paidOf } from '../../../shared/booking/reservations/balance';
import { isFreeToCancel } from '../../../shared/booking/reservations/bill';
import { monthOf } from '../../../shared/dates';
import { formatWithZone } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import type { Page } from '../../../storefront/frame';
import { ChoicePage } from '../../../storefront/guest-choice';
import { type DepartureView, MoveMonth, MoveSummary } from '../../../storefront/guest-move';
import type { TripView } from '../../../storefront/reservation';
import { say } from '../../../storefront/words';
import { reasonIn, runAsking } from '../../domains/booking/reservations/cancelled-departure';
import { hoursOf, tripFactsOf, whereToBe } from '../../domains/booking/vouchers/trip-facts';
import type { Alternative } from '../../domains/operations/departure-cancellations/alternatives';
import {
  isTooLateToChoose,
  offeredTo,
} from '../../domains/operations/departure-cancellations/choices';
import { findMove, monthsOpenTo, movesIn } from '../../domains/operations/self-service/move';
import type { Transaction } from '../../platform/context';
import type { ReservationRow } from '../../schema/reservations';
import { departureIn, keyOfDeparture } from './guest-forms';
import type { Fields } from './visit';

/** The guest's pages that list other departures: for a move, and after a cancelled departure. */

interface Shown {
  row: ReservationRow;
  trip: TripView;
  locale: Locale;
}

function viewOf({ departure, after }: Alternative, { charged }: ReservationRow): DepartureView {
  return {
    key: keyOfDeparture(departure),
    day: departure.date,
    date: after.date,
    hours: hoursOf(after),
    difference: after.charged - charged,
  };
}

export async function choicePage(
  tx: Transaction,
  { row, trip, locale }: Shown,
): Promise<Page | undefined> {
  const run = await runAsking(tx, row);
  if (!run || !row.chooseBy) return undefined;
  const isOver = isTooLateToChoose(row, tx.now);
  const { pickUp } = await tripFactsOf(tx, row, locale);
  const choice = {
    reason: reasonIn(run, locale),
    deadline: isOver ? null : formatWithZone(row.chooseBy, locale, row.timeZone),
    departures: (isOver ? [] : await offeredTo(tx, row, run)).map((each) => ({
      ...viewOf(each, row),
      whereToBe: whereToBe({ ...each.after, locale }, pickUp),
    })),
    refund: paidOf(row),
  };
  return {
    title: say(locale, 'departureCancelled'),
    body: <ChoicePage trip={trip} choice={choice} />,
  };
}

/** One departure's summary if `to` names one that is open, and otherwise a month's departures. */
export async function movePage(
  tx: Transaction,
  { row, trip, locale }: Shown,
  path: string,
  asked: Fields,
): Promise<Page> {
  const title = say(locale, 'changeDate');
  const wanted = departureIn(asked.to);
  const found = wanted && (await findMove(tx, row, wanted));
  if (found) {
    const { after } = found;
    const { pickUp } = await tripFactsOf(tx, row, locale);
    const move = {
      ...viewOf(found, row),
      version: row.version,
      whereToBe: whereToBe({ ...after, locale }, pickUp),
      balance: balanceOf(after),
      staysFree: isFreeToCancel(after, tx.now),
      losesCode: codeIn(after.adjustments)?.suspended !== undefined,
    };
    return {
      title,
      query: { to: move.key },
      body: <MoveSummary trip={trip} path={path} move={move} />,
    };
  }

  const months = monthsOpenTo(row, tx.now);
  const month =
    [wanted && monthOf(wanted.date), asked.month, monthOf(row.date), months[0]].find(
      (each) => each && months.includes(each),
    ) ?? '';
  const departures = (await movesIn(tx, row, month)).map((each) => viewOf(each, row));
  return {
    title,
    query: { month },
    form: wanted && { values: {}, faults: { '': say(locale, 'departure_gone') } },
    body: <MoveMonth {...{ trip, path, month, months, departures }} day={asked.day} />,
  };
}
