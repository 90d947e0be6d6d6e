import { eq } from 'drizzle-orm';
import type { ContentInput } from '../../../../shared/content/schemas';
import type { BookingRules } from '../../../../shared/offer/products/booking-rules';
import { productContent } from '../../../../shared/offer/products/content';
import type { Guide } from '../../../../shared/offer/products/guides';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { checkVersion, found } from '../../../platform/refusal';
import { products, type ProductRow } from '../../../schema/products';
import { aboutProduct, lockProduct } from './record';

type Changes = Partial<typeof products.$inferInsert>;

interface SectionEdit {
  /** Checks the input, writes the section's own tables, and gives the product's changed columns. */
  store: (row: ProductRow) => Changes | Promise<Changes>;
  snapshot: (row: ProductRow) => Snapshot | Promise<Snapshot>;
}

/** Each section of the editor saves by itself, and all count in the product's one version. */
export async function editSection(
  tx: Transaction,
  id: string,
  sent: { version: number },
  { store, snapshot }: SectionEdit,
): Promise<void> {
  const row = await lockProduct(tx, id);
  checkVersion(row, sent);
  const before = await snapshot(row);
  const changes = { ...(await store(row)), ...edited(tx, row) };
  const changed = found(
    await tx.db.update(products).set(changes).where(eq(products.id, id)).returning(),
  );
  await recordHistory(tx, aboutProduct(row), {
    action: 'update',
    before,
    after: await snapshot(changed),
  });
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
    snapshot: ({ confirmation, cancellationPolicy, minParty, maxParty, questions }) => ({
      confirmation,
      cancellationPolicy,
      minParty,
      maxParty,
      questions,
    }),
  });
}
