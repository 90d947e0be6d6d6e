import { groupedBy } from '../../../../shared/grouped-by';
import {
  carrierSale,
  comingParties,
  needsRun,
  type Party,
  placesOf,
  plannedAt,
  ridersOf,
  runsByParty,
  stopsOf,
  weightOf,
} from '../../../../shared/operations/runs/day';
import type { Board, DayInput } from '../../../../shared/operations/runs/schemas';
import { loadOf, workOf } from '../../../../shared/operations/runs/work';
import type { RunKind } from '../../../../shared/run-kinds';
import type { Transaction } from '../../../platform/context';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { loadDay, type OwnDay } from './load-day';
import { dateOf } from './store';

function partiesOn(day: OwnDay): Board['parties'] {
  const seated = { RIDE: runsByParty(day, 'RIDE'), LOAD: runsByParty(day, 'LOAD') };
  const rides = day.runs.filter(({ kind }) => kind === 'RIDE');
  const seats = new Map(
    rides.flatMap((run) => ridersOf(day, run)).map(({ party, seat }) => [party, seat]),
  );
  const on = (party: Party, kind: RunKind): Board['parties'][number]['runs'][RunKind] => ({
    isNeeded: needsRun(party, kind),
    isPrivate: Boolean(carrierSale(party, kind)?.reservationId),
    places: placesOf(party, kind),
    runId: seated[kind].get(party.id)?.id ?? null,
  });
  return comingParties(day).map((party) => {
    const seat = seats.get(party);
    return {
      ...party,
      startsAt: new Date(party.startsAt),
      guests: party.guests.map(({ type }) => type),
      weight: weightOf(party),
      unweighed: party.guests.filter(({ weight }) => weight === null).length,
      toldAt: dateOf(party.toldAt),
      plannedAt: dateOf(seat ? plannedAt(seat) : null),
      hasOwnTime: Boolean(seat?.ownAt),
      runs: { RIDE: on(party, 'RIDE'), LOAD: on(party, 'LOAD') },
    };
  });
}

export function boardOf({ language }: Pick<Transaction, 'language'>, day: OwnDay): Board {
  const blocks = groupedBy(day.fleet.blocks, ({ resourceId }) => resourceId);
  const inOrder = day.runs.toSorted(
    (a, b) =>
      a.departsAt - b.departsAt || a.name.localeCompare(b.name, language, { numeric: true }),
  );
  return {
    date: day.date,
    organizationId: day.organizationId,
    parties: partiesOn(day),
    runs: inOrder.map((run) => ({
      ...run,
      ...loadOf(day, run),
      departsAt: new Date(run.departsAt),
      startsAt: new Date(run.startsAt),
      endsAt: new Date(run.endsAt),
      publishedAt: dateOf(run.publishedAt),
      stops: stopsOf(day, run).map(({ key, stop, at, riders }) => ({
        key,
        name: stop?.name ?? null,
        at: dateOf(at),
        reservationIds: riders.map(({ party }) => party.id),
      })),
    })),
    resources: [...day.resources.values()].map((resource) => ({
      ...resource,
      busy: (blocks.get(resource.id) ?? []).map(({ start, end, cause, runId }) => ({
        from: new Date(start),
        until: new Date(end),
        cause,
        runId,
      })),
    })),
    work: workOf(day).map(({ message, ...work }) => ({
      ...work,
      code: message.code,
      message: message.text(language),
    })),
  };
}

export async function readBoard(
  tx: Transaction,
  { date, organizationId }: DayInput,
): Promise<Board> {
  return boardOf(tx, await loadDay(tx, await chosenOrganization(tx, organizationId), date));
}
