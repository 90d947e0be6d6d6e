import { groupedBy } from '../../../../shared/grouped-by';
import {
  carrierSale,
  comingParties,
  firstPlannedAt,
  guestIdsOf,
  needsRun,
  type Party,
  type Placed,
  placesByParty,
  placesOf,
  restOf,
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

type BoardParty = Board['parties'][number];

function figuresOf(
  party: Party,
  places: readonly Placed[] = [],
): Pick<BoardParty, 'weight' | 'unweighed' | 'plannedAt' | 'hasOwnTime'> {
  return {
    weight: weightOf(party),
    unweighed: party.guests.filter(({ weight }) => weight === null).length,
    plannedAt: dateOf(firstPlannedAt(places)),
    hasOwnTime: places.some(({ seat }) => seat.ownAt !== null),
  };
}

function onRuns(whole: Party, kind: RunKind, places: Placed[] = []): BoardParty['runs'][RunKind] {
  const rest = restOf(whole, places);
  const partOn = (party: Party, place?: Placed): BoardParty['runs'][RunKind]['parts'][number] => ({
    runId: place?.run.id ?? null,
    guestIds: guestIdsOf(party),
    places: placesOf(party, kind),
    ...figuresOf(party, place && [place]),
  });
  const isSplit = places.length + (rest ? 1 : 0) > 1;
  return {
    isNeeded: isSplit || needsRun(whole, kind),
    isPrivate: Boolean(carrierSale(whole, kind)?.reservationId),
    places: placesOf(whole, kind),
    runId: places[0]?.run.id ?? null,
    parts: isSplit
      ? [...places.map((place) => partOn(place.party, place)), ...(rest ? [partOn(rest)] : [])]
      : [],
  };
}

function partiesOn(day: OwnDay): Board['parties'] {
  const [rides, loads] = [placesByParty(day, 'RIDE'), placesByParty(day, 'LOAD')];
  return comingParties(day).map((party) => ({
    ...party,
    ...figuresOf(party, rides.get(party.id)),
    startsAt: new Date(party.startsAt),
    toldAt: dateOf(party.toldAt),
    runs: {
      RIDE: onRuns(party, 'RIDE', rides.get(party.id)),
      LOAD: onRuns(party, 'LOAD', loads.get(party.id)),
    },
  }));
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
