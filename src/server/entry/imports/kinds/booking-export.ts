import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { asOfNow } from '../../../domains/booking/reservations/record';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { mappings } from '../../../schema/partners';
import { guestTypes, products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import type { ExportedRow } from '../importer';
import { textFor } from '../look-up';
import { netPriceOf } from './booking-price';
import { partiesOf, partyText } from './booking-rows';

/** The partners' codes for some records, each under its partner's id and its record's. */
async function codesFor(tx: Transaction, recordIds: string[]): Promise<Map<string, string>> {
  const rows = await tx.db.select().from(mappings).where(inArray(mappings.recordId, recordIds));
  return new Map(
    rows.toReversed().map(({ partnerId, recordId, code }) => [`${partnerId} ${recordId}`, code]),
  );
}

/** By the ids of reservations. A record that the partner has no code for is given by Kervan's. */
export async function exportBookings(
  tx: Transaction,
  ids: string[],
): Promise<ExportedRow<'bookings'>[]> {
  const selected = await tx.db
    .select({ row: reservations, code: products.code })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(and(inArray(reservations.id, ids), isNotNull(reservations.partnerId)))
    .orderBy(inOrderOf(reservations.id, ids));
  const productIds = [...new Set(selected.map(({ row }) => row.productId))];
  const types = await tx.db
    .select()
    .from(guestTypes)
    .where(inArray(guestTypes.productId, productIds));
  const codes = await codesFor(tx, [
    ...productIds,
    ...new Set(selected.map(({ row }) => row.packageId)),
    ...types.map(({ id }) => id),
  ]);
  const parties = await partiesOf(
    tx,
    selected.map(({ row }) => row.id),
  );

  const rows = [];
  for (const { row: stored, code } of selected) {
    const row = asOfNow(stored, tx.now);
    const { organizationId, productId, partnerId } = row;
    const codeOf = (id?: string): string | undefined => codes.get(`${partnerId} ${id}`);
    const party = (parties.get(row.id) ?? []).map(
      (type) =>
        codeOf(types.find((each) => each.productId === productId && each.type === type)?.id) ??
        type,
    );
    rows.push({
      ...row,
      partner: await textFor(tx, 'partner', partnerId),
      organization: await textFor(tx, 'organization', organizationId),
      partnerReference: row.partnerReference ?? row.reference,
      productCode: codeOf(productId) ?? code,
      package: codeOf(row.packageId),
      guests: partyText(party),
      name: row.contactName,
      email: row.contactEmail,
      phone: row.contactPhone,
      netPrice: netPriceOf(row),
    });
  }
  return rows;
}
