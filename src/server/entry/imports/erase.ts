import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { RawCell } from '../../../shared/console/imports/read-value';
import { fixedMessage } from '../../../shared/message';
import { fold } from '../../../shared/text';
import { organizationIdOf, owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { conflict } from '../../platform/refusal';
import { type ImportRow, importRows, imports } from '../../schema/imports';
import { ROWS_FOR_SAMPLES, samplesOf } from './stored';
import {
  ERASED,
  type Identifier,
  mayMention,
  mentionedIn,
  withoutMentions,
} from '../../platform/erasure/mentions';

/** Takes a person out of the files that were uploaded for import. Each row keeps its number and its outcome. */

const stillRunning = fixedMessage('import_running', {
  en: 'An import with this person in it is running. Please try again when it has ended.',
  tr: 'Bu kişiyi içeren bir aktarım sürüyor. Lütfen bittikten sonra yeniden deneyin.',
});
const rowErased = fixedMessage('row_erased', {
  en: 'The person in this row has been erased',
  tr: 'Bu satırdaki kişinin verileri silindi',
});

interface Person {
  identifiers: Identifier[];
  /** What a row would call their records: their bookings' references, and the websites of their contacts. */
  recordNames: string[];
}

type StoredRow = typeof importRows.$inferSelect;

/** The row's cells, and the values that were given for the columns that the file lacks. */
function valuesOf({ options }: ImportRow, { cells }: StoredRow): string[] {
  return [...cells, ...Object.values(options.fixed)].map((cell) => String(cell ?? ''));
}

/** What the row says of its own person, leaving out notes. */
function contactIn({ options }: ImportRow, { cells }: StoredRow): string {
  return ['name', 'email', 'phone']
    .map((field) => String(cells[options.columns[field] ?? -1] ?? '') || options.fixed[field])
    .join(' ; ');
}

function isTheirs(run: ImportRow, row: StoredRow, person: Person, isOwnImport: boolean): boolean {
  const values = valuesOf(run, row);
  const contact = contactIn(run, row);
  // The columns may not be matched yet, so any cell that is nothing but their name, address or number counts too.
  const bareMentions = values.filter(
    (value) => withoutMentions(value.trim(), person.identifiers) === ERASED,
  );
  const hasAddress = contact.includes('@');
  const found = mentionedIn(
    [contact, ...(hasAddress ? [] : bareMentions)].join(' ; '),
    person.identifiers,
  );
  const has = (kind: Identifier['kind']): boolean => found.some((each) => each.kind === kind);
  const namesTheirRecord = values.some((value) => person.recordNames.includes(fold(value.trim())));
  if (!isOwnImport && !namesTheirRecord) return false;
  if (has('email')) return true;
  const isTheirBooking = run.kind === 'bookings' && namesTheirRecord;
  return has('name') && (isTheirBooking || (has('phone') && !hasAddress));
}

/** Someone else's row loses its mentions of the person, except for a name or number that the two share. */
function withoutPerson(run: ImportRow, row: StoredRow, identifiers: Identifier[]): StoredRow {
  const shared = mentionedIn(contactIn(run, row), identifiers);
  const theirsAlone = identifiers.filter((each) => !shared.includes(each));
  const erase = (cell: RawCell): RawCell =>
    mentionedIn(String(cell), theirsAlone).length > 0
      ? withoutMentions(String(cell), theirsAlone)
      : cell;
  return {
    ...row,
    cells: row.cells.map(erase),
    errors: row.errors?.map((error) => withoutMentions(error, theirsAlone)) ?? null,
  };
}

async function eraseFromImport(tx: Transaction, id: string, person: Person): Promise<void> {
  const { identifiers } = person;
  const [run] = await tx.db.select().from(imports).where(eq(imports.id, id)).for('no key update');
  if (!run) return;
  const organizationId = organizationIdOf(tx);
  const isOwnImport = !organizationId || run.organizationId === organizationId;
  const erase = (text: string): string => (isOwnImport ? withoutMentions(text, identifiers) : text);
  const fixed = Object.fromEntries(
    Object.entries(run.options.fixed).map(([field, value]) => [field, erase(value)]),
  );
  const isInEveryRow = !isDeepStrictEqual(fixed, run.options.fixed);
  const isInImport = eq(importRows.importId, id);
  const rows = await tx.db
    .select()
    .from(importRows)
    .where(
      and(
        isInImport,
        isInEveryRow ? undefined : mayMention(sql`${importRows.cells}::text`, identifiers),
      ),
    );

  const changed = rows.flatMap((row): StoredRow[] => {
    if (isTheirs(run, row, person, isOwnImport)) {
      const errors = row.outcome === 'REFUSED' ? [rowErased.text(run.language)] : null;
      return [{ ...row, cells: [], errors }];
    }
    const erased = isOwnImport ? withoutPerson(run, row, identifiers) : row;
    return isDeepStrictEqual(erased, row) ? [] : [erased];
  });
  // A running import has its rows in memory, and would write the person back.
  if (changed.length > 0 && ['PREVIEWING', 'IMPORTING'].includes(run.status))
    throw conflict(stillRunning);
  for (const { number, cells, errors } of changed)
    await tx.db
      .update(importRows)
      .set({ cells, errors })
      .where(and(isInImport, eq(importRows.number, number)));

  const first = await tx.db
    .select()
    .from(importRows)
    .where(isInImport)
    .orderBy(importRows.number)
    .limit(ROWS_FOR_SAMPLES);
  const isBlanked = (number: number): boolean =>
    changed.some((row) => row.number === number && row.cells.length === 0);
  await tx.db
    .update(imports)
    .set({
      fileName: erase(run.fileName),
      headings: run.headings.map(erase),
      samples: changed.length > 0 ? samplesOf(run.headings, first) : run.samples,
      options: { ...run.options, fixed },
      questions: run.questions.map((question) =>
        isBlanked(question.row) ? { ...question, example: ERASED } : question,
      ),
    })
    .where(eq(imports.id, id));
}

/** For a manager, an admin's import loses only the rows that are about the organization's own records. */
export async function eraseFromImports(tx: Transaction, person: Person): Promise<void> {
  const { identifiers } = person;
  const isOwned = owned(tx, imports.organizationId);
  const isPlatforms = and(
    isNull(imports.organizationId),
    inArray(imports.kind, ['bookings', 'subscribers']),
  );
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
          sql`exists (select from ${importRows} where import_id = imports.id and ${mayMention(sql`cells::text`, identifiers)})`,
        ),
      ),
    )
    .orderBy(imports.id);
  const recordNames = person.recordNames.map(fold);
  for (const { id } of runs) await eraseFromImport(tx, id, { identifiers, recordNames });
}
