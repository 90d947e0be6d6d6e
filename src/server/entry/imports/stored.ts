import { and, eq, gt, lt, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Page } from '../../../shared/api';
import { after, DAY } from '../../../shared/dates';
import { fieldsOf, type ImportKind } from '../../../shared/console/imports/kinds';
import type { RawCell } from '../../../shared/console/imports/read-value';
import {
  importOptions,
  type ImportOptions,
  type importQuery,
  type importRow,
  type importRowQuery,
} from '../../../shared/console/imports/schemas';
import { headingOf } from '../../../shared/headings';
import { fixedMessage } from '../../../shared/message';
import { organizationIdOf, userOf } from '../../platform/actor';
import type { Context, Job, Transaction } from '../../platform/context';
import { shownName } from '../../platform/file-name';
import { filter, listPage, matching } from '../../platform/lists';
import { created } from '../../platform/records';
import { conflict, found } from '../../platform/refusal';
import type { Cell, Sheet } from '../../platform/sheets/sheet';
import { partyOf } from '../../platform/workers/party';
import { type ImportRow, importRows, imports } from '../../schema/imports';
import { matchColumns } from './match-columns';
import { checkMayImport, checkOptions, countOutcomes } from './run';
import { readTableFile } from './table';

/** An uploaded file, kept row by row while its columns are matched and its result is read. */

export const ROWS_AT_ONCE = 2000;
export const ROWS_FOR_SAMPLES = 100;
const KEPT_FOR = 7 * DAY;

const notNow = fixedMessage('action_not_available', {
  en: 'This import is running or is done, or has not been previewed.',
  tr: 'Bu aktarım sürüyor, tamamlanmış veya henüz önizlenmemiş.',
});

const stillRunning = fixedMessage('action_not_available', {
  en: 'This import is running. Delete it when it has ended.',
  tr: 'Bu aktarım sürüyor. Bittikten sonra silin.',
});

function isOwn(tx: Transaction): SQL {
  return eq(imports.actorId, userOf(tx).id);
}

export async function findImport(tx: Transaction, id: string): Promise<ImportRow> {
  return found(
    await tx.db
      .select()
      .from(imports)
      .where(and(eq(imports.id, id), isOwn(tx))),
  );
}

async function lockImport(tx: Transaction, id: string): Promise<ImportRow> {
  return found(
    await tx.db
      .select()
      .from(imports)
      .where(and(eq(imports.id, id), isOwn(tx)))
      .for('no key update'),
  );
}

export function listImports(
  tx: Transaction,
  query: z.output<typeof importQuery>,
): Promise<Page<ImportRow>> {
  const rows = tx.db
    .select()
    .from(imports)
    .where(and(isOwn(tx), gt(imports.rows, 0), matching(sql`fold(${imports.fileName})`, query.q)));
  return listPage(tx, rows, { query, sorts: { createdAt: imports.createdAt }, id: imports.id });
}

/** The first value of each column. */
export function samplesOf(headings: string[], rows: { cells: RawCell[] }[]): string[] {
  return headings.map((_, column) =>
    String(rows.find(({ cells }) => (cells[column] ?? '') !== '')?.cells[column] ?? '')
      .slice(0, 100)
      .toWellFormed(),
  );
}

/**
 * The import's number of rows is set only after all rows are stored, so that half a file is never
 * imported.
 */
export async function storeImport(
  context: Context,
  kind: ImportKind,
  file: File,
): Promise<ImportRow> {
  checkMayImport(context, kind);
  const { headings, rows, asJson } = await readTableFile(await partyOf(context), kind, file);
  const organizationId = organizationIdOf(context);
  const values = {
    organizationId,
    kind,
    headings,
    actorId: userOf(context).id,
    language: context.language,
    fileName: shownName(file.name) || kind,
    status: 'MATCHING' as const,
    samples: samplesOf(headings, rows.slice(0, ROWS_FOR_SAMPLES)),
    options: importOptions.parse({ columns: matchColumns(kind, headings) }),
    rows: 0,
    counts: countOutcomes([]),
  };
  const { id } = found(
    await context.transaction((tx) =>
      tx.db
        .insert(imports)
        .values({ ...values, ...created(tx) })
        .returning(),
    ),
  );
  try {
    for (const part of asJson()) {
      await context.transaction(({ db }) =>
        db.execute(sql`insert into ${importRows} (organization_id, import_id, number, cells)
        select ${organizationId}::uuid, ${id}::uuid, number, cells
        from jsonb_to_recordset(${part}::text::jsonb) each (number int, cells jsonb)`),
      );
    }
  } catch (error) {
    // Half a file would take up the organization's room for a week.
    await context.unrestricted(({ db }) => db.delete(imports).where(eq(imports.id, id)));
    throw error;
  }
  return found(
    await context.transaction(({ db }) =>
      db.update(imports).set({ rows: rows.length }).where(eq(imports.id, id)).returning(),
    ),
  );
}

