import { and, isNull, sql } from 'drizzle-orm';
import { dueOnTheDay } from '../../../../shared/booking/reservations/buyer';
import { missingAnswers } from '../../../../shared/booking/reservations/pick-up';
import type { Home } from '../../../../shared/console/home/schemas';
import { groupedBy } from '../../../../shared/grouped-by';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import { type Day, ridersOf } from '../../../../shared/operations/runs/day';
import { unassignedTo, partiesToNotify } from '../../../../shared/operations/runs/work';
import { MOST_PARTIES } from '../../../../shared/operations/runs/schemas';
import { RUN_KINDS } from '../../../../shared/run-kinds';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { guests } from '../../../schema/reservations';
import { inUseBy } from '../../identity/accounts/in-use';
import { mayCollect } from '../../operations/manifest/collect';
import { loadDay } from '../../operations/runs/load-day';
import { type Coming, isTodayOrTomorrow } from './coming';

type DayWork = Home['days'][number];

function toCollectFrom(parties: Coming[]): DayWork['toCollect'] {
  const owing = parties.filter((party) => dueOnTheDay(party) > 0);
  const byCurrency = groupedBy(owing, ({ currency }) => currency);
  return {
    reservations: owing.length,
    amounts: CURRENCIES.filter((currency) => byCurrency.has(currency)).map((currency) => ({
      currency,
      amount: sumOf(byCurrency.get(currency)?.map(dueOnTheDay) ?? []),
    })),
  };
}

/** Guests are read only where the product asks something of each. */
async function countIncomplete({ db }: Transaction, parties: Coming[]): Promise<number> {
  const ids = parties
    .filter(({ product }) => product.questions.some((question) => question in GUEST_QUESTIONS))
    .map(({ id }) => id);
  const { reservationId, type, birthDate, nationality, passport, height, weight } = guests;
  const asked =
    ids.length === 0
      ? []
      : await db
          .select({ reservationId, type, birthDate, nationality, passport, height, weight })
          .from(guests)
          .where(and(sql`${reservationId} = any (${uuidArray(ids)})`, isNull(guests.cancelledAt)));
  const byParty = groupedBy(asked, (guest) => guest.reservationId);
  return parties.filter(
    (party) =>
      missingAnswers(party.product, { ...party, guests: byParty.get(party.id) ?? [] }).length > 0,
  ).length;
}

/** What the plan shows as unassigned, for as long as any of those guests has yet to leave. */
function withoutRun(day: Day): DayWork['withoutRun'] {
  return RUN_KINDS.map((kind) => ({ kind, waiting: unassignedTo(day, kind) }))
    .filter(({ waiting }) => waiting.some(({ lastEntryAt }) => lastEntryAt > day.now))
    .map(({ kind, waiting }) => ({
      kind,
      guests: sumOf(waiting.map((each) => each.guests.length)),
    }));
}

/** The runs that are still to leave, and that the crew or a party has not been told of as they stand. */
function countUnpublished(day: Day): number {
  return day.runs.filter(
    (run) =>
      ridersOf(day, run).some(({ party }) => party.lastEntryAt > day.now) &&
      (run.publishedAt === null || partiesToNotify(day, run).length > 0),
  ).length;
}

/** What is left to do for each date, by the rules of the manifest and the plan that list it. */
export async function workOfDays(
  tx: Transaction,
  organizationId: string,
  coming: Coming[],
): Promise<Home['days']> {
  const { ability } = tx.actor;
  if (coming.length === 0 || !ability.can('read', 'Manifest')) return [];
  const collects = await mayCollect(tx);
  const plans = ability.can('read', 'Run') && (await inUseBy(tx, organizationId)).resources;

  const days: Home['days'] = [];
  for (const [date, parties] of groupedBy(coming, (party) => party.date)) {
    const ahead = new Set(parties.filter(isTodayOrTomorrow).map(({ daysAhead }) => daysAhead));
    // The plan refuses a day that is larger than its board.
    const isPlanned = plans && parties.length <= MOST_PARTIES;
    const plan = isPlanned ? await loadDay(tx, organizationId, date) : undefined;
    days.push({
      date,
      when: ahead.has(0) ? 'TODAY' : 'TOMORROW',
      toCollect: collects ? toCollectFrom(parties) : null,
      missingDetails: await countIncomplete(tx, parties),
      withoutRun: plan ? withoutRun(plan) : [],
      unpublishedRuns: plan && ability.can('publish', 'Run') ? countUnpublished(plan) : 0,
    });
  }
  return days.sort((a, b) => a.date.localeCompare(b.date));
}
