import { randomUUID } from 'node:crypto';
import { and, between, eq, ne } from 'drizzle-orm';
import { addDays, after, DAY, instantAt, MINUTE } from '../../../../shared/dates';
import { FILING_ZONE, filesAutomatically } from '../../../../shared/operations/uetds/schemas';
import type { Context, Job, Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { allLanes } from '../../../platform/jobs/lanes';
import {
  type Ministry,
  MinistryFailure,
  type OnFile,
  type Trip,
} from '../../../providers/uetds/ministry';
import { runs } from '../../../schema/runs';
import { type FilingRow, filings, type FilingSettingsRow } from '../../../schema/uetds';
import type { RunsChange } from '../runs/domain-events';
import { type Entry, lockFiling, readEntries } from './lists';
import { lookUpTrip } from './look-up';
import { reconcile } from './reconcile';
import { activeSettingsOf, connect, eachCarrier, FILE_RUNS } from './settings';
import { aboutFiling, isWorkDue } from './state';

/**
 * Compares every published ride with what was last filed, and sends the difference. No event is
 * needed for this, so no way of changing a guest, a run or its crew can be missed.
 */

/** Longer than any call. After a crash or a lost reply, it also lets the Ministry finish that call. */
const LEASE = 2 * MINUTE;
const RETRY_UNREACHED = MINUTE;
const RETRY_UNSURE = 5 * MINUTE;
const RETRY_REFUSED = 15 * MINUTE;

type Changes = Partial<FilingRow>;

/** Another process has taken the filing over, after this one stalled for longer than its lease. */
class Overtaken extends Error {}

interface Claim {
  settings: FilingSettingsRow;
  entry: Entry;
  row: FilingRow;
}

interface Attempt extends Claim {
  context: Context;
  ministry: Ministry;
  store: (changes: Changes) => Promise<void>;
}

async function sendingSettings(
  tx: Transaction,
  id: string,
): Promise<FilingSettingsRow | undefined> {
  const settings = await activeSettingsOf(tx, id);
  return settings && filesAutomatically(settings.mode) ? settings : undefined;
}

async function claim(
  tx: Transaction,
  organizationId: string,
  runId: string,
): Promise<Claim | undefined> {
  const settings = await sendingSettings(tx, organizationId);
  const [entry] = settings ? await readEntries(tx, settings, { runId }) : [];
  if (!settings || !entry) return undefined;
  const row = await lockFiling(tx, settings, entry);
  if (!isWorkDue({ ...entry, row }, tx.now)) return undefined;
  const taken = { attempt: randomUUID(), busyUntil: after(tx.now, LEASE), retryAt: tx.now };
  await tx.db.update(filings).set(taken).where(eq(filings.id, row.id));
  return { settings, entry, row: { ...row, ...taken } };
}

async function storeOwn(
  tx: Transaction,
  { id, attempt }: FilingRow,
  changes: Changes,
): Promise<FilingRow> {
  const [row] = await tx.db
    .update(filings)
    .set(changes)
    .where(and(eq(filings.id, id), eq(filings.attempt, attempt ?? '')))
    .returning();
  if (!row) throw new Overtaken();
  return row;
}

async function referencesOn({ context, row }: Attempt, date: string): Promise<string[]> {
  const from = instantAt(date, '00:00', FILING_ZONE);
  const others = await context.transaction(({ db }) =>
    db
      .select({ reference: filings.reference })
      .from(filings)
      .where(
        and(
          eq(filings.organizationId, row.organizationId),
          eq(filings.service, row.service),
          between(filings.date, date, addDays(date, 1)),
          between(filings.startsAt, from, after(from, DAY - 1)),
          ne(filings.id, row.id),
        ),
      ),
  );
  return others.flatMap(({ reference }) => reference ?? []);
}

/**
 * Finds the trip if it is on file. Even a first filing looks, since a database that was restored from
 * a backup has forgotten the trips that it filed afterwards.
 */
async function findTrip(
  attempt: Attempt,
  trip: Trip | undefined,
): Promise<string | undefined | null> {
  const { context, ministry, row, store } = attempt;
  const sought = row.unanswered ?? (trip && { date: trip.start.slice(0, 10), plate: trip.plate });
  if (!sought) return null;
  const search = await lookUpTrip(ministry, {
    ...sought,
    trip,
    ownNumber: row.runId,
    others: await referencesOn(attempt, sought.date),
    isRun: async (id) => (await context.reading(({ db }) => db.$count(runs, eq(runs.id, id)))) > 0,
  });
  const failure = typeof search === 'object' && 'failure' in search ? search.failure : undefined;
  if (failure?.kind === 'UNREACHED') throw failure;
  // A list that never works must not keep a new trip from being filed, so it is tried only twice.
  if (failure?.kind === 'LOST' && !row.unanswered && !row.failure) throw failure;
  const reference = typeof search === 'object' && 'reference' in search ? search.reference : null;
  if (reference || search === 'ABSENT' || !row.unanswered) {
    await store({ reference, unanswered: null, needsPerson: false });
    return reference;
  }
  return undefined;
}

/** The call gives the trip's only handle, so the fact that it is being made is stored first. */
async function addTrip({ ministry, store }: Attempt, trip: Trip): Promise<string> {
  await store({ unanswered: { date: trip.start.slice(0, 10), plate: trip.plate } });
  const reference = await ministry.addTrip(trip).catch(async (error: unknown) => {
    if (error instanceof MinistryFailure && error.kind !== 'LOST')
      await store({ unanswered: null });
    throw error;
  });
  await store({ reference, unanswered: null });
  return reference;
}

async function send(attempt: Attempt): Promise<Changes> {
  const { context, ministry, row, entry } = attempt;
  const list = entry.list?.isPublished ? entry.list : undefined;
  const trip = list?.trip.plate ? { ...list.trip, plate: list.trip.plate } : undefined;
  let reference = row.reference ?? (await findTrip(attempt, trip));
  if (reference === undefined)
    return { needsPerson: true, retryAt: after(context.clock.now(), RETRY_UNSURE) };

  let onFile: OnFile;
  if (reference) onFile = await ministry.readTrip(reference);
  else if (trip) {
    reference = await addTrip(attempt, trip);
    onFile = { ...trip, isCancelled: false, groups: [], crew: [], passengers: [] };
  } else return {};

  if (!list) {
    if (!onFile.isCancelled) await ministry.cancelTrip(reference);
    return { isCancelled: true, passengers: 0, filedAt: context.clock.now() };
  }
  // Restoring the trip may succeed unheard, so from here it counts as standing.
  if (row.isCancelled) await attempt.store({ isCancelled: false });
  const filed = await reconcile(ministry, reference, onFile, list);
  return { ...filed, filedAt: context.clock.now() };
}

function afterFailure({ kind, message }: MinistryFailure, now: Date): Changes {
  if (kind === 'REFUSED') return { refusals: [{ personId: null, text: message }] };
  if (kind === 'UNREACHED') return { failure: message, retryAt: after(now, RETRY_UNREACHED) };
  return { failure: message, retryAt: now, busyUntil: after(now, LEASE) };
}

async function finish(
  tx: Transaction,
  { row: before, entry }: Claim,
  outcome: Changes,
): Promise<void> {
  const { refusals = [] } = outcome;
  const row = await storeOwn(tx, before, {
    attempt: null,
    busyUntil: null,
    digest: entry.digest,
    failure: null,
    retryAt: refusals.length > 0 ? after(tx.now, RETRY_REFUSED) : null,
    ...outcome,
    refusals,
  });
  const isNews =
    before.digest !== row.digest || before.passengers !== row.passengers || !before.filedAt;
  if (!outcome.filedAt || !isNews) return;
  const { reference, passengers, service } = row;
  await recordHistory(tx, aboutFiling(row), {
    action: row.isCancelled ? 'cancel' : 'file',
    after: { service, reference, passengers, plate: entry.list?.trip.plate },
  });
}

async function fileRun(context: Context, organizationId: string, runId: string): Promise<void> {
  const claimed = await context.transaction((tx) => claim(tx, organizationId, runId));
  if (!claimed) return;
  const { settings, row } = claimed;
  const store = async (changes: Changes): Promise<void> =>
    void (await context.transaction((tx) => storeOwn(tx, row, changes)));
  try {
    const { ministry, shown } = connect(context, settings, row.service, () =>
      store({ busyUntil: after(context.clock.now(), LEASE) }),
    );
    const outcome = await send({ ...claimed, context, ministry, store }).catch((error: unknown) => {
      if (!(error instanceof MinistryFailure)) throw error;
      return afterFailure(error, context.clock.now());
    });
    const worded = {
      ...outcome,
      failure: outcome.failure ? shown(outcome.failure) : null,
      refusals: outcome.refusals?.map((each) => ({ ...each, text: shown(each.text) })),
    };
    await context.transaction((tx) => finish(tx, claimed, worded));
  } catch (error) {
    if (error instanceof Overtaken) return;
    // Otherwise the filing would show as being sent, and nobody would be warned.
    await store({ failure: 'EINTERNAL' });
    throw error;
  }
}

async function* fileRunsOf(context: Context, organizationId: string): AsyncGenerator<void> {
  const due = await context.reading(async (tx) => {
    const settings = await sendingSettings(tx, organizationId);
    const entries = settings ? await readEntries(tx, settings, 'followed') : [];
    return entries.filter((entry) => isWorkDue(entry, tx.now));
  });
  for (const { runId } of due) {
    await fileRun(context, organizationId, runId);
    yield;
  }
}

export const fileRuns: Job<null> = {
  ...FILE_RUNS,
  schedule: '* * * * *',
  usesLanes: true,
  async run(context) {
    const carriers = (await eachCarrier(context)).filter(({ settings }) =>
      filesAutomatically(settings.mode),
    );
    await allLanes(
      carriers.map(({ own, settings: { organizationId } }) =>
        context.inLane(`uetds ${organizationId}`, () => fileRunsOf(own, organizationId)),
      ),
    );
  },
};

/** Spares a change to the plan the wait for the next minute. */
export async function fileChangedRuns(
  tx: Transaction,
  { organizationId }: RunsChange,
): Promise<void> {
  if (await sendingSettings(tx, organizationId)) await tx.enqueue(FILE_RUNS, null);
}
