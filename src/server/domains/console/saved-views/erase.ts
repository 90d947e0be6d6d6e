import { inArray } from 'drizzle-orm';
import type { Mention } from '../../../../shared/channels/contacts/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { type Identifier, mentionedIn, type Person } from '../../../platform/erasure/mentions';
import { savedViews } from '../../../schema/saved-views';

/** A view with the person's address has no use without them. Returns the views that have only a name or a number. */
export async function deleteSavedViews(tx: Transaction, person: Person): Promise<Mention[]> {
  const views = await tx.db.select().from(savedViews).where(owned(tx, savedViews.organizationId));
  const having = (identifiers: Identifier[]): typeof views =>
    views.filter(({ name, query }) => {
      const text = [name, ...new URLSearchParams(query).values()].join(' ; ');
      return mentionedIn(text, identifiers).length > 0;
    });
  const ids = having([person.address]).map(({ id }) => id);
  await tx.db.delete(savedViews).where(inArray(savedViews.id, ids));
  return having(person.identifiers)
    .filter(
      (view) =>
        !ids.includes(view.id) && person.organizationIds.some((id) => id === view.organizationId),
    )
    .map(({ id, name }) => ({ kind: 'SAVED_VIEW', id, name, link: null }));
}
