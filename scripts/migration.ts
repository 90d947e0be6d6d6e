// Writes the next migration from what changed in src/server/schema: npm run migration -- NAME
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fail } from './steps/run.js';
import {
  declaredSchema,
  lastSnapshot,
  SNAPSHOT,
  snapshotOf,
  statementsBetween,
} from './steps/schema-changes';

const [name = ''] = process.argv.slice(2);
if (!/^[a-z][a-z\d_]*$/.test(name))
  fail('Name the migration in lower case, as in: npm run migration -- add_vehicles');

const snapshot = snapshotOf(await declaredSchema());
const statements = await statementsBetween(lastSnapshot(), snapshot);

const folder = path.dirname(SNAPSHOT);
const last = Math.max(...readdirSync(folder).map((file) => parseInt(file) || 0));
const file = `${String(last + 1).padStart(4, '0')}_${name}.sql`;
writeFileSync(path.join(folder, file), statements.map((each) => `${each.trim()}\n`).join(''));
writeFileSync(SNAPSHOT, `${JSON.stringify(snapshot, null, 1)}\n`);
console.log(
  statements.length > 0
    ? `Wrote migrations/${file}. Read it, and add any trigger or change of stored rows.`
    : `No table has changed, so migrations/${file} is empty. Write its SQL, or delete it.`,
);
