import { randomUUID } from 'node:crypto';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from './engine';

/** Reads one query's rows a batch at a time, within one transaction. The query runs once, however many batches it has. */
export class Cursor {
  private readonly name = sql.identifier(randomUUID());
  private isDeclared = false;

  constructor(readonly batchSize: number) {}

  /** The next batch. Every call passes a newly built copy of the same query. */
  async next<Row>(db: Db, query: SQLWrapper & PromiseLike<Row[]>): Promise<Row[]> {
    if (!this.isDeclared) {
      // Without this setting, a cursor is planned as if only a tenth of its rows were wanted.
      await db.execute(sql`set local cursor_tuple_fraction = 1`);
      await db.execute(sql`declare ${this.name} no scroll cursor for ${query.getSQL()}`);
      this.isDeclared = true;
    }
    // Drizzle has no cursors, so the query's SQL is replaced with a FETCH. The query object still
    // maps the fetched columns to its fields.
    const fetch = (): SQL => sql`fetch ${sql.raw(this.batchSize.toFixed())} from ${this.name}`;
    return Object.assign(query, { getSQL: fetch });
  }
}
