import { sql } from 'drizzle-orm';
import type { ImportKind } from '../../../shared/console/imports/kinds';
import type { ImportOptions } from '../../../shared/console/imports/schemas';
import { spendUpTo, type Spent, spentBy } from '../../domains/messaging/allowances/preview';
import type { Transaction } from '../../platform/context';
import type { Importer, Pass, ReadRow, RowResult } from './importer';
import { overlaps, type ResourceClaim } from '../../../shared/offer/resources/fleet';

/**
 * A preview really applies the rows. It rolls each batch back, because one transaction over a whole
 * file would keep seats locked, and the embedded database busy, for minutes. So that a batch still
 * meets all that the import's earlier batches would have left, the preview carries over:
 * - the earlier rows that wrote what the batch reads, which it applies again
 * - what earlier rows took of seats and of a SaaS package's limit
 * - what they spent of the mail allowance and of storage
 */

interface TriedBatch {
  results: RowResult[];
  /** By this batch and all before it. */
  spent: Spent;
}

export class Preview<Kind extends ImportKind> {
  readonly #importer: Importer<Kind>;
  readonly #pass: Pass;
  readonly #writers = new Map<string, ReadRow<Kind>[]>();
  /** The order in which the writers were applied. */
  readonly #turns = new Map<ReadRow<Kind>, number>();
  readonly #taken = new Map<string, number>();
  readonly #claimed: ResourceClaim[] = [];
  #spent: Spent = { bulk: 0, records: 0 };

  constructor(importer: Importer<Kind>, options: ImportOptions) {
    this.#importer = importer;
    this.#pass = {
      options,
      isPreview: true,
      takenEarlier: (of) => this.#taken.get(of) ?? 0,
      claimedEarlier: (span) => this.#claimed.filter((claim) => overlaps(claim, span)),
    };
  }

  /** The earlier rows whose writes these rows may read, and those that they may read in turn. */
  #neededBy(rows: ReadRow<Kind>[]): ReadRow<Kind>[] {
    const readsOf = this.#importer.readsOf ?? ((): string[] => []);
    const needed = new Set<ReadRow<Kind>>();
    const keys = new Set(rows.flatMap(readsOf));
    for (const key of keys)
      for (const writer of this.#writers.get(key) ?? []) {
        needed.add(writer);
        for (const read of readsOf(writer)) keys.add(read);
      }
    return [...needed].sort((a, b) => (this.#turns.get(a) ?? 0) - (this.#turns.get(b) ?? 0));
  }

  async try(tx: Transaction, rows: ReadRow<Kind>[]): Promise<TriedBatch> {
    const stored = await spentBy(tx);
    await tx.db.execute(sql`savepoint preview`);
    const needed = this.#neededBy(rows);
    if (needed.length > 0)
      await this.#importer.apply(tx, needed, { ...this.#pass, isReplay: true });
    await spendUpTo(tx, {
      bulk: stored.bulk + this.#spent.bulk,
      records: stored.records + this.#spent.records,
    });

    const results = await this.#importer.apply(tx, rows, this.#pass);
    const { bulk, records } = await spentBy(tx);
    await tx.db.execute(sql`rollback to preview`);
    return { results, spent: { bulk: bulk - stored.bulk, records: records - stored.records } };
  }

  /** Call this after the batch's transaction has ended, since a deadlock runs a transaction twice. */
  carryOver(rows: ReadRow<Kind>[], { results, spent }: TriedBatch): void {
    this.#spent = spent;
    const resultOf = new Map(results.map((result) => [result.number, result]));
    for (const row of rows) {
      const { wrote = [], took = [], claimed = [] } = resultOf.get(row.number) ?? {};
      this.#claimed.push(...claimed);
      for (const { of, amount } of took) this.#taken.set(of, (this.#taken.get(of) ?? 0) + amount);
      if (wrote.length > 0) this.#turns.set(row, this.#turns.size);
      for (const key of new Set(wrote)) {
        const writers = this.#writers.get(key) ?? [];
        writers.push(row);
        this.#writers.set(key, writers);
      }
    }
  }
}
