import { groupedBy } from '../../grouped-by';
import { sumOf } from '../../money';
import { largest } from '../../offer/resources/arrange';
import type { Span } from '../../offer/resources/fleet';
import type { ResourceKind } from '../../resource-kinds';
import { RUN_KINDS, type RunKind } from '../../run-kinds';
import {
  CARRIERS_OF,
  carrierSale,
  type Day,
  endOf,
  guestIdsOf,
  isPart,
  joined,
  lessGuests,
  needsRun,
  type Party,
  placesByParty,
  placesOf,
  type Resource,
  resourceIdsOf,
  resourceIn,
  ridersOf,
  type Run,
  unseated,
  weightOf,
} from './day';
import { Diary } from './diary';
import { emptyRun, inOrder, seatOf, withParty, without } from './edits';
import type { Steps } from './pack';
import { routeOf } from './route';
import type { Proposal } from './schemas';
import { type Berth, shareOut } from './share-out';

/** Proposes runs for the parties that have none. The same day always gives the same proposal. */

export interface ProposalRequest {
  /** Only the departures that start then. */
  departsAt?: number;
  /** Drops the runs that have not set out, and plans their parties afresh. */
  replace: boolean;
  newId: () => string;
}

export type Proposed = { runs: Run[] } & Pick<Proposal, 'leftOut'>;

type Group = readonly [Party, ...Party[]];

interface Draft {
  day: Day;
  diary: Diary;
  runs: Map<string, Run>;
  dropped: Run[];
  ownTimes: Map<string, number | null>;
  newId: () => string;
}

/**
 * Equal for the parties that may share a run. Products that start together go to different places,
 * unless they use the same baskets or boats.
 */
function companyOf(party: Party, kind: RunKind): string {
  const boarded = carrierSale(party, 'LOAD');
  const sold = party.sales
    .filter((sale) => kind === 'LOAD' || sale !== boarded)
    .map(({ key }) => key);
  const isAlone = party.travelsAlone && !carrierSale(party, kind);
  const goal = isAlone ? party.id : (boarded?.resourceIds.join() ?? party.product.id);
  return [party.startsAt, goal, ...sold.sort()].join(' ');
}

/** A driver who is sold with a boat is its captain, and not the driver of the bus to the harbour. */
function withSalesFor(kind: RunKind, party: Party): Party {
  const driven = carrierSale(party, 'LOAD') && !carrierSale(party, 'RIDE') ? 'LOAD' : 'RIDE';
  if (kind === driven) return party;
  return { ...party, sales: party.sales.filter((sale) => sale.kind !== 'DRIVER') };
}

function spanOf(group: Group, kind: RunKind): Span {
  return {
    start: Math.min(...group.map((party) => (kind === 'RIDE' ? party.usualAt : party.startsAt))),
    end: Math.max(...group.map((party) => endOf(party, kind))),
  };
}

/** Of some kinds, those that the party may have. What its sale holds comes first, and then the largest. */
function fitting({ resources }: Day, kinds: ResourceKind[], party: Party): Resource[] {
  const sale = party.sales.find(({ kind }) => kinds.includes(kind));
  const isHeld = ({ id }: Resource): number => Number(sale?.held.includes(id) ?? false);
  return [...resources.values()]
    .filter(
      ({ id, kind, active }) =>
        active && (sale ? sale.resourceIds.includes(id) : kinds.includes(kind)),
    )
    .sort((a, b) => isHeld(b) - isHeld(a) || (b.capacity ?? 0) - (a.capacity ?? 0));
}

function canCarry(
  { capacity, maxWeight }: Resource,
  parties: readonly Party[],
  kind: RunKind,
): boolean {
  return (
    sumOf(parties.map((party) => placesOf(party, kind))) <= (capacity ?? Infinity) &&
    sumOf(parties.map(weightOf)) <= (maxWeight ?? Infinity)
  );
}

/**
 * The party itself, if one of the berths can carry it. One that is too large for any vehicle fills the
 * free ones in turn, until the rest of it fits. It is not split if they cannot hold all of it.
 */
