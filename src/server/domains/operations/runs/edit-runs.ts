import { randomUUID } from 'node:crypto';
import { addDays, DAY, HOUR, instantAt, localDateAt, localTimeAt } from '../../../../shared/dates';
import { pleaseSelect } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import {
  CARRIERS_OF,
  comingParties,
  guestIdsOf,
  partOf,
  type Party,
  placesByParty,
  resourceIn,
  restOf,
  ridersOf,
  type Run,
  stopsOf,
} from '../../../../shared/operations/runs/day';
import {
  emptyRun,
  withChangesAcknowledged,
  withMove,
  withOwnTime,
  withStopTimes,
} from '../../../../shared/operations/runs/edits';
import type {
  DayInput,
  MoveInput,
  NewRunInput,
  OwnTimeInput,
  RunInput,
  StopsInput,
} from '../../../../shared/operations/runs/schemas';
import { labelOf } from '../../../../shared/operations/runs/work';
import type { ResourceKind } from '../../../../shared/resource-kinds';
import type { Transaction } from '../../../platform/context';
import {
  changedMeanwhile,
  checkVersion,
  conflict,
  conflictAt,
  found,
  invalidAt,
} from '../../../platform/refusal';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { lockDay, type OwnDay } from './load-day';
import { findRun } from './queries';
import { checkRuns, storeRuns } from './store';

/** What staff do on the board. Each gives the day that it changed. */

const EARLIEST_PICK_UP = 12 * HOUR;
const LONGEST_RUN = 30 * DAY;

const notOnTheBoard = fixedMessage('not_on_the_board', {
  en: 'This reservation is not confirmed for this day. It may have been cancelled or moved just now.',
  tr: 'Bu rezervasyon bu gün için onaylı değil. Az önce iptal edilmiş veya taşınmış olabilir.',
});
const guestIsGone = fixedMessage('guest_not_in_party', {
  en: 'This guest is not in one of these parties. They may have been cancelled just now.',
  tr: 'Bu misafir bu gruplarda yok. Az önce iptal edilmiş olabilir.',
});
const runIsGone = fixedMessage('run_not_on_the_board', {
  en: 'This run is not on the board. Someone may have removed it just now.',
  tr: 'Bu sefer planda yok. Az önce başka biri kaldırmış olabilir.',
});
const movedMeanwhile = defineMessage<{ party: string }>('party_moved_meanwhile', {
  en: ({ party }) => `Someone else has just moved ${party}. Nothing was changed.`,
  tr: ({ party }) => `${party} az önce başka biri tarafından taşındı. Değişiklik yapılmadı.`,
});
const noDeparture = fixedMessage('no_such_departure', {
  en: 'No confirmed reservation of this day starts at that time.',
  tr: 'Bu günde o saatte başlayan onaylı rezervasyon yok.',
});
const notBeforeTheStart = defineMessage<{ time: string }>('pick_up_out_of_hours', {
  en: ({ time }) => `A pick-up must be within the 12 hours up to ${time}.`,
  tr: ({ time }) => `Alış, saat ${time} öncesindeki 12 saat içinde olmalıdır.`,
});
const noPickUps = fixedMessage('load_has_no_stops', {
  en: 'A basket or a boat picks nobody up, so it has no stops or pick-up times.',
  tr: 'Sepet veya tekne misafir almaya gitmez; durağı ve alış saati olmaz.',
});
const tooLong = fixedMessage('run_too_long', {
  en: 'A run lasts at most 30 days.',
  tr: 'Bir sefer en fazla 30 gün sürebilir.',
});

async function save(tx: Transaction, day: OwnDay, after: Run[]): Promise<DayInput> {
  checkRuns(day, after);
  await storeRuns(tx, day, after);
  return { organizationId: day.organizationId, date: day.date };
}

async function lockChosenDay(tx: Transaction, input: DayInput): Promise<OwnDay> {
  return lockDay(tx, await chosenOrganization(tx, input.organizationId), input.date);
}

/** With nothing from `change`, the run is removed. */
async function changeRun(
  tx: Transaction,
  id: string,
  seen: { version?: number },
  change: (day: OwnDay, run: Run) => Run | [],
): Promise<DayInput> {
  const { organizationId, date } = await findRun(tx, id);
  const day = await lockDay(tx, organizationId, date);
  const run = found(day.runs.filter((each) => each.id === id));
  checkVersion(run, seen);
  return save(
    tx,
    day,
    day.runs.flatMap((each) => (each === run ? change(day, run) : each)),
  );
}

function partiesIn(
  day: OwnDay,
  { reservationIds, guestIds }: Pick<MoveInput, 'reservationIds' | 'guestIds'>,
): Party[] {
  const parties = reservationIds.map((id, index) => {
    const party = day.parties.get(id);
    if (!party?.isConfirmed || party.date !== day.date)
      throw conflictAt(`reservationIds.${index}`, notOnTheBoard);
    const part = partOf(party, guestIds);
    return part.guests.length > 0 ? part : party;
  });
  const known = new Set(parties.flatMap(guestIdsOf));
  const unknown = guestIds.findIndex((id) => !known.has(id));
  if (unknown >= 0) throw conflictAt(`guestIds.${unknown}`, guestIsGone);
  return parties;
}

function numberedName({ language }: Transaction, { runs }: OwnDay): string {
  const nameOf = (number: number): string => `${language === 'tr' ? 'Sefer' : 'Run'} ${number}`;
  let number = 1;
  while (runs.some(({ name }) => name === nameOf(number))) number++;
  return nameOf(number);
}

