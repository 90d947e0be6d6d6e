import { inArray } from 'drizzle-orm';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { mentionedIn, type Person } from '../../../platform/erasure/mentions';
import { reviewReasons } from '../../../schema/review-desk';

/** Deletes the saved reasons that have the person's address. A manager's erasure leaves the platform's texts. */
export async function eraseSavedReasons(tx: Transaction, { address }: Person): Promise<void> {
  if (organizationIdOf(tx)) return;
  const ids = (await tx.db.select().from(reviewReasons))
    .filter(({ text }) => mentionedIn(text, [address]).length > 0)
    .map(({ id }) => id);
  await tx.db.delete(reviewReasons).where(inArray(reviewReasons.id, ids));
}
