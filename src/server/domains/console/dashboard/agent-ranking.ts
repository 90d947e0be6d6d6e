import { sql } from 'drizzle-orm';
import { addDays, instantAt } from '../../../../shared/dates';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { isSaleIn, netSales, type Share, TOP } from './sale-lines';

/**
 * A supplier's agents by net sales. The stored totals know no agent, since a reservation's agent can
 * be corrected. So this starts from the agents, and reads the lines of those of their reservations
 * that can have changed in the period. A supplier with no agents reads nothing.
 */
export function agentRanking(
  tx: Transaction,
  period: Days,
  organizationId: string,
): Promise<Share[]> {
  const startOf = (date: string): string =>
    instantAt(date, '00:00', tx.settings.timeZone).toISOString();
  // `offset 0` keeps the planner from starting with all of the period's lines.
  return rowsOf<Share>(
    tx.db,
    sql`
    select currency, 'agent' as part, id, name, amount::float8 from (
      select sold.currency, agents.id, agents.name, sum(sales.amount) as amount,
        row_number() over (partition by sold.currency order by sum(sales.amount) desc, agents.id) as place
      from agents, lateral (
        select id, currency from reservations
        where agent_id = agents.id and created_at < ${startOf(addDays(period.to, 1))}
          and updated_at >= ${startOf(period.from)}
        offset 0
      ) sold, lateral (
        select ${netSales} as amount
        from (select * from ledger_lines where reservation_id = sold.id offset 0) ledger_lines
        where ${isSaleIn(tx, period)}
      ) sales
      where agents.organization_id = ${organizationId}
      group by sold.currency, agents.id having sum(sales.amount) <> 0
    ) ranked where place <= ${sql.raw(String(TOP))} order by place`,
  );
}
