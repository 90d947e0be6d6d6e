import type { Transaction } from '../../platform/context';
import { created } from '../../platform/records';
import { found } from '../../platform/refusal';
import { destinations } from '../../schema/destinations';
import { PROVINCES } from '../countries/provinces';

type NewDestination = Pick<
  typeof destinations.$inferInsert,
  'name' | 'code' | 'type' | 'timeZone' | 'parentId'
>;

export async function addPublishedDestination(
  tx: Transaction,
  destination: NewDestination,
): Promise<string> {
  const rows = await tx.db
    .insert(destinations)
    .values({ ...destination, ...created(tx), status: 'PUBLISHED' })
    .returning({ id: destinations.id });
  return found(rows).id;
}

/** Türkiye and its provinces, with their ISO 3166 codes: TR, TR-01 and so on. */
export async function addProvinces(tx: Transaction): Promise<void> {
  const timeZone = 'Europe/Istanbul';
  const parentId = await addPublishedDestination(tx, {
    name: 'Türkiye',
    code: 'TR',
    type: 'COUNTRY',
    timeZone,
  });
  for (const [index, name] of PROVINCES.entries()) {
    const code = `TR-${String(index + 1).padStart(2, '0')}`;
    await addPublishedDestination(tx, { name, code, type: 'PROVINCE', timeZone, parentId });
  }
}
