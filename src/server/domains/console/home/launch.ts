import { and, eq, gt, isNotNull, isNull, lt, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Launch } from '../../../../shared/console/home/schemas';
import type { Action, Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { lastUnnamedProxy } from '../../../platform/http/unnamed-proxy';
import { countFailedJobs } from '../../../platform/jobs/inspect';
import { cardTransactions, terminals } from '../../../schema/cards';
import { destinations } from '../../../schema/destinations';
import { documents } from '../../../schema/documents';
import { statements } from '../../../schema/ledger';
import { changedSinceApproval, listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { outbox } from '../../../schema/outbox';
import { reservations } from '../../../schema/reservations';
import { websites } from '../../../schema/websites';
import { takesPayments } from '../../../schema/usable-terminals';
import { rateWarnings } from '../../accounting/exchange-rates/warnings';
import { awaitsReversal } from '../../accounting/ledger/test-money';
import { isDue } from '../../accounting/statements/queries';
import { isDomainPending } from '../../channels/websites/queries';

async function setupSteps(tx: Transaction): Promise<Launch['setup']> {
  const has = async (table: PgTable, ...conditions: (SQL | undefined)[]): Promise<boolean> =>
    (await tx.db.$count(table, and(...conditions))) > 0;
  return [
    { step: 'mail', done: tx.providers.mail !== null },
    { step: 'database', done: tx.settings.engine === 'postgres' },
    {
      step: 'firstOrganization',
      done: await has(organizations, eq(organizations.status, 'APPROVED')),
    },
    {
      step: 'terminal',
      done: await has(
        terminals,
        isNull(terminals.organizationId),
        eq(terminals.mode, 'LIVE'),
        takesPayments(tx),
      ),
    },
    {
      step: 'marketplace',
      done: await has(websites, isNull(websites.organizationId), eq(websites.status, 'PUBLISHED')),
    },
  ];
}

/** The work that waits for this admin. Each count equals the total of the list that it links to. */
export async function getLaunch(tx: Transaction, caller: Caller): Promise<Launch> {
  const { db, now } = tx;
  const { ability } = tx.actor;
  const ifMay = async (
    action: Action,
    subject: Subject,
    total: () => Promise<number>,
  ): Promise<number | null> => (ability.can(action, subject) ? total() : null);
  const isOperator = ability.can('read', 'Diagnostics');

  return {
    waiting: {
      organizationsToReview: await ifMay('approve', 'Organization', () =>
        db.$count(organizations, eq(organizations.status, 'PENDING_APPROVAL')),
      ),
      reviewsOverdue: await ifMay('approve', 'Organization', () =>
        db.$count(organizations, lt(organizations.reviewDueAt, now)),
      ),
      changesToReview: await ifMay('approve', 'Organization', () =>
        db.$count(organizations, isNotNull(organizations.pendingChange)),
      ),
      documentsToReview: await ifMay('approve', 'Document', () =>
        db.$count(documents, eq(documents.status, 'PENDING_APPROVAL')),
      ),
      listingsToReview: await ifMay('approve', 'Listing', () =>
        db.$count(listings, eq(listings.status, 'PENDING_CONFIRMATION')),
      ),
      listingsToShow: await ifMay('show', 'Listing', () =>
        db.$count(listings, eq(listings.status, 'READY_FOR_MARKETPLACE')),
      ),
      listingsChanged: await ifMay('approve', 'Listing', () =>
        db.$count(listings, changedSinceApproval),
      ),
      domainsToApprove: await ifMay('approve', 'Website', () =>
        db.$count(websites, isDomainPending),
      ),
      destinationsToReview: await ifMay('publish', 'Destination', () =>
        db.$count(destinations, eq(destinations.status, 'PENDING_APPROVAL')),
      ),
      reservationRequests: await ifMay('confirm', 'Reservation', () =>
        db.$count(
          reservations,
          and(eq(reservations.status, 'PENDING_CONFIRMATION'), gt(reservations.expiresAt, now)),
        ),
      ),
      statementsToClose: await ifMay('update', 'Statement', () =>
        db.$count(statements, isDue(tx, 'CLOSE')),
      ),
      payoutsDue: await ifMay('update', 'Statement', () => db.$count(statements, isDue(tx, 'PAY'))),
      paymentTasks: await ifMay('update', 'Transaction', () =>
        db.$count(cardTransactions, eq(cardTransactions.isTask, true)),
      ),
      testPayments: await ifMay('update', 'Transaction', () =>
        db.$count(cardTransactions, awaitsReversal(tx)),
      ),
      mailFailed: await ifMay('read', 'Outbox', () =>
        db.$count(outbox, eq(outbox.status, 'FAILED')),
      ),
      jobsFailed: await ifMay('read', 'Diagnostics', () => countFailedJobs(tx)),
    },
    warnings: {
      unnamedProxy: isOperator
        ? (caller.unnamedProxy ?? (await lastUnnamedProxy(tx)) ?? null)
        : null,
      rates: ability.can('update', 'ExchangeRate') ? await rateWarnings(tx) : [],
    },
    setup: isOperator ? await setupSteps(tx) : [],
  };
}
