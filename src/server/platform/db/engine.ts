import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Paced } from './pacing';

export type Db = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Db;
  /** One statement with bound values. */
  query: <Row>(text: string, values?: unknown[]) => Promise<Row[]>;
  /** Runs any number of statements without bound values, and gives the last statement's rows. */
  script: (text: string) => Promise<unknown[]>;
  /**
   * Runs the statements that open a transaction. PostgreSQL gets them together with the first read,
   * so their failure may show only as that of the statements which follow.
   */
  begin: (text: string) => Promise<unknown> | void;
  /** Ends a read-only transaction, before any later statement runs. */
  endReading: () => Promise<unknown> | void;
}

/** What PGlite and PostgreSQL have in common. Only the platform sees it. */
export interface Engine {
  kind: 'pglite' | 'postgres';
  /** Lends a connection that nothing else uses until `work` ends. */
  connect: <Result>(work: (connection: Connection) => Promise<Result>) => Promise<Result>;
  /** Runs `work` under a lock that only one process on this database can hold at a time. */
  exclusively: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** Runs long work so that other requests still get time. Only the embedded database pauses. */
  paced: Paced;
  close: () => Promise<void>;
}
