import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './run.js';

// drizzle-kit's ES module fails to load, and its CommonJS build works.
const { generateDrizzleJson, generateMigration } = createRequire(import.meta.url)(
  'drizzle-kit/api',
);

// It also gives every array a `random` method, which breaks `for...in` for the rest of the process.
delete Array.prototype.random;

/** The Drizzle schema as the last migration left it. */
export const SNAPSHOT = path.join(root, 'migrations/snapshot.json');

export function lastSnapshot() {
  return JSON.parse(readFileSync(SNAPSHOT, 'utf8'));
}

/** Everything that the files of `src/server/schema` export. */
export async function declaredSchema() {
  const folder = path.join(root, 'src/server/schema');
  const names = readdirSync(folder)
    .filter((name) => !name.endsWith('.test.ts'))
    .sort();
  const modules = names.map((name) => import(pathToFileURL(path.join(folder, name)).href));
  return Object.assign({}, ...(await Promise.all(modules)));
}

export function snapshotOf(schema) {
  return { ...generateDrizzleJson(schema, undefined, ['public'], 'snake_case'), id: '' };
}

/** The SQL that leads from one snapshot to the next. drizzle-kit knows no grants, so they are added. */
export async function statementsBetween(before, after) {
  const grants = Object.entries(after.tables)
    .filter(([key, { policies }]) => policies.tenant && !before.tables[key])
    .map(([, { name }]) => `GRANT SELECT, INSERT, UPDATE, DELETE ON "${name}" TO kervan_tenant;`);
  return [...(await generateMigration(before, after)), ...grants];
}
