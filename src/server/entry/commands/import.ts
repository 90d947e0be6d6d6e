import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { fieldsOf, IMPORT_KINDS, type ImportKind } from '../../../shared/console/imports/kinds';
import { plainWord } from '../../../shared/console/imports/read-value';
import {
  type Convention,
  type ImportOptions,
  MAX_IMPORT_BYTES,
} from '../../../shared/console/imports/schemas';
import { openKervan } from '../../app';
import { readConfig } from '../../config';
import { type Context, systemContext } from '../../platform/context';
import { describeError } from '../../platform/log';
import { findingsIn } from '../../platform/refusal';
import { fileTooLarge } from '../../platform/sheets/read-limits';
import { StartupError } from '../../platform/startup-error';
import { PLATFORM } from '../../platform/workers/party';
import type { RowResult } from '../imports/importer';
import { matchColumns } from '../imports/match-columns';
import { importPlan, previewPlan } from '../imports/passes';
import { countOutcomes, type ImportPlan, planImport, reasonsOf } from '../imports/run';
import { readTableFile } from '../imports/table';

const USAGE = `Usage: kervan import KIND FILE [--dry-run]\nKIND is one of: ${IMPORT_KINDS.join(', ')}`;

const ANSWERS = {
  decimal: { point: 'POINT', comma: 'COMMA' },
  dates: { 'day-first': 'DAY_FIRST', 'month-first': 'MONTH_FIRST' },
} as const;

function pairsIn(texts: string[] = []): [string, string][] {
  return texts.map((text) => {
    const [name = '', ...value] = text.split('=');
    return [name, value.join('=')];
  });
}

type Flags = { column?: string[]; set?: string[]; 'change-terms'?: boolean } & Partial<
  Record<keyof typeof ANSWERS, string>
>;

function optionsOf(kind: ImportKind, headings: string[], flags: Flags): ImportOptions {
  const named = pairsIn(flags.column).map(([name, heading]) => {
    const column = headings.findIndex(
      (each, index) => plainWord(each || String(index + 1)) === plainWord(heading),
    );
    if (column < 0)
      throw new StartupError(`The file has no column "${heading}". It has: ${headings.join(', ')}`);
    return [name, column] as const;
  });
  const matched = Object.entries(matchColumns(kind, headings)).filter(
    ([, column]) => !named.some(([, taken]) => taken === column),
  );
  const conventions = fieldsOf(kind).flatMap(([name, { type }]) => {
    const flag = type === 'date' ? 'dates' : 'decimal';
    const answers: Record<string, Convention | undefined> = ANSWERS[flag];
    const answer = flags[flag] && answers[flags[flag]];
    if (flags[flag] && !answer)
      throw new StartupError(`--${flag} takes ${Object.keys(answers).join(' or ')}.`);
    return answer ? [[name, answer] as const] : [];
  });
  return {
    columns: Object.fromEntries([...matched, ...named]),
    fixed: Object.fromEntries(pairsIn(flags.set)),
    conventions: Object.fromEntries(conventions),
    changeTerms: flags['change-terms'],
  };
}

function stop(error: unknown): never {
  throw new StartupError(
    findingsIn(error)
      .map(({ message }) => message.text('en'))
      .join('\n'),
  );
}

async function contentOf(file: string): Promise<Blob> {
  try {
    if ((await stat(file)).size > MAX_IMPORT_BYTES) throw new Error(fileTooLarge.text('en'));
    return new Blob([await readFile(file)]);
  } catch (error) {
    throw new StartupError(`Cannot read ${file}: ${describeError(error)}`);
  }
}

async function apply<Kind extends ImportKind>(
  context: Context,
  plan: ImportPlan<Kind>,
  isDryRun: boolean,
): Promise<RowResult[]> {
  const results = new Map(plan.refused.map((result) => [result.number, result]));
  await (isDryRun ? previewPlan : importPlan)(context, plan, {
    open: () => Promise.resolve({ done: new Set(), previewed: new Map() }),
    record(_tx, batch) {
      for (const result of batch) results.set(result.number, result);
      return Promise.resolve();
    },
  });
  return [...results.values()].sort((a, b) => a.number - b.number);
}

/** Runs with an admin's powers, and prints the report as JSON. */
export async function importFile(args: string[]): Promise<void> {
  const [flag, text, texts] = [
    { type: 'boolean' },
    { type: 'string' },
    { type: 'string', multiple: true },
  ] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      'dry-run': flag,
      'change-terms': flag,
      demo: flag,
      decimal: text,
      dates: text,
      column: texts,
      set: texts,
    },
  });
  const [named, file] = positionals;
  const kind = IMPORT_KINDS.find((each) => each === named);
  if (!kind || !file || positionals.length > 2) throw new StartupError(USAGE);

  const dryRun = values['dry-run'] ?? false;
  const read = await readTableFile(PLATFORM, kind, await contentOf(file)).catch(stop);
  const table = { headings: read.headings, rows: read.rows.slice(0, read.rows.length) };
  const options = optionsOf(kind, table.headings, values);
  const ignoredColumns = table.headings.filter(
    (heading, column) => heading && !Object.values(options.columns).includes(column),
  );

  const kervan = await openKervan(readConfig(), { demo: values.demo ? {} : undefined });
  try {
    const context = systemContext(kervan.services);
    const plan = await planImport(context, kind, table, options).catch(stop);
    const results = await apply(context, plan, dryRun);
    const counts = countOutcomes(results);
    const rows = results
      .filter(({ outcome }) => outcome === 'REFUSED')
      .map((result) => ({
        row: result.number,
        codes: result.faults.map(({ message }) => message.code),
        reasons: reasonsOf(kind, result, 'en'),
      }));
    const changes = results.flatMap(({ number: row, changes: own = [] }) =>
      own.map((change) => ({ row, ...change })),
    );
    console.log(
      JSON.stringify({ kind, dryRun, ...counts, ignoredColumns, rows, changes }, null, 2),
    );
    for (const { about, field } of plan.questions)
      console.error(
        `For "${field}", add ${about === 'DATE' ? '--dates day-first or --dates month-first' : '--decimal point or --decimal comma'}.`,
      );
    if (counts.refused > 0) process.exitCode = 1;
  } finally {
    await kervan.close();
  }
}
