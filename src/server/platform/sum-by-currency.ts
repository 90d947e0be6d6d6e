import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Total, TotalFigure } from '../../shared/totals';
import type { Transaction } from './context';
import { rowsOf } from './db/rows';

interface Summed<Figure extends string> {
  from: SQLWrapper;
  where: SQL | undefined;
  currency: SQLWrapper;
  /** What one row counts for, in each figure. */
  figures: Record<Figure, SQLWrapper>;
}

/** The totals of a list that can grow large, added up by the database. */
export function sumByCurrency<Figure extends TotalFigure>(
  { db }: Transaction,
  { from, where = sql`true`, currency, figures }: Summed<Figure>,
): Promise<Total<Figure>[]> {
  const sums = Object.entries<SQLWrapper>(figures).map(
    ([name, amount]) => sql`coalesce(sum(${amount}), 0)::float8 as ${sql.identifier(name)}`,
  );
  return rowsOf(
    db,
    sql`select ${currency} as currency, count(*)::int as count, ${sql.join(sums, sql`, `)}
      from ${from} where ${where} group by 1`,
  );
}
