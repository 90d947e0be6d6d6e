import { after, HOUR } from '../../../../shared/dates';
import {
  type Filing,
  type FilingMode,
  type FilingState,
  filesAutomatically,
} from '../../../../shared/operations/uetds/schemas';
import type { HistorySubject } from '../../../platform/history';
import type { FilingRow } from '../../../schema/uetds';
import { type Entry, followedUntil, type RunList } from './lists';
import { lacksDetails, type Listed } from './people';

/** Where a run's filing stands, and what is to be done about it. */

const DUE_BEFORE_START = HOUR;
const SETTLED: FilingState[] = ['FILED', 'BY_HAND', 'CANCELLED'];

export function aboutFiling({ id, name, date, organizationId }: FilingRow): HistorySubject {
  return { subject: 'Filing', id, name: `${name}, ${date}`, organizationId };
}

export function dueAtOf({ startsAt }: Entry): Date {
  return after(startsAt, -DUE_BEFORE_START);
}

/** A run that is removed after its end took place, so its trip is not cancelled. */
export function isOver(entry: Entry, now: Date): boolean {
  const { row, list, endsAt } = entry;
  const isBeingCancelled = row?.digest === entry.digest && row.retryAt !== null;
  const wasTidiedAway = !list && endsAt <= now && !isBeingCancelled;
  return followedUntil(entry) <= now || row?.isClosed === true || wasTidiedAway;
}

function mayBeOnFile({ row }: Entry): boolean {
  return Boolean(row?.unanswered ?? (row?.reference && !row.isCancelled));
}

/** Whether Kervan has anything to say to the Ministry about the run, now or after a change. */
function isKeptInStep(entry: Entry, now: Date): boolean {
  const { list, row, endsAt } = entry;
  if (isOver(entry, now) || row?.isByHand) return false;
  return mayBeOnFile(entry) || Boolean(list?.isPublished && list.trip.plate && endsAt > now);
}

export function isWorkDue(entry: Entry, now: Date): boolean {
  const { row, digest } = entry;
  if (!isKeptInStep(entry, now) || (row?.busyUntil && row.busyUntil > now)) return false;
  return row?.digest !== digest || (row.retryAt !== null && row.retryAt <= now);
}

function tripGaps({ trip, crew }: RunList): Filing['missing'] {
  const hasDriver = crew.some(({ role }) => role === 'DRIVER');
  return [...(trip.plate ? [] : ['PLATE' as const]), ...(hasDriver ? [] : ['DRIVER' as const])];
}

function isComplete(list: RunList): boolean {
  const lacksCrew = list.crew.some(({ missing }) => missing.length > 0);
  return tripGaps(list).length === 0 && !lacksCrew && !lacksDetails(list.passengers);
}

function finalState({ row }: Entry): FilingState {
  if (row?.isByHand) return 'BY_HAND';
  if (!row?.reference) return 'NOT_FILED';
  return row.isCancelled ? 'CANCELLED' : 'FILED';
}

function sendingState({ row, list, digest }: Entry): FilingState {
  if (row?.needsPerson) return 'UNSURE';
  if (row?.failure) return 'RETRYING';
  if (row?.digest !== digest || row.attempt) return 'SENDING';
  if (row.refusals.length > 0) return 'REFUSED';
  if (row.retryAt) return 'SENDING';
  return list && isComplete(list) ? 'FILED' : 'INCOMPLETE';
}

export function stateOf(entry: Entry, mode: FilingMode, now: Date): FilingState {
  const { row, list } = entry;
  if (isOver(entry, now)) return finalState(entry);
  if (filesAutomatically(mode) && isKeptInStep(entry, now)) return sendingState(entry);
  if (!list) return row?.isByHand || mayBeOnFile(entry) ? 'TO_CANCEL' : finalState(entry);
  // A trip that Kervan filed before its supplier went back to spreadsheets is followed by hand too.
  const isFiled = row?.isByHand === true || (row?.reference && !row.isCancelled);
  if (isFiled && row?.digest !== entry.digest) return 'CHANGED_SINCE';
  if (isFiled) return finalState(entry);
  if (entry.endsAt <= now) return 'NOT_FILED';
  if (!list.isPublished) return 'UNPUBLISHED';
  return isComplete(list) ? 'TO_FILE' : 'INCOMPLETE';
}

export function isSettled(state: FilingState): boolean {
  return SETTLED.includes(state);
}

export function actionsOf(entry: Entry, mode: FilingMode, now: Date): Filing['actions'] {
  const { row, list } = entry;
  if (isOver(entry, now)) return [];
  const sends = filesAutomatically(mode) && isKeptInStep(entry, now);
  const state = stateOf(entry, mode, now);
  const isKervansTrip = filesAutomatically(mode) && (mayBeOnFile(entry) || Boolean(row?.attempt));
  const actions: (Filing['actions'][number] | false)[] = [
    sends && 'send',
    state === 'UNSURE' && 'answer',
    list !== null && 'route',
    list !== null && !isKervansTrip && !isSettled(state) && 'byHand',
    row?.isByHand === true && 'notByHand',
  ];
  return actions.filter((action) => action !== false);
}

export function filingOf(entry: Entry, mode: FilingMode, now: Date): Filing {
  const { runId, name, startsAt, row } = entry;
  const state = stateOf(entry, mode, now);
  // Once a run is no longer followed, its guests' details may be gone, and nothing is missing.
  const list = isOver(entry, now) ? null : entry.list;
  const refusals = row?.refusals ?? [];
  const withRefusal = <Person extends Listed>(
    person: Person,
  ): Person & { refusal: string | null } => ({
    ...person,
    refusal: refusals.find(({ personId }) => personId === person.id)?.text ?? null,
  });
  const listedIds = new Set(
    [...(list?.crew ?? []), ...(list?.passengers ?? [])].map(({ id }) => id),
  );
  return {
    runId,
    name,
    state,
    startsAt,
    dueAt: dueAtOf(entry),
    isLate: list !== null && dueAtOf(entry) <= now && !isSettled(state),
    actions: actionsOf(entry, mode, now),
    vehicleId: list?.vehicleId ?? null,
    plate: entry.list?.trip.plate ?? row?.unanswered?.plate ?? null,
    reference: row?.reference ?? null,
    filedAt: row?.filedAt ?? null,
    onFile: row?.passengers ?? 0,
    missing: list ? tripGaps(list) : [],
    refusals: refusals
      .filter(({ personId }) => !listedIds.has(personId ?? ''))
      .map(({ text }) => text),
    failure: row?.failure ?? null,
    crew: list?.crew.map(withRefusal) ?? [],
    passengers: list?.passengers.map(withRefusal) ?? [],
    route: list?.route ?? null,
    version: row?.version ?? 1,
    fingerprint: entry.digest,
  };
}
