import { eq, sql } from 'drizzle-orm';
import type { Allowances } from '../../../../shared/messaging/allowances/schemas';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, found } from '../../../platform/refusal';
import { storageFull } from '../../../platform/storage-limit';
import { storageUse } from '../../../schema/allowances';
import { organizations } from '../../../schema/organizations';

/**
 * This file only reads the storage in use. The database itself counts it and enforces the limit:
 * see `meter_storage` in the migrations.
 */

export async function storageOf(
  { db }: Transaction,
  organizationId: string,
): Promise<Allowances['storage']> {
  const { status, used, mostFiles, mostRecords } = found(
    await db
      .select({
        status: organizations.status,
        used: storageUse,
        mostFiles: sql`storage_limit('files')`.mapWith(Number),
        mostRecords: sql`storage_limit('records')`.mapWith(Number),
      })
      .from(organizations)
      .leftJoin(storageUse, eq(storageUse.organizationId, organizations.id))
      .where(eq(organizations.id, organizationId)),
  );
  if (status === 'APPROVED') return null;
  return {
    files: { used: used?.files ?? 0, limit: mostFiles },
    records: { used: used?.records ?? 0, limit: mostRecords },
  };
}

/** Spares the work of converting and storing a file whose record would then be refused. */
export async function checkRoomForFile(tx: Transaction, bytes: number): Promise<void> {
  const organizationId = organizationIdOf(tx);
  const files = organizationId && (await storageOf(tx, organizationId))?.files;
  if (files && files.used + bytes > files.limit) throw conflict(storageFull('files', files.limit));
}
