import type { ContentInput } from '../../../../shared/content/schemas';
import {
  bookingRuleFields,
  type BookingRules,
} from '../../../../shared/offer/products/booking-rules';
import { productContent } from '../../../../shared/offer/products/content';
import type { Guide } from '../../../../shared/offer/products/guides';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { fieldsIn, updateRecord } from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { products, type ProductRow } from '../../../schema/products';
import { productKind } from './edit-product';

type Changes = Partial<typeof products.$inferInsert>;

interface SectionEdit {
  /** Checks the input, writes the section's own tables, and gives the product's changed columns. */
  store: (row: ProductRow) => Changes | Promise<Changes>;
  snapshot: (row: ProductRow) => Snapshot | Promise<Snapshot>;
}

/** Each section of the editor is saved separately, and each save raises the product's version. */
export async function editSection(
  tx: Transaction,
  id: string,
  sent: { version: number },
  { store, snapshot }: SectionEdit,
): Promise<void> {
  await updateRecord(
    tx,
    { ...productKind, snapshot: (_tx, row) => snapshot(row) },
    id,
    sent,
    store,
  );
}

export function updateContent(
  tx: Transaction,
  id: string,
  input: ContentInput<typeof productContent> & { version: number },
): Promise<void> {
  return editSection(tx, id, input, {
    store: (row) => contentToStore(productContent, input, row),
    snapshot: contentSnapshot,
  });
}

export function updateGuides(
  tx: Transaction,
  id: string,
  input: { guides: Guide[]; version: number },
): Promise<void> {
  return editSection(tx, id, input, { store: () => input, snapshot: ({ guides }) => ({ guides }) });
}

/** Reservations keep the cancellation policy that they were made under. */
export function updateBookingRules(
  tx: Transaction,
  id: string,
  input: BookingRules & { version: number },
): Promise<void> {
  return editSection(tx, id, input, {
    store: () => input,
    snapshot: (row) => fieldsIn(bookingRuleFields, row),
  });
}
