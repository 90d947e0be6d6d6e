import { and, count, eq, gt, isNotNull, isNull, lt } from 'drizzle-orm';
import type { Launch } from '../../../../shared/console/home/schemas';
import type { Transaction } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { lastUnnamedProxy } from '../../../platform/http/unnamed-proxy';
import { countFailedJobs } from '../../../platform/jobs/inspect';
import { found } from '../../../platform/refusal';
import { cardTransactions, terminals } from '../../../schema/cards';
import { destinations } from '../../../schema/destinations';
import { documents } from '../../../schema/documents';
import { statements } from '../../../schema/ledger';
import { changedSinceApproval, listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { outbox } from '../../../schema/outbox';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { websites } from '../../../schema/websites';
import { takesPayments } from '../../../schema/usable-terminals';
import { rateWarnings } from '../../accounting/exchange-rates/warnings';
import { awaitsReversal } from '../../accounting/ledger/test-money';
import { isDue } from '../../accounting/statements/queries';
import { isDomainPending } from '../../channels/websites/queries';

/** The work that waits for an admin. Each count equals the total of the list that it links to. */
export async function getLaunch(tx: Transaction, caller: Caller): Promise<Launch> {
  const { db, now } = tx;
  const organizationsIn = (status: 'PENDING_APPROVAL' | 'APPROVED'): Promise<number> =>
    db.$count(organizations, eq(organizations.status, status));

  return {
    waiting: {
      organizationsToReview: await organizationsIn('PENDING_APPROVAL'),
      reviewsOverdue: await db.$count(organizations, lt(organizations.reviewDueAt, now)),
      changesToReview: await db.$count(organizations, isNotNull(organizations.pendingChange)),
      documentsToReview: await db.$count(documents, eq(documents.status, 'PENDING_APPROVAL')),
      listingsToReview: await db.$count(listings, eq(listings.status, 'PENDING_CONFIRMATION')),
      listingsToShow: await db.$count(listings, eq(listings.status, 'READY_FOR_MARKETPLACE')),
      listingsChanged: found(
        await db
          .select({ total: count() })
          .from(listings)
          .innerJoin(products, eq(products.id, listings.productId))
          .where(changedSinceApproval),
      ).total,
      domainsToApprove: await db.$count(websites, isDomainPending),
      destinationsToReview: await db.$count(
        destinations,
        eq(destinations.status, 'PENDING_APPROVAL'),
      ),
      reservationRequests: await db.$count(
        reservations,
        and(eq(reservations.status, 'PENDING_CONFIRMATION'), gt(reservations.expiresAt, now)),
      ),
      statementsToClose: await db.$count(statements, isDue(tx, 'CLOSE')),
      payoutsDue: await db.$count(statements, isDue(tx, 'PAY')),
      paymentTasks: await db.$count(cardTransactions, eq(cardTransactions.isTask, true)),
      testPayments: await db.$count(cardTransactions, awaitsReversal(tx)),
      mailFailed: await db.$count(outbox, eq(outbox.status, 'FAILED')),
      jobsFailed: await countFailedJobs(tx),
    },
    warnings: {
      unnamedProxy: caller.unnamedProxy ?? (await lastUnnamedProxy(tx)) ?? null,
      rates: await rateWarnings(tx),
    },
    setup: [
      { step: 'mail', done: tx.providers.mail !== null },
      { step: 'database', done: tx.settings.engine === 'postgres' },
      { step: 'firstOrganization', done: (await organizationsIn('APPROVED')) > 0 },
      {
        step: 'terminal',
        done:
          (await db.$count(
            terminals,
            and(isNull(terminals.organizationId), eq(terminals.mode, 'LIVE'), takesPayments(tx)),
          )) > 0,
      },
      {
        step: 'marketplace',
        done:
          (await db.$count(
            websites,
            and(isNull(websites.organizationId), eq(websites.status, 'PUBLISHED')),
          )) > 0,
      },
    ],
  };
}
