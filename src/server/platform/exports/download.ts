import { pipeline, type Readable, Transform } from 'node:stream';
import { MINUTE } from '../../../shared/dates';
import { defineMessage } from '../../../shared/message';
import type { Context, Settings } from '../context';
import { atOneMoment } from '../snapshot';
import { Capacity } from '../workers/capacity';
import { FairQueue } from '../workers/fair-queue';
import { partyOf } from '../workers/party';
import { type Keep, openSpool, type Spool } from './spool';

/**
 * How many connections exports may use at once. PostgreSQL's pool has ten, and the embedded
 * database has one.
 */
const CONNECTIONS = { postgres: 3, pglite: 1 };
const MOST_OPEN = 10;
const RETRY_SECONDS = 10;
const LONGEST_WAIT = 30 * MINUTE;
const STALLED_AFTER = 5 * MINUTE;

const tooManyExports = defineMessage<{ most: number; seconds: number }>('too_many_exports', {
  en: ({ most }) =>
    `${most} of your downloads are still under way. Please try again when one has ended.`,
  tr: ({ most }) => `${most} indirmeniz hâlâ sürüyor. Lütfen biri bitince yeniden deneyin.`,
});

interface Exports {
  /** Counts the exports that are waiting, being read or being downloaded. */
  open: Capacity;
  reading: FairQueue;
}

const exportsOfInstallation = new WeakMap<Settings, Exports>();

function exportsOf(settings: Settings): Exports {
  const shared = exportsOfInstallation.get(settings) ?? {
    open: new Capacity(
      { member: MOST_OPEN, group: Infinity, all: Infinity },
      tooManyExports({ most: MOST_OPEN, seconds: RETRY_SECONDS }),
    ),
    reading: new FairQueue(CONNECTIONS[settings.engine], LONGEST_WAIT),
  };
  exportsOfInstallation.set(settings, shared);
  return shared;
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
  const party = await partyOf(context);
  const { open, reading } = exportsOf(context.settings);
  const close = open.take(party, 1);
  let spool: Spool | undefined;
  const release = (): void => {
    close();
    // Closing can fail only if the file is closed already.
    spool?.discard().catch(() => undefined);
  };
  try {
    const write = await reading.run(party, async () => {
      const { keep } = (spool = await openSpool(party.group));
      return context.paced(() => atOneMoment(context, (moment) => read(moment, keep)));
    });
    return unlessStalled(write()).once('close', release);
  } catch (error) {
    release();
    throw error;
  }
}
