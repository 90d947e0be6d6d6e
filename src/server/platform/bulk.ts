import { type Page, wholePage, type WordedFinding } from '../../shared/api';
import type { Context, Transaction } from './context';
import { findingsIn, worded } from './refusal';

export interface BulkResult {
  id: string;
  ok: boolean;
  errors: WordedFinding[];
}

/**
 * Runs each item in its own transaction, so that a refusal of one item does not stop the others.
 */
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
