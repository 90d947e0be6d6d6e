import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Mention } from '../../../shared/channels/contacts/schemas';
import type { RawCell } from '../../../shared/console/imports/read-value';
import { fixedMessage } from '../../../shared/message';
import { organizationIdOf, owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { conflict } from '../../platform/refusal';
import { importRows, imports } from '../../schema/imports';
import { ERASED, mayMention, mentionedIn, withoutMentions } from '../../platform/erasure/mentions';
import { ROWS_FOR_SAMPLES, samplesOf } from './stored';
import {
  hasTheirAddress,
  hasTheirDetails,
  hasTheirName,
  type ImportedPerson,
  namesTheirRecord,
  type Row,
  rowOf,
  TRAVELLER_KINDS,
} from './their-rows';

/** Takes a person out of the files that were uploaded for import. Each row keeps its number and its outcome. */

const stillRunning = fixedMessage('import_running', {
  en: 'An import with this person in it is running. Please try again when it has ended.',
  tr: 'Bu kişiyi içeren bir aktarım sürüyor. Lütfen bittikten sonra yeniden deneyin.',
});
const rowErased = fixedMessage('row_erased', {
  en: 'The person in this row has been erased',
  tr: 'Bu satırdaki kişinin verileri silindi',
});

type StoredRow = typeof importRows.$inferSelect;

const ROW_TEXT = sql`concat(cells::text, changes::text)`;

/** Someone else's row loses the person's address and nothing more. */
function withoutAddress(row: StoredRow, { address }: ImportedPerson): StoredRow {
  const erase = (cell: RawCell): RawCell =>
    typeof cell === 'string' ? withoutMentions(cell, [address]) : cell;
  return {
    ...row,
    cells: row.cells.map(erase),
    errors: row.errors?.map((error) => withoutMentions(error, [address])) ?? null,
    changes: mentionedIn(JSON.stringify(row.changes), [address]).length > 0 ? null : row.changes,
  };
}

/** Returns the import if it may still mention the person. */
async function eraseFromImport(
  tx: Transaction,
  id: string,
  person: ImportedPerson,
): Promise<Mention[]> {
  const { identifiers } = person;
  const [run] = await tx.db.select().from(imports).where(eq(imports.id, id)).for('no key update');
  if (!run) return [];
  const organizationId = organizationIdOf(tx);
  const isOwnImport = !organizationId || run.organizationId === organizationId;
  const heldThem = !run.organizationId || person.organizationIds.includes(run.organizationId);
  const isTheirs = (row: Row): boolean =>
    TRAVELLER_KINDS.includes(run.kind) &&
    (isOwnImport || namesTheirRecord(row, person)) &&
    (hasTheirAddress(row, person) || (heldThem && hasTheirDetails(row, person)));
  const mentions = (text: string): boolean => mentionedIn(text, identifiers).length > 0;

  const isInEveryRow = Object.values(run.options.fixed).some(mentions);
  const isInImport = eq(importRows.importId, id);
  const rows = await tx.db
    .select()
    .from(importRows)
    .where(and(isInImport, isInEveryRow ? undefined : mayMention(ROW_TEXT, identifiers)));

  const erased = rows.map((stored): StoredRow => {
    // A row's changes quote the stored record, which may be the person's even if the row is not.
    const quotesThem = stored.changes?.some(({ before, after }) => mentions(`${before} ${after}`));
    const row = quotesThem && heldThem ? { ...stored, changes: null } : stored;
    if (!isTheirs(rowOf(row.cells, run.options)))
      return isOwnImport ? withoutAddress(row, person) : row;
    const errors = row.outcome === 'REFUSED' ? [rowErased.text(run.language)] : null;
    return { ...row, cells: [], errors, changes: null };
  });
  const changed = erased.filter((row, index) => !isDeepStrictEqual(row, rows[index]));
  // A running import has its rows in memory, and would write the person back.
  if (changed.length > 0 && ['PREVIEWING', 'IMPORTING'].includes(run.status))
    throw conflict(stillRunning);
  for (const { number, cells, errors, changes } of changed)
    await tx.db
      .update(importRows)
      .set({ cells, errors, changes })
      .where(and(isInImport, eq(importRows.number, number)));

  const first = await tx.db
    .select()
    .from(importRows)
    .where(isInImport)
    .orderBy(importRows.number)
    .limit(ROWS_FOR_SAMPLES);
  const blanked = new Set(
    erased.filter(({ cells }) => cells.length === 0).map(({ number }) => number),
  );
  // A file that has only their rows is their own record, with its name and its fixed values.
  const erasable = blanked.size > 0 && blanked.size === run.rows ? identifiers : [person.address];
  const erase = (text: string): string => (isOwnImport ? withoutMentions(text, erasable) : text);
  const fileName = erase(run.fileName);
  const fixed = Object.fromEntries(
    Object.entries(run.options.fixed).map(([field, value]) => [field, erase(value)]),
  );
  // In a file without headings, the first person's row was taken for them.
  const headings = isTheirs(rowOf(run.headings, { columns: {}, fixed: {} }))
    ? run.headings.map(() => ERASED)
    : run.headings.map(erase);
  await tx.db
    .update(imports)
    .set({
      fileName,
      headings,
      samples: changed.length > 0 ? samplesOf(run.headings, first) : run.samples,
      options: { ...run.options, fixed },
      questions: run.questions.map((question) =>
        blanked.has(question.row) ? { ...question, example: ERASED } : question,
      ),
    })
    .where(eq(imports.id, id));

  const isLeft = [[fileName], headings, ...erased.map(({ cells }) => cells)]
    .map((cells) => rowOf(cells, { columns: {}, fixed }))
    .some((row) => row.values.some(mentions) || hasTheirName(row, person));
  if (!isLeft || !isOwnImport || !heldThem) return [];
  const link = tx.actor.kind === 'user' && run.actorId === tx.actor.id ? `/imports/${id}` : null;
  return [{ kind: 'IMPORT', id, name: fileName, link }];
}

/**
 * Returns the imports that may still mention the person. For a manager, an admin's import loses only
 * the rows that are about the organization's own records.
 */
export async function eraseFromImports(
  tx: Transaction,
  person: ImportedPerson,
): Promise<Mention[]> {
  const { identifiers } = person;
  const isOwned = owned(tx, imports.organizationId);
  const isPlatforms = and(isNull(imports.organizationId), inArray(imports.kind, TRAVELLER_KINDS));
  const runs = await tx.db
    .select({ id: imports.id })
    .from(imports)
    .where(
      and(
        isOwned && or(isOwned, isPlatforms),
        or(
          mayMention(
            sql`concat_ws(' ', ${imports.fileName}, ${imports.headings}, ${imports.options})`,
            identifiers,
          ),
          sql`exists (select from ${importRows} where import_id = imports.id and ${mayMention(ROW_TEXT, identifiers)})`,
        ),
      ),
    )
    .orderBy(imports.id);
  const left: Mention[] = [];
  for (const { id } of runs) left.push(...(await eraseFromImport(tx, id, person)));
  return left;
}
