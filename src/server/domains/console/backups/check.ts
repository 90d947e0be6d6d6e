import { sql, type SQL } from 'drizzle-orm';
import { SETTLED_ACCOUNTS } from '../../../../shared/accounting/ledger/schemas';
import { startSnapshot, rowsOf } from '../../../platform/db/rows';
import { hasListCounts, listTotalDifferences } from '../../../platform/list-totals';
import { accountDifferences } from './check-accounts';
import { agentDifferences } from './check-agents';
import { allotmentDifferences } from './check-allotments';
import { connectionDifferences } from './check-connections';
import { retimingDifferences } from './check-retimings';
import { drawerDifferences } from './check-drawers';
import {
  hasDashboardTotals,
  occupancyDifferences,
  salesDifferences,
} from '../dashboard/check-totals';
import { hasShelves, shelfDifferences } from '../../offer/availability/check-shelves';
import { hasRevisions, revisionDifferences } from '../../offer/listings/check-revisions';
import { resourceDifferences } from '../../offer/resources/check-resources';
import { ratingDifferences } from '../../channels/guest-reviews/ratings';
import { filingDifferences } from './check-filings';
import { payoutDifferences } from './check-payouts';
import { priceDifferences } from './check-prices';
import { runDifferences } from './check-runs';
import { waitingDifferences } from './check-waiting-lists';
import { type Store, storedFiles } from './store';
import { promoCodeDifferences } from './check-promo-codes';
import { choiceDifferences } from './check-choices';

/** Compares the records that must agree. Each query gives its differences in words, with no person's data. */

const SHOWN = 20;

