import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { describeError, type Logger } from '../log';
import { StartupError } from '../startup-error';
import type { Connection, Engine } from './engine';
import { type Pipeline, pipelineOn } from './pipeline';
import { type NameOf, namingOftenUsed } from './prepared';
import { checkNotEnded } from './scope';

const START_UP_LOCK = `hashtext('kervan start-up')`;

/** A connection keeps its prepared statements, so it is worth keeping through a quiet spell. */
const IDLE_MS = 300_000;

/**
 * Without probes, a query would wait for ever on a server that vanished without closing its
 * connection. If that query were the job queue's poll, no scheduled job would run again.
 */
const PROBE_AFTER_MS = 30_000;

function connectionOn({ send, begin, endReading }: Pipeline, nameOf: NameOf): Connection {
  function query(statement: pg.QueryConfig, values: unknown[]): Promise<pg.QueryResult> {
    checkNotEnded();
    return send({ ...statement, name: nameOf(statement.text, values) }, values);
  }
  return {
    db: drizzle({ client: { query } as pg.PoolClient, casing: 'snake_case' }),
    query: async <Row>(text: string, values: unknown[] = []) =>
      (await send({ text, name: nameOf(text, values) }, values)).rows as Row[],
    script: async (text) => ([await send({ text })].flat().at(-1)?.rows ?? []) as unknown[],
    begin,
    endReading,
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
    pipeline: true,
    idleTimeoutMillis: IDLE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PROBE_AFTER_MS,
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

  const nameOf = namingOftenUsed();
  const opened = new WeakMap<pg.PoolClient, { pipeline: Pipeline; connection: Connection }>();
  function open(client: pg.PoolClient): { pipeline: Pipeline; connection: Connection } {
    const pipeline = pipelineOn(client);
    const both = { pipeline, connection: connectionOn(pipeline, nameOf) };
    opened.set(client, both);
    return both;
  }
  const connect: Engine['connect'] = async (work) => {
    const client = await pool.connect();
    const { pipeline, connection } = opened.get(client) ?? open(client);
    try {
      return await work(connection);
    } finally {
      const mustBeClosed = !pipeline.isReusable();
      client.release(mustBeClosed);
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
