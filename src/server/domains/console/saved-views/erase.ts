import { inArray } from 'drizzle-orm';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { type Identifier, mentionedIn } from '../../../platform/erasure/mentions';
import { savedViews } from '../../../schema/saved-views';

/** A view that searches for the person, or is named after them, has no use without them. */
export async function deleteSavedViews(tx: Transaction, identifiers: Identifier[]): Promise<void> {
  const views = await tx.db.select().from(savedViews).where(owned(tx, savedViews.organizationId));
  const ids = views
    .filter(({ name, query }) => {
      const text = [name, ...new URLSearchParams(query).values()].join(' ; ');
      return mentionedIn(text, identifiers).length > 0;
    })
    .map(({ id }) => id);
  await tx.db.delete(savedViews).where(inArray(savedViews.id, ids));
}
