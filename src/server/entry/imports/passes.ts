import { isDeepStrictEqual } from 'node:util';
import { sql } from 'drizzle-orm';
import type { ImportKind } from '../../../shared/console/imports/kinds';
import type { RowChange, RowOutcome } from '../../../shared/console/imports/schemas';
import { fixedMessage } from '../../../shared/message';
import type { Context, Transaction } from '../../platform/context';
import { type ReadRow, refused, type RowResult } from './importer';
import { Preview } from './preview';
import { importerOf, type ImportPlan } from './run';

/** Goes through a plan's batches, each in a transaction of its own, to preview or to import them. */

const notAsPreviewed = fixedMessage('changed_since_preview', {
  en: 'The stored records have changed since the preview, and this row would now do something else. Import it again to see what.',
  tr: 'Kayıtlar önizlemeden sonra değişti ve bu satır artık başka bir işlem yapacaktı. Ne yapacağını görmek için satırı yeniden aktarın.',
});

/** What is known of a batch's rows when its turn comes. */
interface Progress {
  /** The rows that have their result already, from before a restart or from another process. */
  done: Set<number>;
  /** What the preview said of each row. `changes` is null where they were not kept. */
  previewed: Map<number, { outcome: RowOutcome; changes: RowChange[] | null }>;
}

/** Where a pass keeps its results. Both functions run in the batch's transaction. */
export interface Journal {
  /** Gives nothing if the pass must stop. */
  open: (tx: Transaction, rows: { number: number }[]) => Promise<Progress | undefined>;
  record: (tx: Transaction, results: RowResult[]) => Promise<void>;
}

async function eachBatch<Kind extends ImportKind, Outcome extends { results: RowResult[] }>(
  context: Context,
  { batches }: ImportPlan<Kind>,
  journal: Journal,
  work: (tx: Transaction, rows: ReadRow<Kind>[], progress: Progress) => Promise<Outcome>,
  afterwards?: (rows: ReadRow<Kind>[], outcome: Outcome) => void,
): Promise<void> {
  for (const rows of batches) {
    const outcome = await context.paced(() =>
      context.transaction(async (tx) => {
        const progress = await journal.open(tx, rows);
        if (!progress) return undefined;
        // A table outgrows its statistics during an import, and a plan made while it was small would read all of it for each row.
        await tx.db.execute(sql`set local enable_seqscan = off`);
        const worked = await work(tx, rows, progress);
        await journal.record(
          tx,
          worked.results.filter(({ number }) => !progress.done.has(number)),
        );
        return worked;
      }),
    );
    if (!outcome) return;
    afterwards?.(rows, outcome);
  }
}

/** A preview that is resumed tries its first batches again, to learn what they carry over. */
export function previewPlan<Kind extends ImportKind>(
  context: Context,
  plan: ImportPlan<Kind>,
  journal: Journal,
): Promise<void> {
  const preview = new Preview(importerOf(plan.kind), plan.options);
  return eachBatch(
    context,
    plan,
    journal,
    (tx, rows) => preview.try(tx, rows),
    (rows, tried) => preview.carryOver(rows, tried),
  );
}

/** A row that would write anything but what its preview showed is refused, and the rest are applied without it. */
async function applyAsPreviewed<Kind extends ImportKind>(
  tx: Transaction,
  plan: ImportPlan<Kind>,
  rows: ReadRow<Kind>[],
  previewed: Progress['previewed'],
): Promise<RowResult[]> {
  function isSurprise({ number, outcome, changes = [] }: RowResult): boolean {
    const shown = previewed.get(number);
    if (!shown || outcome === 'UNCHANGED' || outcome === 'REFUSED') return false;
    return outcome !== shown.outcome || !isDeepStrictEqual(changes, shown.changes ?? changes);
  }

  await tx.db.execute(sql`savepoint batch`);
  const pass = { options: plan.options, isPreview: false, takenEarlier: (): number => 0 };
  const results = await importerOf(plan.kind).apply(tx, rows, pass);
  const surprises = results.filter(isSurprise);
  if (surprises.length === 0) return results;

  await tx.db.execute(sql`rollback to batch`);
  const others = rows.filter((row) => !surprises.some(({ number }) => number === row.number));
  return [
    ...surprises.map((result) => ({
      ...refused(result, [{ message: notAsPreviewed }]),
      changes: result.changes,
    })),
    ...(await applyAsPreviewed(tx, plan, others, previewed)),
  ];
}

export function importPlan<Kind extends ImportKind>(
  context: Context,
  plan: ImportPlan<Kind>,
  journal: Journal,
): Promise<void> {
  return eachBatch(context, plan, journal, async (tx, rows, { done, previewed }) => {
    const left = rows.filter(({ number }) => !done.has(number));
    return { results: await applyAsPreviewed(tx, plan, left, previewed) };
  });
}
