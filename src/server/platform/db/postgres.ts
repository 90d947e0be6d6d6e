import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { describeError, type Logger } from '../log';
import { StartupError } from '../startup-error';
import type { Connection, Engine } from './engine';
import { preparingOftenUsed } from './prepared';

const START_UP_LOCK = `hashtext('kervan start-up')`;

function connectionOn(client: pg.PoolClient, preparing: pg.PoolClient): Connection {
  return {
    db: drizzle({ client: preparing, casing: 'snake_case' }),
    query: async <Row>(text: string, values?: unknown[]) =>
      (await client.query(text, values)).rows as Row[],
    script: async (text) => [await client.query<object>(text)].flat().at(-1)?.rows ?? [],
  };
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ major: number; encoding: string }>(
      `select current_setting('server_version_num')::int / 10000 as major,
              current_setting('server_encoding') as encoding`,
    )
    .catch((error: unknown) => {
      throw new StartupError(`Cannot use the database of DATABASE_URL: ${describeError(error)}`);
    });
  for (const { major, encoding } of rows) {
    if (major < 15) {
      throw new StartupError(`Kervan needs PostgreSQL 15 or later; this server is ${major}.`);
    }
    if (encoding !== 'UTF8') {
      throw new StartupError(`Kervan needs a UTF8 database; this one is ${encoding}.`);
    }
  }
}

export async function openPostgres(url: string, log: Logger): Promise<Engine> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'kervan',
    max: 10,
    connectionTimeoutMillis: 30_000,
  });
  // Without listeners, a connection that drops would end the process.
  pool.on('error', (err) => {
    if (!pool.ending) log.warn({ err }, 'An idle database connection was lost');
  });
  pool.on('connect', (client) => client.on('error', () => undefined));

  try {
    await checkServer(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }

  const prepare = preparingOftenUsed();
  const connections = new WeakMap<pg.PoolClient, Connection>();
  const connect: Engine['connect'] = async (work) => {
    const client = await pool.connect();
    try {
      const connection = connections.get(client) ?? connectionOn(client, prepare(client));
      connections.set(client, connection);
      return await work(connection);
    } finally {
      client.release();
    }
  };

  return {
    kind: 'postgres',
    connect,
    exclusively: (work) =>
      connect(async ({ script }) => {
        await script(`select pg_advisory_lock(${START_UP_LOCK})`);
        try {
          return await work();
        } finally {
          await script(`select pg_advisory_unlock(${START_UP_LOCK})`);
        }
      }),
    paced: (work) => work(),
    close: () => pool.end(),
  };
}
