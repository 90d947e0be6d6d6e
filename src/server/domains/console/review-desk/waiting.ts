import { eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { DAYS_TO_REVIEW, type ReviewKind } from '../../../../shared/console/review-desk/rules';
import { destinations } from '../../../schema/destinations';
import { documents } from '../../../schema/documents';
import { listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';

/**
 * The queue is stored nowhere. It is read from each kind's own table, so a decision on any page
 * takes an item out. A record waits as one kind at a time: only an organization or a listing that
 * was approved can have a change, and neither goes back to its first review.
 */

interface Source {
  from: PgTable & { id: PgColumn };
  waits: SQL;
  submittedAt: PgColumn;
  organizationId: PgColumn;
  /** The record that has the item's name, if that is neither the record nor its organization. */
  productId?: PgColumn;
}

const OF_LISTINGS = {
  from: listings,
  organizationId: listings.organizationId,
  productId: listings.productId,
};

const SOURCES: Record<ReviewKind, Source> = {
  ORGANIZATION: {
    from: organizations,
    waits: eq(organizations.status, 'PENDING_APPROVAL'),
    submittedAt: organizations.submittedAt,
    organizationId: organizations.id,
  },
  DOCUMENT: {
    from: documents,
    waits: eq(documents.status, 'PENDING_APPROVAL'),
    submittedAt: documents.submittedAt,
    organizationId: documents.organizationId,
  },
  COMPANY_CHANGE: {
    from: organizations,
    waits: isNotNull(organizations.pendingChange),
    submittedAt: organizations.changeRequestedAt,
    organizationId: organizations.id,
  },
  LISTING: {
    ...OF_LISTINGS,
    waits: eq(listings.status, 'PENDING_CONFIRMATION'),
    submittedAt: listings.submittedAt,
  },
  EDIT: {
    ...OF_LISTINGS,
    waits: eq(listings.editStatus, 'WAITING'),
    submittedAt: listings.editedAt,
  },
  DESTINATION: {
    from: destinations,
    waits: eq(destinations.status, 'PENDING_APPROVAL'),
    submittedAt: destinations.submittedAt,
    organizationId: destinations.organizationId,
  },
};

function waitingOf(kind: ReviewKind): SQL {
  const { from, waits, submittedAt, organizationId, productId } = SOURCES[kind];
  const dueAt =
    kind === 'ORGANIZATION'
      ? organizations.reviewDueAt
      : sql`${submittedAt} + make_interval(hours => ${24 * DAYS_TO_REVIEW[kind]})`;
  // With literals, a prepared statement can use the partial indexes too.
  return sql`select ${kind}::text as kind, ${from.id} as id, ${organizationId} as organization_id,
      ${productId ?? sql`null::uuid`} as product_id, ${submittedAt} as submitted_at, ${dueAt} as due_at
    from ${from} where ${waits}`.inlineParams();
}

/** All that waits of one or more kinds, for a `from`. `waiting` has its columns. */
export function waitingAmong(kinds: readonly ReviewKind[]): SQL {
  return sql`(${sql.join(kinds.map(waitingOf), sql` union all `)}) waiting`;
}

export const waiting = {
  id: sql<string>`waiting.id`,
  kind: sql<ReviewKind>`waiting.kind`,
  organizationId: sql<string | null>`waiting.organization_id`,
  productId: sql<string | null>`waiting.product_id`,
  submittedAt: sql`waiting.submitted_at`.mapWith(listings.submittedAt),
  reviewDueAt: sql`waiting.due_at`.mapWith(listings.submittedAt),
};