const queriesAt = (now: Date): Record<string, SQL> => ({
  seats: sql`
    select format('Pool %s (%s) counts %s seats, and its reservations hold %s', id, date, taken, coalesce(held, 0))
    from pools left join (select pool_id as id, sum(seats) as held from seat_claims group by 1) claims using (id)
    where taken <> coalesce(held, 0)
    union all
    select format('Pool %s (%s) has %s seats taken of %s', id, date, taken, capacity) from pools where taken > capacity
    union all
    select format('Reservation %s (%s) needs %s seats on %s, and holds %s', reference, status, needed, date, coalesce(held, 0))
    from (
      select id, reference, status, coalesce(opening_date, date) as date, expires_at,
        case when status in ('CANCELLED', 'REJECTED') then 0 else seats end as needed
      from reservations
    ) reservations left join (
      select reservation_id as id, sum(seats) as held, min(date) as first, max(date) as last
      from seat_claims join pools on pools.id = pool_id group by 1
    ) claims using (id)
    -- A hold that has lapsed loses its seats before it is marked as cancelled.
    where (needed <> coalesce(held, 0) and (held is not null or expires_at is null or expires_at > ${now.toISOString()}))
      or first <> date or last <> date`,

  ledger: sql`
    select format('Entry %s is off by %s %s', entry_id, sum(amount), currency)
    from ledger_lines group by entry_id, organization_id, currency, month having sum(amount) <> 0
    union all
    select format('Reservation %s has a balance of %s, and the ledger has %s', reference, balance, coalesce(posted, 0))
    from (
      select id, reference, case when expires_at is null then charged else 0 end - received + refunded as balance from reservations
    ) reservations left join (
      select reservation_id as id, sum(amount) as posted from ledger_lines
      where account in ('GUEST_BALANCE', 'REFUNDS_DUE') group by 1
    ) lines using (id)
    where balance <> coalesce(posted, 0)
    union all
    select format('Reservation %s has a ledger line, %s, that is not owed by its buyer', reference, lines.id)
    from ledger_lines lines join reservations on reservations.id = reservation_id,
      -- The check does not migrate, so a database may not have these columns yet.
      lateral (select to_jsonb(lines) as line) stored
    where account = 'GUEST_BALANCE' and line ->> 'debtor' is not null
      and (line ->> 'debtor_id')::uuid is distinct from reservations.partner_id
    union all
    select format('Organization %s was charged %s %s for SaaS packages, and the ledger has %s',
      organization_id, coalesce(charged, 0), currency, coalesce(posted, 0))
    from (
      -- The check does not migrate, so a database may not have the column credited yet.
      select organization_id, currency,
        sum(price * quantity * periods_charged - coalesce((to_jsonb(subscriptions) ->> 'credited')::bigint, 0)) as charged
      from subscriptions group by 1, 2
    ) packages full join (
      select organization_id, currency, -sum(amount) as posted from ledger_lines where account = 'PLANS' group by 1, 2
    ) lines using (organization_id, currency)
    where coalesce(charged, 0) <> coalesce(posted, 0)
    union all
    select format('Statement %s (%s %s) was closed at %s, and the ledger has %s', id, month, currency, total, carried + posted)
    from statements, lateral (
      select coalesce(sum(amount), 0) as posted from ledger_lines lines
      where (lines.organization_id, lines.currency, lines.month) = (statements.organization_id, statements.currency, statements.month)
        and event <> 'PAYOUT' and account in ${SETTLED_ACCOUNTS}
    ) lines
    where total <> carried + posted`,

  payments: sql`
    select format('Reservation %s has payments of %s in %s, and the ledger has %s',
      (select reference from reservations where id = reservation_id), coalesce(paid, 0), account, coalesce(posted, 0))
    from (
      select reservation_id, collector || '_CASH' as account, sum(case kind when 'PAYMENT' then amount else -amount end) as paid
      from payments where collector <> 'AGENT' group by 1, 2
    ) payments full join (
      select reservation_id, account, sum(amount) as posted from ledger_lines
      where account in ('PLATFORM_CASH', 'SUPPLIER_CASH') and reservation_id is not null group by 1, 2
    ) lines using (reservation_id, account)
    where coalesce(paid, 0) <> coalesce(posted, 0)
    union all
    select format('Reservation %s counts %s received and %s refunded, and its payments say %s and %s',
      reference, received, refunded, coalesce(came, 0), coalesce(went, 0))
    from reservations left join (
      select reservation_id as id, sum(amount) filter (where kind = 'PAYMENT') as came, sum(amount) filter (where kind = 'REFUND') as went
      from payments group by 1
    ) payments using (id)
    where received <> coalesce(came, 0) or refunded <> coalesce(went, 0)
    union all
    select format('Reservation %s counts %s on its way back to cards, and its refunds say %s', reference, counted, coalesce(waiting, 0))
    -- The check does not migrate. Where the table has no column refunding yet, the name means this null.
    from (select null::bigint as refunding) older, lateral (
      select reference, refunding as counted, waiting from reservations left join (
        select reservation_id as id, sum(amount) as waiting from card_transactions
        where kind = 'REFUND' and status not in ('SUCCEEDED', 'WITHDRAWN') group by 1
      ) cards using (id) where refunding <> coalesce(waiting, 0)
    ) differing
    union all
    select format('Reservation %s has %s on its way back through the platform, and the ledger has set aside %s',
      (select reference from reservations where id = reservation_id), coalesce(waiting, 0), coalesce(aside, 0))
    from (
      select reservation_id, sum(amount) as waiting from card_transactions
      where kind = 'REFUND' and status not in ('SUCCEEDED', 'WITHDRAWN') and collector = 'PLATFORM' group by 1
    ) cards full join (
      select reservation_id, -sum(amount) as aside from ledger_lines where account = 'REFUNDS_DUE' group by 1
    ) lines using (reservation_id)
    where coalesce(waiting, 0) <> coalesce(aside, 0)
    union all
    select format('Card transaction %s (%s) is for %s, and its payment for %s', cards.id, status, cards.amount, coalesce(payments.amount, 0))
    from card_transactions cards left join payments on card_transaction_id = cards.id
    where case status when 'SUCCEEDED' then cards.amount else 0 end <> coalesce(payments.amount, 0)
    union all
    select format('Reservation %s counts a test payment of %s %s, which must be reversed', reservations.reference, kept, reservations.currency)
    from (
      select reservation_id as id, sum(case kind when 'PAYMENT' then amount else -amount end) as kept
      from card_transactions where is_test and status = 'SUCCEEDED' group by 1
    ) tests join reservations using (id)
    where kept > 0 and not exists (select from installation where key = 'kind' and value = 'demo')`,
});

export interface CheckResult {
  name: string;
  count: number;
  /** The first of the differences. */
  examples: string[];
}