/**
 * With options, this starts a preview. Without options, it starts the import that was previewed.
 */
export async function startPass(
  tx: Transaction,
  id: string,
  options?: ImportOptions,
): Promise<ImportRow> {
  const row = await lockImport(tx, id);
  checkMayImport(tx, row.kind);
  if (options ? ['IMPORTING', 'DONE'].includes(row.status) : row.status !== 'PREVIEWED')
    throw conflict(notNow);
  if (options) checkOptions(row.kind, row.headings, options);
  await tx.enqueue(row.rows > MOST_SHORT_ROWS ? RUN_LONG_IMPORTS : RUN_IMPORTS, id);
  const changes = {
    options,
    status: options ? ('PREVIEWING' as const) : ('IMPORTING' as const),
    pass: row.pass + 1,
    counts: countOutcomes([]),
    mailLimited: 0,
    // The language decides some of what is stored, so an import keeps that of its preview.
    language: options ? tx.language : row.language,
    updatedAt: tx.now,
  };
  return found(await tx.db.update(imports).set(changes).where(eq(imports.id, id)).returning());
}

/** Deletes the uploaded file and its results. The records that were imported from it stay. */
export async function deleteImport(tx: Transaction, id: string): Promise<void> {
  const { status } = await lockImport(tx, id);
  if (status === 'PREVIEWING' || status === 'IMPORTING') throw conflict(stillRunning);
  await tx.db.delete(imports).where(eq(imports.id, id));
}

export const RUN_IMPORTS = { name: 'run-imports' };

/** A longer import has a queue of its own, so that it holds up no short one. */
export const MOST_SHORT_ROWS = 2000;
export const RUN_LONG_IMPORTS = { name: 'run-long-imports' };

export async function* storedRows(
  context: Context,
  importId: string,
  where?: SQL,
): AsyncGenerator<typeof importRows.$inferSelect> {
  for (let last = 0, more = true; more;) {
    const rows = await context.transaction(({ db }) =>
      db
        .select()
        .from(importRows)
        .where(and(eq(importRows.importId, importId), gt(importRows.number, last), where))
        .orderBy(importRows.number)
        .limit(ROWS_AT_ONCE),
    );
    yield* rows;
    last = rows.at(-1)?.number ?? 0;
    more = rows.length === ROWS_AT_ONCE;
  }
}

export async function listImportRows(
  tx: Transaction,
  id: string,
  query: z.output<typeof importRowQuery>,
): Promise<Page<z.output<typeof importRow>>> {
  const { pass, options, kind } = await findImport(tx, id);
  // A row shows what it changed, and the user may have lost the right to see that.
  checkMayImport(tx, kind);
  const { number, cells, errors, outcome } = importRows;
  const where = and(
    eq(importRows.importId, id),
    eq(importRows.pass, pass),
    filter(outcome, query.outcome),
    matching(sql`fold(concat(${cells}::text, ${errors}::text))`, query.q),
  );
  const page = await listPage(tx, tx.db.select().from(importRows).where(where), {
    query,
    sorts: { row: number },
    id: number,
  });
  const shown = fieldsOf(kind).flatMap(([name]) => options.columns[name] ?? []);
  const items = page.items.map((row) => ({
    ...row,
    id: row.number,
    row: row.number,
    errors: row.errors ?? [],
    changes: row.changes ?? [],
    detail: shown
      .map((column) => row.cells[column] ?? '')
      .filter((cell) => cell !== '')
      .map((cell) => String(cell).slice(0, 60).toWellFormed())
      .join(' · '),
  }));
  return { ...page, items };
}

/** The rows as they came, each with its reasons, to be mended and imported. */
export async function refusedSheet(context: Context, id: string): Promise<Sheet> {
  const { headings, pass, fileName } = await context.transaction((tx) => findImport(tx, id));
  const reasons = headingOf('errors', context.language);
  // If the user uploaded an earlier file of refused rows, that file already has a column of
  // reasons.
  const kept = headings.flatMap((heading, column) => (heading === reasons ? [] : column));
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const { cells, errors } of storedRows(
      context,
      id,
      and(eq(importRows.pass, pass), eq(importRows.outcome, 'REFUSED')),
    ))
      yield [
        errors?.join(' | '),
        ...kept.map((column) => cells[column]),
        ...cells.slice(headings.length),
      ];
  }
  return {
    name: fileName,
    headings: [reasons, ...kept.map((column) => headings[column] ?? '')],
    rows: rows(),
  };
}

export const forgetImports: Job<null> = {
  name: 'forget-imports',
  schedule: '53 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(imports).where(lt(imports.createdAt, after(now, -KEPT_FOR)));
    }),
};