function withFields(tx: Transaction, day: OwnDay, run: Run, input: Omit<RunInput, 'version'>): Run {
  const { carrierId, driverId, guideId, end } = input;
  const kinds: Record<string, [string | null, ResourceKind[]]> = {
    carrierId: [carrierId, CARRIERS_OF[run.kind]],
    driverId: [driverId, ['DRIVER']],
    guideId: [guideId, ['GUIDE']],
  };
  for (const [path, [id, allowed]] of Object.entries(kinds))
    if (id && !allowed.some((kind) => kind === resourceIn(day, id)?.kind))
      throw invalidAt(path, pleaseSelect);
  const endsAt = end ? instantAt(end.date, end.time, run.timeZone).getTime() : run.endsAt;
  if (endsAt - run.startsAt > LONGEST_RUN) throw invalidAt('end', tooLong);
  const name =
    input.name ?? resourceIn(day, carrierId)?.name ?? (run.name || numberedName(tx, day));
  return { ...run, name, carrierId, driverId, guideId, endsAt };
}

export async function addRun(tx: Transaction, input: NewRunInput): Promise<DayInput> {
  const day = await lockChosenDay(tx, input);
  const parties = partiesIn(day, input);
  const isLeaving = ({ startsAt }: Party): boolean => startsAt === Date.parse(input.departsAt);
  const [first, ...others] = parties.some(isLeaving)
    ? parties.filter(isLeaving)
    : comingParties(day).filter(isLeaving);
  if (!first) throw invalidAt('departsAt', noDeparture);
  const run = withFields(tx, day, emptyRun(randomUUID(), input.kind, [first, ...others]), input);
  return save(tx, day, withMove({ ...day, runs: [...day.runs, run] }, input.kind, parties, run.id));
}

export function updateRun(tx: Transaction, id: string, input: RunInput): Promise<DayInput> {
  return changeRun(tx, id, input, (day, run) => withFields(tx, day, run, input));
}

export function removeRun(
  tx: Transaction,
  id: string,
  seen: { version?: number },
): Promise<DayInput> {
  return changeRun(tx, id, seen, () => []);
}

export async function moveParties(tx: Transaction, input: MoveInput): Promise<DayInput> {
  const { kind, runId, seenOn } = input;
  const day = await lockChosenDay(tx, input);
  if (runId && !day.runs.some((run) => run.id === runId && run.kind === kind))
    throw conflictAt('runId', runIsGone);
  const parties = partiesIn(day, input);
  const places = placesByParty(day, kind);
  const elsewhere = parties.find((party) => {
    const own = places.get(party.id) ?? [];
    const theirs = own.filter((place) => partOf(party, guestIdsOf(place.party)).guests.length > 0);
    const runIds = [...theirs.map(({ run }) => run.id), ...(restOf(party, own) ? [null] : [])];
    return runIds.some((id) => id !== seenOn && id !== runId);
  });
  if (seenOn !== undefined && elsewhere)
    throw conflict(movedMeanwhile({ party: labelOf(elsewhere) }));
  return save(tx, day, withMove(day, kind, parties, runId));
}

/** The last moment with this time on the clock at which the parties can still be fetched. */
function pickUpMoment(run: Run, parties: Party[], time: string, path: string): number {
  const latest = new Date(Math.min(...parties.map(({ lastEntryAt }) => lastEntryAt)));
  const start = Math.min(...parties.map(({ startsAt }) => startsAt));
  const date = localDateAt(latest, run.timeZone);
  const sameDay = instantAt(date, time, run.timeZone);
  const moment = sameDay <= latest ? sameDay : instantAt(addDays(date, -1), time, run.timeZone);
  const isWholeDay = latest.getTime() > start;
  if (moment.getTime() < start - EARLIEST_PICK_UP || (isWholeDay && moment !== sameDay))
    throw invalidAt(path, notBeforeTheStart({ time: localTimeAt(latest, run.timeZone) }));
  return moment.getTime();
}

export function setStops(tx: Transaction, id: string, input: StopsInput): Promise<DayInput> {
  return changeRun(tx, id, input, (day, run) => {
    if (run.kind === 'LOAD') throw conflict(noPickUps);
    const stops = new Map(stopsOf(day, run).map((stop) => [stop.key, stop]));
    // A reservation that changes does not raise the run's version, and may have taken a stop away.
    if (stops.size !== input.stops.length) throw conflict(changedMeanwhile);
    const known = new Map(
      [...stops.values()].flatMap(({ at }) =>
        at ? [[localTimeAt(new Date(at), run.timeZone), at] as const] : [],
      ),
    );
    const times = input.stops.map(({ key, time }, index) => {
      const parties = stops.get(key)?.riders.map(({ party }) => party);
      if (!parties) throw conflict(changedMeanwhile);
      return [
        key,
        known.get(time) ?? pickUpMoment(run, parties, time, `stops.${index}.time`),
      ] as const;
    });
    return withStopTimes(day, run, new Map(times));
  });
}

export function setOwnTime(tx: Transaction, id: string, input: OwnTimeInput): Promise<DayInput> {
  return changeRun(tx, id, input, (day, run) => {
    if (run.kind === 'LOAD') throw conflict(noPickUps);
    const party = ridersOf(day, run).find((each) => each.party.id === input.reservationId)?.party;
    if (!party) throw conflictAt('reservationId', changedMeanwhile);
    const at = input.time === null ? null : pickUpMoment(run, [party], input.time, 'time');
    return withOwnTime(day, run, party.id, at);
  });
}

export async function tidyRuns(tx: Transaction, input: DayInput): Promise<DayInput> {
  const day = await lockChosenDay(tx, input);
  return save(
    tx,
    day,
    day.runs.map((run) => withChangesAcknowledged(day, run)),
  );
}
