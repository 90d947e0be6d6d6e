#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { databaseErrorOf } from './platform/db/errors';
import { isDiskFull } from './platform/full-disk';
import { StartupError } from './platform/startup-error';
import { StorageError } from './providers/storage/storage';

// React reads NODE_ENV when it is imported, and is several times slower without it. So the commands
// are imported only after this line.
// oxlint-disable-next-line no-restricted-properties -- It is React's setting, and none of Kervan's.
process.env.NODE_ENV ??= 'production';

// Where the machine has memory to spare, V8 lets garbage grow to three times what is in use. Each
// collection sets the limit for the next, so this too must come before the commands are imported.
setFlagsFromString('--heap-growing-percent=40');

const COMMANDS: Record<string, (args: string[]) => Promise<void>> = {
  serve: async (args) => (await import('./entry/commands/serve')).serve(args),
  'create-admin': async (args) => (await import('./entry/commands/create-admin')).createAdmin(args),
  import: async (args) => (await import('./entry/commands/import')).importFile(args),
  check: async (args) => (await import('./entry/commands/check')).check(args),
  backup: async (args) => (await import('./entry/commands/backup')).backup(args),
  restore: async (args) => (await import('./entry/commands/restore')).restore(args),
};

const USAGE = `Usage: kervan <command>

  serve                   Serve the portal and the API, and run the jobs
  serve --demo [--reset]  The same with demo data, kept apart from real data
  create-admin EMAIL      Add an admin, or let one back in, and print a link for choosing
   [--name NAME] [--demo] the password.
  import KIND FILE        Import a CSV or XLSX file, and print a report. See docs/spreadsheets.md
    [--dry-run] [--demo]  for the kinds, and for --column, --set, --decimal and --dates.
  check [--demo]          Compare seats, the ledger, payments and files with their records
  backup FILE [--demo]    Write the database and the files to one archive
  restore FILE            Fill an empty database from a backup

With the embedded database, stop the server before any other command.
Settings come from the environment: see docs/configuration.md.`;

function isUsageError(error: unknown): error is Error {
  return String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS');
}

const [name = '', ...args] = process.argv.slice(2);

if ([name, ...args].some((word) => word === '--help' || word === '-h')) {
  console.log(USAGE);
} else {
  try {
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!command) throw new StartupError(name ? `Unknown command "${name}".\n\n${USAGE}` : USAGE);
    await command(args);
  } catch (error) {
    if (isDiskFull(error))
      console.error(
        `The disk is full: ${databaseErrorOf(error).message}.\nMake room, then run this again.`,
      );
    else if (error instanceof StartupError || error instanceof StorageError)
      console.error(error.message);
    else if (isUsageError(error)) console.error(`${error.message}\n\n${USAGE}`);
    else throw error;
    process.exit(1);
  }
}
