import { type Page, wholePage, type WordedFinding } from '../../shared/api';
import type { Context, Transaction } from './context';
import { findingsIn, worded } from './refusal';

export interface BulkResult {
  id: string;
  ok: boolean;
  errors: WordedFinding[];
}

/** Gives each item a transaction of its own, so that one refusal stops no other. */
export async function forEachItem<Item extends { id: string }>(
  context: Context,
  items: Item[],
  work: (tx: Transaction, item: Item) => Promise<unknown>,
): Promise<Page<BulkResult>> {
  const results: BulkResult[] = [];
  for (const item of items) {
    const faults = await context.transaction((tx) => work(tx, item)).then(() => [], findingsIn);
    results.push({
      id: item.id,
      ok: faults.length === 0,
      errors: faults.map((fault) => worded(fault, context.language)),
    });
  }
  return wholePage(results);
}
