import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { destinations } from '../../../schema/destinations';
import { PROVINCES } from '../countries/provinces';

/** The rough latitude and longitude of each province's seat, in the order of the plate codes. */
const SEATS = `
  37.0,35.3 37.8,38.3 38.8,30.5 39.7,43.1 40.7,35.8 39.9,32.9 36.9,30.7 41.2,41.8 37.8,27.8 39.6,27.9
  40.1,30.0 38.9,40.5 38.4,42.1 40.7,31.6 37.7,30.3 40.2,29.1 40.1,26.4 40.6,33.6 40.5,35.0 37.8,29.1
  37.9,40.2 41.7,26.6 38.7,39.2 39.7,39.5 39.9,41.3 39.8,30.5 37.1,37.4 40.9,38.4 40.5,39.5 37.6,43.7
  36.2,36.2 37.8,30.6 36.8,34.6 41.0,29.0 38.4,27.1 40.6,43.1 41.4,33.8 38.7,35.5 41.7,27.2 39.1,34.2
  40.8,29.9 37.9,32.5 39.4,30.0 38.4,38.3 38.6,27.4 37.6,36.9 37.3,40.7 37.2,28.4 38.7,41.5 38.6,34.7
  38.0,34.7 41.0,37.9 41.0,40.5 40.8,30.4 41.3,36.3 37.9,41.9 42.0,35.2 39.7,37.0 41.0,27.5 40.3,36.6
  41.0,39.7 39.1,39.5 37.2,38.8 38.7,29.4 38.5,43.4 39.8,34.8 41.5,31.8 38.4,34.0 40.3,40.2 37.2,33.2
  39.8,33.5 37.9,41.1 37.5,42.5 41.6,32.3 41.1,42.7 39.9,44.0 40.7,29.3 41.2,32.6 36.7,37.1 37.1,36.2
  40.8,31.2`
  .trim()
  .split(/\s+/)
  .map((pair) => pair.split(',').map(Number));

/** Türkiye and its provinces, with their ISO 3166 codes: TR, TR-01 and so on. */
export async function addProvinces(tx: Transaction): Promise<void> {
  const common = {
    ...created(tx),
    timeZone: 'Europe/Istanbul',
    status: 'PUBLISHED',
    contentLanguage: 'EN',
    content: {},
  } as const;
  const country = {
    ...common,
    name: 'Türkiye',
    code: 'TR',
    type: 'COUNTRY',
    position: { latitude: 39, longitude: 35 },
  } as const;
  const { id: parentId } = found(await tx.db.insert(destinations).values(country).returning());

  await tx.db.insert(destinations).values(
    PROVINCES.map((name, index) => {
      const [latitude = 0, longitude = 0] = SEATS[index] ?? [];
      const code = `TR-${String(index + 1).padStart(2, '0')}`;
      return {
        ...common,
        parentId,
        name,
        code,
        type: 'PROVINCE' as const,
        position: { latitude, longitude },
      };
    }),
  );
}
