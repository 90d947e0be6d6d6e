import { pipeline, type Readable, Transform } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../../shared/dates';
import type { Context, Settings } from '../context';
import { atOneMoment } from '../snapshot';
import { partyOf } from '../workers/party';
import { type Keep, openSpool, type Spool } from './spool';
import { ExportTurns } from './turns';

/**
 * How many connections exports may use at once. PostgreSQL's pool has ten, and the embedded
 * database has one.
 */
const CONNECTIONS = { postgres: 3, pglite: 1 };
const STALLED_AFTER = 5 * MINUTE;

const turnsOfInstallation = new WeakMap<Settings, ExportTurns>();
const embeddedRestsUntil = new WeakMap<Settings, number>();

function turnsOf(settings: Settings): ExportTurns {
  const turns = turnsOfInstallation.get(settings) ?? new ExportTurns(CONNECTIONS[settings.engine]);
  turnsOfInstallation.set(settings, turns);
  return turns;
}

/**
 * Every request waits while an export reads the embedded database. So after each export, the next
 * waits for as long as that one took, which leaves half of the time to requests.
 */
async function afterRest<Result>(settings: Settings, read: () => Promise<Result>): Promise<Result> {
  if (settings.engine !== 'pglite') return read();
  await sleep(Math.max(0, (embeddedRestsUntil.get(settings) ?? 0) - performance.now()));
  const start = performance.now();
  try {
    return await read();
  } finally {
    embeddedRestsUntil.set(settings, performance.now() + (performance.now() - start));
  }
}

/** Breaks the stream off once its reader has taken nothing for too long. */
function unlessStalled(bytes: Readable): Readable {
  const watched = new Transform({
    transform(chunk, _encoding, done) {
      timer.refresh();
      done(null, chunk);
    },
  });
  const timer = setTimeout(
    () => watched.destroy(new Error('The download has stalled')),
    STALLED_AFTER,
  ).unref();
  watched.once('close', () => clearTimeout(timer));
  return pipeline(bytes, watched, () => undefined);
}

/**
 * Runs an export in two steps. First, `read` sees the database at one moment, and stores what it
 * reads in a temporary file with `keep`. Second, after the transaction has ended, the function that
 * `read` returned makes the download from that file.
 *
 * So a slow client holds no database connection, and a failure to read is answered as an error
 * before any byte is sent.
 */
export async function prepareDownload(
  context: Context,
  read: (moment: Context, keep: Keep) => Promise<() => Readable>,
): Promise<Readable> {
  const { settings } = context;
  const party = await partyOf(context);
  const turns = turnsOf(settings);
  const close = turns.admit(party);
  let spool: Spool | undefined;
  const release = (): void => {
    close();
    // Closing can fail only if the file is closed already.
    spool?.discard().catch(() => undefined);
  };
  try {
    const write = await turns.run(party, async () => {
      const { keep } = (spool = await openSpool(party.group));
      return afterRest(settings, () => atOneMoment(context, (moment) => read(moment, keep)));
    });
    return unlessStalled(write()).once('close', release);
  } catch (error) {
    release();
    throw error;
  }
}
