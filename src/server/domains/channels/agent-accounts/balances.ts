import { and, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  Account,
  AccountBalance,
  AccountQuery,
  Age,
} from '../../../../shared/channels/agent-accounts/schemas';
import { CURRENCIES } from '../../../../shared/money';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { findHolder, type HeldAccount, isOn } from './holder';
import { ITEM_DATE, openItemsOf } from './items';

/** Who owes what: a row for each holder and currency that has lines. The sums come from an index alone. */
export function listBalances(tx: Transaction, query: AccountQuery): Promise<Page<AccountBalance>> {
  const isItsOwn = sql`own.organization_id = holder.organization_id and own.debtor_id = holder.debtor_id`;
  const rows = tx.db
    .select({
      id: sql<string>`holder.id`,
      name: sql<string>`holder.name`,
      kind: sql<AccountBalance['kind']>`holder.kind`,
      organization: sql<AccountBalance['organization']>`(
        select jsonb_build_object('id', id, 'name', name) from organizations where id = holder.organization_id)`,
      currency: sql<AccountBalance['currency']>`sums.currency`,
      amount: sql`sums.amount`.mapWith(Number),
      openDisputes: sql<number>`(select count(*)::int from account_disputes own
        where ${isItsOwn} and own.currency = sums.currency and answered_at is null)`,
      confirmedMonth: sql<string | null>`(select max(month) from account_confirmations own
        where ${isItsOwn} and own.currency = sums.currency)`,
    })
    .from(
      sql`(
        select id, organization_id, id as debtor_id, name, 'AGENT' as kind from agents
        union all
        select connections.id, organization_id, partner_id, name, 'PARTNER'
        from connections join partners on partners.id = partner_id
      ) holder, lateral (
        select currency, sum(amount) as amount from ledger_lines own where ${isItsOwn} group by currency
      ) sums`,
    )
    .where(
      and(
        filter(sql`holder.organization_id`, organizationIdOf(tx) ?? undefined),
        filter(sql`holder.organization_id`, query.organizationId),
        filter(sql`holder.kind`, query.kind),
        filter(sql`sums.currency`, query.currency),
        matching(sql`fold(holder.name)`, query.q),
      ),
    );
  const sorts = { name: alphabetical(sql`holder.name`), amount: sql`sums.amount` };
  return listPage(tx, rows, { query, sorts, id: sql`(holder.id, sums.currency)` });
}

async function balanceOf(
  tx: Transaction,
  account: HeldAccount,
): Promise<Account['balances'][number]> {
  const days = sql`(${todayOf(tx)}::date - ${ITEM_DATE})`;
  const sumWhere = (condition: SQL): SQL<number> =>
    sql`coalesce(sum(item.balance) filter (where ${condition}), 0)`.mapWith(Number);
  const owed = (age: SQL): SQL<number> => sumWhere(sql`item.balance > 0 and ${days} ${age}`);
  const ageing: Record<Age, SQL<number>> = {
    notDue: owed(sql`< 0`),
    upTo30: owed(sql`between 0 and 30`),
    upTo60: owed(sql`between 31 and 60`),
    upTo90: owed(sql`between 61 and 90`),
    over90: owed(sql`> 90`),
  };
  const sums = found(
    await tx.db
      .select({
        ageing,
        amount: sumWhere(sql`true`),
        credit: sql`-${sumWhere(sql`item.balance < 0`)}`.mapWith(Number),
        openDisputes: sql<number>`(select count(*)::int from account_disputes
          where ${isOn('account_disputes', account)} and answered_at is null)`,
      })
      .from(openItemsOf(account)),
  );
  const { currency, creditLimits } = account;
  const creditLimit = creditLimits.find((limit) => limit.currency === currency)?.amount ?? null;
  return { ...sums, currency, creditLimit };
}

export async function getAccount(tx: Transaction, id: string): Promise<Account> {
  const holder = await findHolder(tx, id);
  const inUse = await rowsOf<Pick<HeldAccount, 'currency'>>(
    tx.db,
    sql`select used.currency from unnest(${`{${CURRENCIES.join()}}`}::text[]) used (currency)
      where exists (select from ledger_lines line where line.currency = used.currency
        and organization_id = ${holder.organizationId} and debtor_id = ${holder.debtorId})`,
  );
  const balances = [];
  for (const currency of CURRENCIES)
    if (inUse.some((used) => used.currency === currency))
      balances.push(await balanceOf(tx, { ...holder, currency }));
  return { ...holder, balances };
}
