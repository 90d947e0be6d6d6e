import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { freePort } from '../../scripts/steps/free-port.js';
import { findPostgres } from '../../scripts/steps/programs.js';

export async function runSql(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** PostgreSQL refuses to run as root. */
function unprivileged(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chmodSync(path.dirname(folder), 0o755);
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** The folder's cluster, or a new one. Kervan's user in it is no superuser, as with a hosted database. */
export async function startCluster(folder, changes = {}) {
  const programs = findPostgres();
  const isNew = !existsSync(folder);
  if (isNew) mkdirSync(folder);
  const options = { ...unprivileged(folder), cwd: folder, env: { LC_ALL: 'C' } };
  const initdb = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  if (isNew) execFileSync(path.join(programs, 'initdb'), initdb, options);

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    fsync: 'off',
    full_page_writes: 'off',
    max_connections: 200,
    ...changes,
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const superuser = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server;
  let exited;

  async function start() {
    server = spawn(path.join(programs, 'postgres'), ['-D', folder, ...flags], {
      ...options,
      stdio: 'ignore',
    });
    exited = once(server, 'exit');
    while (!(await runSql(superuser, 'select 1').catch(() => false))) {
      if (server.exitCode !== null) throw new Error('PostgreSQL did not start');
      await setTimeout(50);
    }
  }

  await start();
  if (isNew) await runSql(superuser, 'create role kervan login createdb createrole');
  return {
    url: `postgres://kervan@127.0.0.1:${port}`,
    start,
    /** With no shutdown, so that a start after it has to recover. */
    async stop() {
      server.kill('SIGQUIT');
      await exited;
    },
  };
}
