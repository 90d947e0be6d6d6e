import { and, eq, gt, inArray, lt, lte, sql, type SQL } from 'drizzle-orm';
import { after, MINUTE } from '../../../shared/dates';
import type { ImportKind } from '../../../shared/console/imports/kinds';
import type { ImportQuestion, RowOutcome } from '../../../shared/console/imports/schemas';
import { actorFor } from '../../domains/identity/accounts/users';
import { keyActor, type UserActor } from '../../platform/actor';
import type { Context, Job, Transaction } from '../../platform/context';
import { isUnavailable } from '../../platform/db/errors';
import { rowsOf } from '../../platform/db/rows';
import { forbidden, found, Refusal } from '../../platform/refusal';
import type { RawRow } from '../../platform/sheets/read-limits';
import { users } from '../../schema/accounts';
import { type ImportRow, importRows, imports } from '../../schema/imports';
import { apiKeys } from '../../schema/partners';
import type { RowResult } from './importer';
import { importPlan, type Journal, previewPlan } from './passes';
import { checkMayImport, countOutcomes, type ImportPlan, planImport, reasonsOf } from './run';
import { MOST_SHORT_ROWS, ROWS_AT_ONCE, RUN_IMPORTS, RUN_LONG_IMPORTS, storedRows } from './stored';

/** If an import has recorded nothing for this long, the process that ran it has died. */
const STALLED_AFTER = 2 * MINUTE;

const isUnderWay = inArray(imports.status, ['PREVIEWING', 'IMPORTING']);

/** The user who started the import, with the permissions that the user has now. */
async function authorOf(tx: Transaction, { actorId }: ImportRow): Promise<UserActor | undefined> {
  const [user] = await tx.db
    .select()
    .from(users)
    .where(and(eq(users.id, actorId), eq(users.status, 'ACTIVE')));
  const [key] = await tx.db.select().from(apiKeys).where(eq(apiKeys.id, actorId));
  return user ? actorFor(user) : key && keyActor(key, { ...key, role: 'client' });
}

/** Such a row needs no correction. It can be imported once the daily allowance has been reset. */
function isMailLimited({ faults }: RowResult): boolean {
  return faults.length > 0 && faults.every(({ message }) => message.code === 'mail_limit');
}

/**
 * A batch's work and its results are one transaction, under the import's lock. So each row is applied
 * once, whatever crashes, and however many processes take the import up.
 */
function journalOf({ id, kind, pass, organizationId }: ImportRow): Journal {
  const isIt = eq(imports.id, id);
  return {
    async open(tx, rows) {
      const [current] = await tx.db
        .select({ id: imports.id })
        .from(imports)
        .where(and(isIt, eq(imports.pass, pass), isUnderWay))
        .for('no key update');
      if (!current) return undefined;
      // This statement and the insert below look up each row by its key, even while the planner's
      // statistics say that this import has no rows.
      const numbers = `{${rows.map(({ number }) => number).join()}}`;
      const recorded = await rowsOf<
        Pick<typeof importRows.$inferSelect, 'number' | 'pass' | 'changes'> & {
          outcome: RowOutcome;
        }
      >(
        tx.db,
        sql`select stored.* from unnest(${numbers}::int[]) wanted, lateral (
          select number, pass, outcome, changes from ${importRows}
          where import_id = ${id} and number = wanted offset 0) stored`,
      );
      const ofPass = (wanted: number): typeof recorded =>
        recorded.filter((row) => row.pass === wanted);
      return {
        done: new Set(ofPass(pass).map(({ number }) => number)),
        previewed: new Map(ofPass(pass - 1).map((row) => [row.number, row])),
      };
    },

    async record(tx, results) {
      const stored = results.map((result) => ({
        number: result.number,
        outcome: result.outcome,
        errors: reasonsOf(kind, result, tx.language),
        changes: result.changes ?? [],
      }));
      await tx.db
        .execute(sql`insert into ${importRows} (organization_id, import_id, number, cells, pass, outcome, errors, changes)
        select ${organizationId}::uuid, ${id}::uuid, number, '[]', ${pass}::int, outcome, errors, changes
        from jsonb_to_recordset(${JSON.stringify(stored)}::text::jsonb) result (number int, outcome text, errors jsonb, changes jsonb)
        on conflict (import_id, number) do update
        set pass = excluded.pass, outcome = excluded.outcome, errors = excluded.errors, changes = excluded.changes`);
      const current = found(await tx.db.select().from(imports).where(isIt));
      await tx.db
        .update(imports)
        .set({
          counts: countOutcomes(results, current.counts),
          mailLimited: current.mailLimited + results.filter(isMailLimited).length,
          updatedAt: tx.now,
        })
        .where(isIt);
    },
  };
}

