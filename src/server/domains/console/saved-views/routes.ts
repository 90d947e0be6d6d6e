import { and, eq, type SQL } from 'drizzle-orm';
import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { savedView, savedViewInput } from '../../../../shared/console/saved-views/schemas';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { route } from '../../../platform/http/route';
import { alphabetical } from '../../../platform/lists';
import { conflict, found } from '../../../platform/refusal';
import { savedViews } from '../../../schema/saved-views';

const MOST_VIEWS = 20;

const tooManyViews = fixedMessage('too_many_views', {
  en: `You can keep ${MOST_VIEWS} views of a list. Delete one first.`,
  tr: `Bir liste için en fazla ${MOST_VIEWS} görünüm saklayabilirsiniz. Önce birini silin.`,
});

function isOwn(tx: Transaction, which: SQL): SQL | undefined {
  return and(eq(savedViews.userId, userOf(tx).id), which);
}

export const savedViewRoutes = [
  route({
    method: 'GET',
    path: '/saved-views',
    summary: 'List the user’s own saved views of a list',
    access: 'signedIn',
    query: savedViewInput.pick({ list: true }),
    reply: pageOf(savedView),
    run: async (tx, { query }) =>
      wholePage(
        await tx.db
          .select()
          .from(savedViews)
          .where(isOwn(tx, eq(savedViews.list, query.list)))
          .orderBy(alphabetical(savedViews.name)),
      ),
  }),
  route({
    method: 'POST',
    path: '/saved-views',
    summary: 'Save a list’s search, filters and sort under a name',
    access: 'signedIn',
    body: savedViewInput,
    reply: savedView,
    status: 201,
    async run(tx, { body }) {
      const rows = await tx.db
        .insert(savedViews)
        .values({ ...body, userId: userOf(tx).id, organizationId: organizationIdOf(tx) })
        .onConflictDoUpdate({
          target: [savedViews.userId, savedViews.list, savedViews.name],
          set: body,
        })
        .returning();
      if ((await tx.db.$count(savedViews, isOwn(tx, eq(savedViews.list, body.list)))) > MOST_VIEWS)
        throw conflict(tooManyViews);
      return found(rows);
    },
  }),
  route({
    method: 'DELETE',
    path: '/saved-views/:id',
    summary: 'Delete a saved view',
    access: 'signedIn',
    params: idParams,
    async run(tx, { params }) {
      found(
        await tx.db
          .delete(savedViews)
          .where(isOwn(tx, eq(savedViews.id, params.id)))
          .returning(),
      );
    },
  }),
];
