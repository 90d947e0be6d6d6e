// Stores what a release leaves behind, for releases.test.ts:
//   npx tsx tests/releases/capture.ts BUILT_CHECKOUT tests/releases/VERSION
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { readGeneratedKey } from '../../src/server/platform/secret-key';
import { apiClient } from '../support/client';
import { runSql, startCluster } from '../support/cluster';
import { serveApart } from '../support/command';
import { readEverything } from './read-everything';

const [checkout, target] = process.argv.slice(2).map((each) => path.resolve(each));
const cli = path.join(checkout, 'dist/server/cli.js');
const scratch = mkdtempSync(path.join(tmpdir(), 'kervan-capture-'));
chmodSync(scratch, 0o755);
mkdirSync(target, { recursive: true });
const kervan = (env, ...args) => execFileSync(process.execPath, [cli, ...args], { env });

const embedded = { DATA_DIR: path.join(scratch, 'embedded'), PORT: '0' };
await (await serveApart(embedded, [cli, 'serve', '--demo'])).stop();
const backup = path.join(target, 'backup.zip');
kervan(embedded, 'backup', backup);
execFileSync('tar', ['-cJf', path.join(target, 'data-dir.tar.xz'), '-C', embedded.DATA_DIR, '.']);

const cluster = await startCluster(path.join(scratch, 'cluster'));
await runSql(`${cluster.url}/postgres`, 'create database captured');
const hosted = {
  DATA_DIR: path.join(scratch, 'hosted'),
  DATABASE_URL: `${cluster.url}/captured`,
  SECRET_KEY: readGeneratedKey(path.join(embedded.DATA_DIR, 'demo')),
  PORT: '0',
};
kervan(hosted, 'restore', backup);
const dump = execFileSync(
  'pg_dump',
  ['--no-owner', '--no-comments', '--rows-per-insert=500', hosted.DATABASE_URL],
  { encoding: 'utf8', maxBuffer: 2 ** 28 },
);
// Without the lines that only psql understands.
const statements = dump.replace(/^\\(un)?restrict .*$/gm, '');
writeFileSync(path.join(target, 'database.sql.gz'), gzipSync(statements));

const server = await serveApart(hosted, [cli, 'serve', '--demo']);
const at = new Date();
const login = { email: 'admin@demo.test', password: 'kervan-demo' };
const { token } = await apiClient(server.url).post('/auth/login', login);
const replies = await readEverything(apiClient(server.url, { token }), server.url);
writeFileSync(path.join(target, 'replies.json.gz'), gzipSync(JSON.stringify({ at, replies })));

await server.stop();
await cluster.stop();
rmSync(scratch, { recursive: true });