/** The cells are needed only until the plan is made, so their memory is free during the batches. */
async function planOf<Kind extends ImportKind>(
  context: Context,
  { id, kind, headings, options }: ImportRow & { kind: Kind },
): Promise<ImportPlan<Kind>> {
  const rows: RawRow[] = [];
  for await (const { number, cells } of storedRows(context, id)) rows.push({ number, cells });
  return planImport<Kind>(context, kind, { headings, rows }, options);
}

async function work<Kind extends ImportKind>(
  context: Context,
  run: ImportRow & { kind: Kind },
): Promise<ImportQuestion[]> {
  const { kind, status } = run;
  checkMayImport(context, kind);
  const plan = await planOf(context, run);
  const journal = journalOf(run);
  for (let start = 0; start < plan.refused.length; start += ROWS_AT_ONCE)
    await context.transaction(async (tx) => {
      const results = plan.refused.slice(start, start + ROWS_AT_ONCE);
      const progress = await journal.open(tx, results);
      if (progress)
        await journal.record(
          tx,
          results.filter(({ number }) => !progress.done.has(number)),
        );
    });
  await (status === 'PREVIEWING' ? previewPlan : importPlan)(context, plan, journal);
  return plan.questions;
}

async function takeUp(context: Context, run: ImportRow): Promise<void> {
  const end = (changes: Partial<ImportRow>): Promise<unknown> =>
    context.transaction(({ db }) =>
      db
        .update(imports)
        .set(changes)
        .where(and(eq(imports.id, run.id), eq(imports.pass, run.pass), isUnderWay)),
    );
  const author = await context.unrestricted((tx) => authorOf(tx, run));
  try {
    if (!author) throw forbidden();
    await end({
      questions: await work(context.as(author, run.language), run),
      status: run.status === 'PREVIEWING' ? 'PREVIEWED' : 'DONE',
    });
  } catch (error) {
    // An import that lost its database is not marked as failed. It continues when the database is
    // back.
    if (!isUnavailable(error)) await end({ status: 'FAILED' });
    if (!(error instanceof Refusal)) throw error;
  }
}

/**
 * Runs the import with this id. On its schedule, the job resumes the stalled imports that belong in
 * its queue, short or long.
 */
function importJob(queue: { name: string }, isItsLength: SQL): Job<string | null> {
  return {
    ...queue,
    schedule: '* * * * *',
    async run(context, id) {
      const runs = await context.transaction(({ db, now }) => {
        const isStalled = and(isItsLength, lt(imports.updatedAt, after(now, -STALLED_AFTER)));
        return db
          .select()
          .from(imports)
          .where(and(isUnderWay, id ? eq(imports.id, id) : isStalled));
      });
      for (const run of runs) await takeUp(context, run);
    },
  };
}

export const runImports = importJob(RUN_IMPORTS, lte(imports.rows, MOST_SHORT_ROWS));
export const runLongImports = importJob(RUN_LONG_IMPORTS, gt(imports.rows, MOST_SHORT_ROWS));
