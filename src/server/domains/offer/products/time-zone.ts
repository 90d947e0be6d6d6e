import { eq } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { products, type ProductRow } from '../../../schema/products';
import type { ZoneChange } from '../../catalogue/destinations/domain-events';
import { aboutProduct, keyOf } from './record';
import { isUpcoming, reservationsOf } from './uses';
import { recordProductChange } from './domain-events';

const zoneInUse = fixedMessage('time_zone_in_use', {
  en: 'Another time zone would move departures that are booked.',
  tr: 'Saat dilimi değişirse rezervasyonu olan kalkışların saati kayar.',
});

/** `path` is the input to blame. */
export async function checkZoneMayChange(
  tx: Transaction,
  product: ProductRow,
  path: string,
): Promise<void> {
  const booked = await reservationsOf(tx, keyOf(product), isUpcoming(tx));
  if (booked.length > 0) throw conflict(zoneInUse, [{ path, message: zoneInUse }, ...booked]);
}

/** Products take their destination's time zone. A product with upcoming bookings refuses the change. */
export async function moveProductsToZone(
  tx: Transaction,
  { destinationId, timeZone }: ZoneChange,
): Promise<void> {
  const rows = await tx.db
    .select()
    .from(products)
    .where(eq(products.destinationId, destinationId))
    .orderBy(products.id)
    .for('update');
  for (const row of rows) {
    await checkZoneMayChange(tx, row, 'timeZone');
    await tx.db.update(products).set({ timeZone }).where(eq(products.id, row.id));
    await recordProductChange(tx, aboutProduct(row), {
      action: 'update',
      before: { timeZone: row.timeZone },
      after: { timeZone },
    });
  }
}
