import { randomUUID } from 'node:crypto';
import { mkdir, rm, statfs, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { count, sql } from 'drizzle-orm';
import { PROVIDER_KINDS, type Diagnostics } from '../../../../shared/console/diagnostics/schemas';
import type { Context, Transaction } from '../../../platform/context';
import { inspectJobs } from '../../../platform/jobs/inspect';
import { describeError } from '../../../platform/log';
import { found } from '../../../platform/refusal';
import { migrations } from '../../../schema/platform';

async function checkDatabase({ db, settings }: Transaction): Promise<Diagnostics['database']> {
  const started = performance.now();
  const facts = found(
    await db
      .select({ version: sql<string>`current_setting('server_version')`, migrations: count() })
      .from(migrations),
  );
  const latencyMs = Math.round((performance.now() - started) * 10) / 10;
  return { ...facts, engine: settings.engine, latencyMs };
}

async function checkStorage(folder: string): Promise<Diagnostics['storage']> {
  const probe = path.join(folder, `probe-${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(probe, 'probe');
    await rm(probe);
    const { bavail, bsize } = await statfs(folder);
    return { writable: true, freeBytes: bavail * bsize, error: null };
  } catch (error) {
    return { writable: false, freeBytes: null, error: describeError(error) };
  }
}

export async function diagnose(context: Context): Promise<Diagnostics> {
  return {
    database: await context.transaction(checkDatabase),
    jobs: await context.transaction(inspectJobs),
    storage: await checkStorage(context.settings.dataDir),
    providers: PROVIDER_KINDS.map((kind) => {
      const description = context.providers[kind]?.description ?? null;
      return { kind, configured: description !== null, description };
    }),
  };
}
