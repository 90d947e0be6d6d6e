import { parseArgs } from 'node:util';
import { readConfig } from '../../config';
import { withStore } from '../../open-data';
import { systemClock } from '../../platform/clock';
import { checkStore } from '../../domains/console/backups/check';

export async function check(args: string[]): Promise<void> {
  const { demo = false } = parseArgs({ args, options: { demo: { type: 'boolean' } } }).values;
  const results = await withStore(readConfig(), demo, (store) =>
    checkStore(store, systemClock.now()),
  );
  for (const { name, count, examples } of results) {
    console.log(
      `${name.padEnd(10)}${count === 0 ? 'ok' : `${count} ${count === 1 ? 'difference' : 'differences'}`}`,
    );
    for (const example of examples) console.log(`  ${example}`);
    if (count > 0) process.exitCode = 1;
  }
}
