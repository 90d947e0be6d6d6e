import type { Transaction } from './context';

/** The columns that every new record starts with. */
export function created({ now }: Transaction): { createdAt: Date; updatedAt: Date } {
  return { createdAt: now, updatedAt: now };
}

/** The columns that every edit of a locked row changes. */
export function edited(
  { now }: Transaction,
  row: { version: number },
): { version: number; updatedAt: Date } {
  return { version: row.version + 1, updatedAt: now };
}