function partsOf(day: Day, party: Party, kind: RunKind, berths: readonly Berth[]): Party[] {
  if (berths.some(({ carrier }) => canCarry(carrier, [party], kind))) return [party];
  if (causeOf(day, party, kind) !== 'TOO_LARGE') return [];
  const parts = [];
  let rest = party;
  for (const { carrier, aboard } of berths) {
    const first = (count: number): Party => ({ ...rest, guests: rest.guests.slice(0, count) });
    const part = first(
      largest(rest.guests.length, (count) => canCarry(carrier, [...aboard, first(count)], kind)),
    );
    if (part.guests.length > 0) parts.push(part);
    rest = lessGuests(rest, guestIdsOf(part));
    if (rest.guests.length === 0) return parts;
  }
  return [];
}

/** The runs that staff have made for this company, and that could set out in time for any of it. */
function openRuns(
  { day, diary, runs }: Draft,
  kind: RunKind,
  group: Group,
): (Berth & { run: Run })[] {
  const [first] = group;
  const company = companyOf(first, kind);
  const allowed = fitting(day, CARRIERS_OF[kind], first);
  const { start } = spanOf(group, kind);
  return [...runs.values()].flatMap((run) => {
    if (run.kind !== kind || run.departsAt !== first.startsAt || run.startsAt <= day.now) return [];
    const carrier = allowed.find(({ id }) => id === run.carrierId);
    const aboard = ridersOf(day, run).map(({ party }) => party);
    const span = { start: Math.min(start, run.startsAt), end: run.endsAt };
    const isOpen =
      aboard.every((party) => companyOf(party, kind) === company) &&
      group.every(({ usualAt }) => usualAt < run.endsAt) &&
      resourceIdsOf(run).every((id) => diary.isFree(id, span, first, run.id));
    return carrier && isOpen
      ? { run, carrier, aboard, guide: resourceIn(day, run.guideId), isNew: false }
      : [];
  });
}

/** A vehicle that is planned afresh keeps its run, with its name, its link and its filing. */
function runOn({ dropped, newId }: Draft, kind: RunKind, group: Group, carrier: Resource): Run {
  const index = dropped.findIndex(
    (run) =>
      run.kind === kind && run.carrierId === carrier.id && run.departsAt === group[0].startsAt,
  );
  const [was] = index < 0 ? [] : dropped.splice(index, 1);
  const run = {
    ...emptyRun(was?.id ?? newId(), kind, group),
    carrierId: carrier.id,
    name: carrier.name,
  };
  return was ? { ...run, name: was.name, version: was.version, publishedAt: was.publishedAt } : run;
}

function* planGroup(draft: Draft, kind: RunKind, group: Group): Steps<void> {
  const { day, diary, runs, ownTimes } = draft;
  const first = withSalesFor(kind, group[0]);
  const span = spanOf(group, kind);
  const free = (kinds: ResourceKind[]): Resource[] =>
    fitting(day, kinds, first).filter(({ id }) => diary.isFree(id, span, first));
  const isSold = (crew: ResourceKind): boolean => first.sales.some((sale) => sale.kind === crew);
  // The guide of a ride stays with its guests, and a transfer has none.
  const isGuided =
    (!first.travelsAlone || isSold('GUIDE')) &&
    (kind === 'RIDE' || group.every((each) => !each.isPickedUp));
  const guides = isGuided ? free(['GUIDE']) : [];
  const drivers = kind === 'RIDE' || isSold('DRIVER') ? free(['DRIVER']) : [];
  const carriers = free(CARRIERS_OF[kind]);

  const berths: (Berth & { run?: Run })[] = [
    ...openRuns(draft, kind, group),
    ...carriers.map((carrier) => ({ carrier, aboard: [], guide: undefined, isNew: true })),
  ];
  const emptyFirst = berths.toSorted((a, b) => a.aboard.length - b.aboard.length);
  const fits = group.flatMap((party) => partsOf(day, party, kind, emptyFirst));
  const shares = yield* shareOut(kind, fits, berths, guides);
  const spare = carriers.filter((each) => !shares.some(({ berth }) => berth.carrier === each));

  /** The largest vehicles were tried first, and a smaller one may do. */
  function smallestFor(parties: readonly Party[], carrier: Resource): Resource {
    const smaller = spare.findLast(
      (each) => (each.capacity ?? 0) < (carrier.capacity ?? 0) && canCarry(each, parties, kind),
    );
    if (!smaller || carrierSale(first, kind)) return carrier;
    spare.splice(spare.indexOf(smaller), 1);
    return smaller;
  }

  for (const { berth, parties: parts, guide } of shares) {
    const parties = joined(day, parts);
    const [leader, ...others] = parties;
    if (!leader) continue;
    let run = berth.run ?? {
      ...runOn(draft, kind, [leader, ...others], smallestFor(parties, berth.carrier)),
      guideId: guide?.id ?? null,
      driverId: drivers.shift()?.id ?? null,
    };
    const notBefore = diary.freeSince(run, span.start, first);
    const ownAt = ({ id }: Party): number | null => {
      const time = kind === 'RIDE' ? (ownTimes.get(id) ?? null) : null;
      return time === null ? null : Math.max(time, notBefore);
    };
    if (kind === 'RIDE' && berth.aboard.length === 0) {
      const seats = routeOf(parties, notBefore).map(({ party, at }) =>
        seatOf(day, party, at, ownAt(party)),
      );
      const lapsed = without(day, run, (seat) =>
        parties.some(({ id }) => id === seat.reservationId),
      );
      run = inOrder(day, { ...run, seats: [...seats, ...lapsed.seats] });
    } else {
      for (const party of parties)
        run = withParty(day, run, party, { notBefore, ownAt: ownAt(party) });
    }
    runs.set(run.id, run);
    diary.enter(run);
    yield;
  }
}

