import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Db = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Db;
  /** One statement with bound values. */
  query: <Row>(text: string, values?: unknown[]) => Promise<Row[]>;
  /** Any number of statements with no values; gives the last one's rows. */
  script: (text: string) => Promise<unknown[]>;
}

/** What PGlite and PostgreSQL have in common. Only the platform sees it. */
export interface Engine {
  kind: 'pglite' | 'postgres';
  /** Lends a connection that nothing else uses until `work` ends. */
  connect: <Result>(work: (connection: Connection) => Promise<Result>) => Promise<Result>;
  /** Runs `work` while no other process on this database runs its own. */
  exclusively: <Result>(work: () => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}
