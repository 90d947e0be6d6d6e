import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  GuestReview,
  GuestReviewQuery,
} from '../../../../shared/channels/guest-reviews/schemas';
import { guestReviewStates } from '../../../../shared/channels/guest-reviews/states';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { type GuestReviewRow, guestReviews } from '../../../schema/guest-reviews';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';

type Selected = { row: GuestReviewRow } & Pick<
  GuestReview,
  'organization' | 'product' | 'reservation'
>;

function selectReviews(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: guestReviews,
      organization: { id: organizations.id, name: organizations.name },
      product: { id: products.id, name: products.name },
      reservation: { id: reservations.id, reference: reservations.reference },
    })
    .from(guestReviews)
    .innerJoin(organizations, eq(organizations.id, guestReviews.organizationId))
    .innerJoin(products, eq(products.id, guestReviews.productId))
    .innerJoin(reservations, eq(reservations.id, guestReviews.reservationId))
    .where(and(owned(tx, guestReviews.organizationId), where));
}

/** An answer is hidden and shown as a review is. One that is hidden can be shown again even after its supplier removed it. */
function answerActionsOf(tx: Transaction, row: GuestReviewRow): GuestReview['answerActions'] {
  if (!row.answer && !row.answerHiddenReason) return [];
  const status = row.answerHiddenReason ? 'HIDDEN' : 'SHOWN';
  return withActions(tx, 'GuestReview', guestReviewStates, { status }).actions;
}

function present(tx: Transaction, { row, ...others }: Selected): GuestReview {
  return {
    ...withActions(tx, 'GuestReview', guestReviewStates, row),
    ...others,
    answerActions: answerActionsOf(tx, row),
  };
}

export async function listGuestReviews(
  tx: Transaction,
  query: GuestReviewQuery,
): Promise<Page<GuestReview>> {
  const { author, text, answer } = guestReviews;
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${reservations.reference}, ${products.name}, ${author}, ${text}, ${answer}))`,
      query.q,
    ),
    filter(guestReviews.organizationId, query.organizationId),
    filter(guestReviews.productId, query.productId),
    filter(guestReviews.rating, query.rating && Number(query.rating)),
    filter(guestReviews.status, query.status),
    filter(guestReviews.onMarketplace, query.onMarketplace),
    filter(sql`(${answer} is null and ${guestReviews.erasedAt} is null)`, query.unanswered),
  );
  const { items, total } = await listPage(tx, selectReviews(tx, where), {
    query,
    sorts: { createdAt: guestReviews.createdAt, rating: guestReviews.rating },
    id: guestReviews.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getGuestReview(tx: Transaction, id: string): Promise<GuestReview> {
  return present(tx, found(await selectReviews(tx, eq(guestReviews.id, id))));
}