function causeOf(day: Day, party: Party, kind: RunKind): Proposal['leftOut'][number]['cause'] {
  if (kind === 'RIDE' && !party.stop && party.isPickedUp) return 'NO_PLACE';
  const carriers = fitting(day, CARRIERS_OF[kind], party);
  if (carriers.length === 0) return 'NO_CARRIER';
  return carriers.some((each) => canCarry(each, [party], kind)) ? 'NO_ROOM' : 'TOO_LARGE';
}

export function* proposePlan(
  day: Day,
  { departsAt, replace, newId }: ProposalRequest,
): Steps<Proposed> {
  const isAsked = (start: number): boolean => (departsAt ?? start) === start;
  const dropped = day.runs.filter(
    (run) => replace && isAsked(run.departsAt) && run.startsAt > day.now,
  );
  const kept = day.runs.filter((run) => !dropped.includes(run));
  const draft: Draft = {
    day,
    diary: new Diary(day, kept),
    runs: new Map(kept.map((run) => [run.id, run])),
    dropped: [...dropped],
    ownTimes: new Map(
      dropped
        .filter(({ kind }) => kind === 'RIDE')
        .flatMap((run) => ridersOf(day, run))
        .map(({ party, seat }) => [party.id, seat.ownAt]),
    ),
    newId,
  };
  /** A party that needs no run still gets a new one, if staff had put it on one that is dropped. */
  function waitingFor(kind: RunKind): Party[] {
    const freed = placesByParty({ ...day, runs: dropped }, kind);
    return unseated({ ...day, runs: [...draft.runs.values()] }, kind).filter(
      (party) =>
        party.lastEntryAt > day.now &&
        (freed.has(party.id) ||
          ((needsRun(party, kind) || isPart(day, party)) && isAsked(party.startsAt))),
    );
  }

  const leftOut: Proposed['leftOut'] = [];
  for (const kind of RUN_KINDS) {
    const placed = waitingFor(kind).filter(
      (party) => kind === 'LOAD' || party.stop || !party.isPickedUp,
    );
    const isPrivate = (party: Party): number =>
      Number(Boolean(carrierSale(party, kind)?.reservationId));
    placed.sort((a, b) => a.startsAt - b.startsAt || isPrivate(b) - isPrivate(a));
    for (const [first, ...others] of groupedBy(placed, (party) => companyOf(party, kind)).values())
      if (first) yield* planGroup(draft, kind, [first, ...others]);

    // A party that has a new seat gives up the one that had lapsed.
    const waiting = waitingFor(kind);
    const places = placesByParty({ ...day, runs: [...draft.runs.values()] }, kind);
    const seated = new Set(placed.map(({ id }) => id).filter((id) => places.has(id)));
    for (const run of draft.runs.values()) {
      const live = ridersOf(day, run).map(({ seat }) => seat);
      if (run.kind === kind)
        draft.runs.set(
          run.id,
          without(day, run, (seat) => seated.has(seat.reservationId) && !live.includes(seat)),
        );
    }
    for (const party of waiting)
      leftOut.push({ reservationId: party.id, kind, cause: causeOf(day, party, kind) });
    yield;
  }
  return { runs: [...draft.runs.values()], leftOut };
}
