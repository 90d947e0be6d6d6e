import { sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from './engine';

const placeholders = new Proxy({}, { get: (_target, name) => sql.placeholder(String(name)) });

export interface Query<Rows> extends SQLWrapper {
  prepare: (name: string) => { execute: (values: Record<string, string | null>) => Promise<Rows> };
}

interface BuiltOnce<Values, Rows> {
  (tx: { db: Db }, values: Values): Promise<Rows>;
  /** The query itself, to make it a part of another. */
  build: (db: Db, values: Values) => Query<Rows>;
}

/**
 * For a query that runs very often, since Drizzle takes longer to build such a query than the
 * database takes to run it. `build` is called once for each connection and gets placeholders
 * instead of values, so it may only put them into the query.
 */
export function builtOnce<Values extends { [Name in keyof Values]: string | null }, Rows>(
  build: (db: Db, values: Values) => Query<Rows>,
): BuiltOnce<Values, Rows> {
  const built = new WeakMap<Db, ReturnType<Query<Rows>['prepare']>>();
  function run({ db }: { db: Db }, values: Values): Promise<Rows> {
    const query = built.get(db) ?? build(db, placeholders as Values).prepare('');
    built.set(db, query);
    return query.execute(values);
  }
  return Object.assign(run, { build });
}
