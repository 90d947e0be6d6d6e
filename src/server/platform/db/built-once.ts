import { sql } from 'drizzle-orm';
import type { Db } from './engine';

const placeholders = new Proxy({}, { get: (_target, name) => sql.placeholder(String(name)) });

/**
 * For a query that every sale runs, since Drizzle takes longer to build such a query than the
 * database takes to run it. `build` is called once for each connection and gets placeholders
 * instead of values, so it may only put them into the query.
 */
export function builtOnce<Values extends { [Name in keyof Values]: string }, Rows>(
  build: (
    db: Db,
    values: Values,
  ) => {
    prepare: (name: string) => { execute: (values: Record<string, string>) => Promise<Rows> };
  },
): (tx: { db: Db }, values: Values) => Promise<Rows> {
  const built = new WeakMap<Db, ReturnType<ReturnType<typeof build>['prepare']>>();
  return ({ db }, values) => {
    const query = built.get(db) ?? build(db, placeholders as Values).prepare('');
    built.set(db, query);
    return query.execute(values);
  };
}
