import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { testClock } from './clock';
import { runSql, startCluster } from './cluster';

/** An installation is some 2,000 files, which are copied much sooner in memory than on a disk. */
function scratchFolder() {
  const memory = existsSync('/dev/shm') && statfsSync('/dev/shm');
  // The folder's size may be more than the machine has free, or than a container may use.
  const room = memory ? Math.min(memory.bavail * memory.bsize, process.availableMemory()) : 0;
  return room > 3e9 ? '/dev/shm' : tmpdir();
}

/** A place for one installation: its settings, and a way to throw it away. */
async function place({ folder, clusterUrl }, name, template) {
  const DATA_DIR = path.join(folder, name);
  if (template) cpSync(path.join(folder, template), DATA_DIR, { recursive: true });
  else mkdirSync(DATA_DIR);

  const manage = (statement, user) =>
    clusterUrl && runSql(`${clusterUrl.replace('//kervan@', `//${user}@`)}/postgres`, statement);
  const source = template ?? 'template0';
  await manage(`create database ${name} template ${source} strategy file_copy`, 'kervan');

  return {
    variables: {
      DATA_DIR,
      PORT: '0',
      ...(clusterUrl && {
        DATABASE_URL: `${clusterUrl}/${name}`,
        SECRET_KEY: 'a-key-for-tests-only-0123456789abcdef',
      }),
    },
    async discard() {
      // Only a superuser may end an autovacuum worker that is in the database.
      await manage(`drop database ${name} with (force)`, 'postgres');
      rmSync(DATA_DIR, { recursive: true });
    },
  };
}

/** A copy of the `empty` or the `demo` template or, with none, a place never used. */
export function newPlace(templates, template?) {
  return place(templates, `test_${randomUUID().replaceAll('-', '')}`, template);
}

/** Migrates and seeds once for a whole run, since copying the result is far quicker. */
export async function makeTemplates(engine, names) {
  const folder = mkdtempSync(path.join(scratchFolder(), 'kervan-test-'));
  const cluster = engine === 'postgres' && (await startCluster(path.join(folder, 'cluster')));
  const templates = { folder, clusterUrl: cluster ? cluster.url : undefined };

  async function discard() {
    if (cluster) await cluster.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    for (const name of names) {
      const { variables } = await place(templates, name, undefined);
      const options = { clock: testClock(), demo: name === 'demo' ? {} : undefined };
      await (await openKervan(readConfig(variables), options)).close();
    }
  } catch (error) {
    await discard();
    throw error;
  }
  return { templates, discard };
}
