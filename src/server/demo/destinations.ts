import { eq } from 'drizzle-orm';
import { addPublishedDestination } from '../features/destinations/add-destinations';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { destinations } from '../schema/destinations';

const TOWNS = [
  { name: 'Göreme', code: 'GOREME', province: 'TR-50' },
  { name: 'Fethiye', code: 'FETHIYE', province: 'TR-48' },
  { name: 'Kaş', code: 'KAS', province: 'TR-07' },
  { name: 'Selçuk', code: 'SELCUK', province: 'TR-35' },
];

export async function destinationId(tx: Transaction, code: string): Promise<string> {
  return found(await tx.db.select().from(destinations).where(eq(destinations.code, code))).id;
}

export async function seedDestinations(tx: Transaction): Promise<void> {
  for (const { province, ...town } of TOWNS) {
    const parentId = await destinationId(tx, province);
    const timeZone = 'Europe/Istanbul';
    await addPublishedDestination(tx, { ...town, type: 'CITY', timeZone, parentId });
  }

  const timeZone = 'Europe/Berlin';
  const parentId = await addPublishedDestination(tx, {
    name: 'Germany',
    code: 'DE',
    type: 'COUNTRY',
    timeZone,
  });
  await addPublishedDestination(tx, {
    name: 'Berlin',
    code: 'DE-BE',
    type: 'CITY',
    timeZone,
    parentId,
  });
}
