/**
 * PGlite as shipped never syncs to disk, never trims its write-ahead log, and loops for ever once
 * its engine has stopped, as it does on a full disk. The repairs here depend on PGlite's internals,
 * so tests/guarantees/disk.test.ts checks that they still work.
 */
import { fstatSync, fsyncSync, writeSync } from 'node:fs';
import { type Extension, PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { isDiskFull } from '../full-disk';
import { cannotSyncFolders } from '../synced-files';

/** Emscripten's adapter for Node's file system. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Turns Node's errors into the engine's. */
  tryFSOperation: (operation: () => void) => void;
}

const START_PARAMS = [
  // -F turns fsync off.
  ...PGlite.defaultStartParams.filter((each) => each !== '-F'),
  // The default method, fdatasync, does nothing under Emscripten.
  ...['-c', 'wal_sync_method=fsync'],
  // Emscripten's posix_fallocate reserves no space, which would hide a full disk until a checkpoint.
  ...['-c', 'file_extend_method=write_zeros'],
  // The most write-ahead log that a checkpoint keeps for reuse.
  ...['-c', 'max_wal_size=96MB'],
];

const EMSCRIPTEN_ENOSPC = 51;

const LOG_BYTES_PER_CHECKPOINT = 32 * 1024 * 1024;

function addFsync(module: object): void {
  const { NODEFS } = module as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => {
      try {
        fsyncSync(nfd);
      } catch (error) {
        if (!cannotSyncFolders(error) || !fstatSync(nfd).isDirectory()) throw error;
      }
    });
    return 0;
  };
}

/**
 * When the engine stops, PGlite ignores that and keeps calling it without yielding, so Kervan would
 * handle no further request or signal. Exiting here is safe, because the next start recovers every
 * commit from the write-ahead log.
 */
function exitProcess(folder: string, cause: string): never {
  writeSync(
    process.stderr.fd,
    `The embedded database in ${folder} has stopped: ${cause}.\n` +
      (isDiskFull(new Error(cause)) ? 'The disk is full. Make room, then start' : 'Start') +
      ' Kervan again. Everything that it confirmed is stored.\n',
  );
  process.exit(1);
}

/**
 * Starts PGlite so that a commit returns only once it is on the disk. If the start fails, the error
 * has the engine's own message.
 */
export async function startSyncing(
  folder: string,
  extensions: PGliteOptions['extensions'],
): Promise<PGlite> {
  let isOpen = (): boolean => false;
  let lastWords: string | undefined;
  function stopped(cause: string): void {
    if (isOpen()) exitProcess(folder, cause);
    lastWords ??= cause;
  }

  const disk: Extension = {
    name: 'disk',
    setup: (_client, options: { preRun: unknown[] }) =>
      Promise.resolve({
        emscriptenOpts: {
          ...options,
          preRun: [...options.preRun, addFsync],
          onAbort: () => stopped('its engine aborted'),
        },
      }),
  };

  const client = await PGlite.create(folder, {
    startParams: START_PARAMS,
    extensions: { ...extensions, disk },
    onStderr(line) {
      // The pattern is anchored, because other lines on stderr quote text that users typed.
      const [, words] = /^[\d :.-]+\S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line) ?? [];
      if (words) stopped(words);
      return false;
    },
  }).catch((error: unknown) => {
    // PGlite copies the first files in before the engine runs, and a failure there has only an
    // error number.
    if ((error as { errno?: number }).errno === EMSCRIPTEN_ENOSPC)
      lastWords ??= `could not write to ${folder}: No space left on device`;
    throw lastWords ? new Error(lastWords) : error;
  });
  isOpen = () => client.ready;
  return client;
}

/**
 * PGlite has no process that makes checkpoints, so its log would grow until the disk was full.
 * Says whether it made one.
 */
export async function checkpointIfDue(client: PGlite): Promise<boolean> {
  const { rows } = await client.query(
    'select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > $1',
    [LOG_BYTES_PER_CHECKPOINT],
  );
  if (rows.length === 0) return false;
  await client.exec('checkpoint');
  return true;
}