export async function checkStore(
  { transaction, storage }: Store,
  now: Date,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  const files = await transaction(async ({ db }) => {
    await startSnapshot(db);
    // The check does not migrate, and an older database has no adjustments to compare with.
    const [schema] = await rowsOf<{ hasTerms: boolean; hasDrawers: boolean }>(
      db,
      sql`select to_regclass('reservation_terms') is not null as "hasTerms",
        to_regclass('drawers') is not null as "hasDrawers"`,
    );
    const queries = queriesAt(now);
    if (schema?.hasTerms) queries.ledger = sql`${queries.ledger} union all ${priceDifferences}`;
    if (schema?.hasDrawers)
      queries.payments = sql`${queries.payments} union all (${drawerDifferences})`;
    if (await hasDashboardTotals(db)) {
      queries.seats = sql`${queries.seats} union all ${occupancyDifferences}`;
      queries.ledger = sql`${queries.ledger} union all ${salesDifferences}`;
    }
    const withAgents = await rowsOf(db, sql`select where to_regclass('agents') is not null`);
    if (withAgents.length > 0)
      queries.ledger = sql`${queries.ledger} union all (${agentDifferences})`;
    if (await hasShelves(db))
      queries.seats = sql`${queries.seats} union all (${shelfDifferences(now)})`;
    const withFilings = await rowsOf(db, sql`select where to_regclass('filings') is not null`);
    if (withFilings.length > 0)
      queries.seats = sql`${queries.seats} union all (${filingDifferences})`;
    if (await hasListCounts(db)) queries.lists = listTotalDifferences;
    if (await hasRevisions(db))
      queries.lists = sql`${queries.lists} union all (${revisionDifferences})`;
    const withRatings = await rowsOf(
      db,
      sql`select where to_regclass('product_ratings') is not null`,
    );
    if (withRatings.length > 0)
      queries.lists = sql`${queries.lists} union all (${ratingDifferences})`;
    const withAccounts = await rowsOf(
      db,
      sql`select where to_regclass('account_entries') is not null`,
    );
    if (withAccounts.length > 0)
      queries.ledger = sql`${queries.ledger} union all (${accountDifferences})`;
    const withPayouts = await rowsOf(
      db,
      sql`select where to_regclass('statement_adjustments') is not null`,
    );
    if (withPayouts.length > 0)
      queries.ledger = sql`${queries.ledger} union all (${payoutDifferences})`;
    const withCodes = await rowsOf(db, sql`select where to_regclass('promo_codes') is not null`);
    if (withCodes.length > 0)
      queries.ledger = sql`${queries.ledger} union all (${promoCodeDifferences})`;
    const withAllotments = await rowsOf(
      db,
      sql`select where to_regclass('allotments') is not null`,
    );
    if (withAllotments.length > 0)
      queries.seats = sql`${queries.seats} union all ${allotmentDifferences}`;
    const withRuns = await rowsOf(db, sql`select where to_regclass('runs') is not null`);
    if (withRuns.length > 0) queries.seats = sql`${queries.seats} union all (${runDifferences})`;
    const withLists = await rowsOf(
      db,
      sql`select where to_regclass('waiting_entries') is not null`,
    );
    if (withLists.length > 0)
      queries.seats = sql`${queries.seats} union all (${waitingDifferences})`;
    const withResources = await rowsOf(db, sql`select where to_regclass('resources') is not null`);
    if (withResources.length > 0)
      queries.seats = sql`${queries.seats} union all (${resourceDifferences(now)})`;
    const withRetimings = await rowsOf(db, sql`select where to_regproc('retimed_to') is not null`);
    if (withRetimings.length > 0)
      queries.seats = sql`${queries.seats} union all (${retimingDifferences(now)})`;
    const withChoices = await rowsOf(
      db,
      sql`select where to_regclass('cancellation_items_asked') is not null`,
    );
    if (withChoices.length > 0)
      queries.seats = sql`${queries.seats} union all (${choiceDifferences})`;
    const withProtocols = await rowsOf(
      db,
      sql`select where to_regclass('followed_options') is not null`,
    );
    if (withProtocols.length > 0)
      queries.seats = sql`${queries.seats} union all (${connectionDifferences})`;
    for (const [name, query] of Object.entries(queries)) {
      const rows = await rowsOf<{ words: string; count: number }>(
        db,
        sql`select words, count(*) over ()::int as count from (${query}) found (words) limit ${SHOWN}`,
      );
      results.push({ name, count: rows[0]?.count ?? 0, examples: rows.map(({ words }) => words) });
    }
    return storedFiles(db);
  });

  const faults = new Map<string, string>();
  for (const { key, size } of files) {
    const bytes = await storage.get(key);
    if (!bytes?.length) faults.set(key, `${key} is missing or empty`);
    else if (bytes.length !== (size ?? bytes.length))
      faults.set(key, `${key} has ${bytes.length} bytes, and its record says ${size}`);
  }
  // A file that was deleted meanwhile, with its record, is no difference.
  const examples =
    faults.size === 0
      ? []
      : (await transaction(({ db }) => storedFiles(db))).flatMap(
          ({ key }) => faults.get(key) ?? [],
        );
  return [
    ...results,
    { name: 'files', count: examples.length, examples: examples.slice(0, SHOWN) },
  ];
}
