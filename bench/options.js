import path from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from '../scripts/steps/run.js';

const USAGE = `Usage: npm run bench -- [--against COMMIT] [--only NAME,…] [--size ORGANIZATIONS] [--keep FOLDER [--load-only]]
       npm run bench heavy`;

function parsed() {
  const text = { type: 'string' };
  const options = {
    against: text,
    only: text,
    size: text,
    keep: text,
    'load-only': { type: 'boolean' },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

export function readOptions(caseNames) {
  const { against, only, size = '200', keep, 'load-only': loadOnly } = parsed();
  const names = [...caseNames, 'check', 'largest', 'import', 'plan', 'resellers', 'payouts'];
  const chosen = only?.split(',') ?? names;
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown !== undefined) fail(`There is no case “${unknown}”. There are: ${names.join(', ')}.`);
  if (!/^\d+$/.test(size) || size < 2 || size > 200)
    fail('--size is a number of organizations, from 2 to 200.');
  if (loadOnly && !keep) fail('--load-only needs --keep, or the data would be thrown away.');
  return {
    against,
    size: Number(size),
    keep: keep && path.resolve(keep),
    loadOnly,
    needsData: chosen.some((name) => name !== 'payouts'),
    wants: (name) => chosen.includes(name),
  };
}
