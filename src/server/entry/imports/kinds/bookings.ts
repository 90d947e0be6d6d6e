import { and, eq, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Values } from '../../../../shared/console/imports/kinds';
import type { RowChange } from '../../../../shared/console/imports/schemas';
import type { MappingKind } from '../../../../shared/channels/mappings/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { line } from '../../../../shared/fields';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { getMapping } from '../../../domains/channels/mappings/queries';
import { isPartners } from '../../../domains/channels/partners/edit-connection';
import { guestTypesOf } from '../../../domains/offer/products/guest-types';
import { packagesOf } from '../../../domains/offer/products/packages';
import { guestsOf } from '../../../domains/booking/reservations/record';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { type ConnectionRow, connections, isSoldThrough, mappings } from '../../../schema/partners';
import { guestTypes, products } from '../../../schema/products';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { changesBetween } from '../changes';
import { type Applied, byRules, type Importer, type Pass, rowByRow } from '../importer';
import { choose, findProductByCode, optionsOf, ownerOf, textFor } from '../look-up';
import {
  asBooked,
  bookRow,
  checkNotCancelled,
  detailsBeside,
  partiesOf,
  partyIn,
  partyText,
  timeFor,
} from './booking-rows';
import { findCode } from './mappings';

/** A partner's bookings, in its own codes. Each is booked as one over OCTO is, and never changed afterwards. */

const notConnected = fixedMessage('partner_not_connected', {
  en: 'This partner is not connected',
  tr: 'Bu iş ortağı bağlı değil',
});
const notMapped = defineMessage<{ code: string }>('code_not_mapped', {
  en: ({ code }) => `The partner’s code “${code}” is not mapped`,
  tr: ({ code }) => `İş ortağının “${code}” kodu eşleştirilmemiş`,
});
const notItsProduct = fixedMessage('not_sold_by_partner', {
  en: 'This product is not published, or is not among the partner’s',
  tr: 'Bu ürün yayında değil veya iş ortağının ürünleri arasında yok',
});
const notAParty = fixedMessage('not_a_party', {
  en: 'Write the partner’s guest codes with their numbers, such as AD:2 CH:1',
  tr: 'İş ortağının misafir kodlarını sayılarıyla yazın; örneğin AD:2 CH:1',
});

async function mapped(
  tx: Transaction,
  { partnerId, organizationId }: ConnectionRow,
  kind: MappingKind,
  parentId: string | null,
  path: string,
  code: string,
): Promise<{ id: string; recordId: string }> {
  const row = await findCode(tx, { partnerId, organizationId, kind, parentId }, code);
  const own = row && (await getMapping(tx, row.id)).record;
  if (!row || !own) throw invalidAt(path, notMapped({ code }));
  return { id: row.id, recordId: own.id };
}

/** An export gives Kervan's code where the partner has none, so that counts too. */
async function differencesFrom(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  values: Values<'bookings'>,
): Promise<RowChange[]> {
  const { organizationId, productId } = row;
  const scope = { partnerId: connection.partnerId, organizationId };
  const product = await findCode(
    tx,
    { ...scope, kind: 'PRODUCT', parentId: null },
    values.productCode,
  );
  const partOf = async (kind: MappingKind, code: string): Promise<string | null | undefined> =>
    product && (await findCode(tx, { ...scope, kind, parentId: product.id }, code))?.recordId;
  const named =
    product?.recordId ?? (await findProductByCode(tx, organizationId, values.productCode))?.id;
  const isOtherPackage =
    values.package && (await partOf('PACKAGE', values.package)) !== row.packageId;

  const types = await guestTypesOf(tx, { organizationId, productId });
  const party: string[] = [];
  for (const [code, count] of partyIn(values.guests, notAParty)) {
    const typeId = await partOf('GUEST_TYPE', code);
    party.push(...Array<string>(count).fill(types.find(({ id }) => id === typeId)?.type ?? code));
  }
  const booked = (await guestsOf(tx, row.id)).map(({ type }) => type);

  const { stored, given } = detailsBeside(tx, row, values);
  const codes = {
    productCode: named === productId ? undefined : values.productCode,
    package: isOtherPackage ? values.package : undefined,
    guests: party.sort().join() === booked.sort().join() ? undefined : values.guests,
  };
  const [inCodes] = Object.values(codes).some(Boolean)
    ? await bookingImporter.exportRows(tx, [row.id])
    : [];
  return changesBetween(tx, 'bookings', { ...inCodes, ...stored }, { ...given, ...codes });
}

async function apply(tx: Transaction, values: Values<'bookings'>, pass: Pass): Promise<Applied> {
  const { partnerReference, date, time = null } = values;
  const partnerId = choose(await optionsOf(tx, 'partner'), 'partner', values.partner).id;
  const [connection] = await tx.db
    .select()
    .from(connections)
    .where(
      and(
        eq(connections.organizationId, await ownerOf(tx, values.organization)),
        eq(connections.partnerId, partnerId),
      ),
    );
  if (!connection) throw invalidAt('partner', notConnected);
  byRules(z.object({ partnerReference: line({ max: 100 }) }), { partnerReference });
  const party = partyIn(values.guests, notAParty);

  // Two imports of one file take their turns here, and the second finds what the first has made.
  await tx.db.execute(
    sql`select pg_advisory_xact_lock(hashtext(${connection.id}), hashtext(upper(${partnerReference})))`,
  );
  const isIt = or(
    sql`upper(${reservations.partnerReference}) = upper(${partnerReference})`,
    and(isNull(reservations.partnerReference), eq(reservations.reference, partnerReference)),
  );
  const earlier = await tx.db
    .select()
    .from(reservations)
    .where(and(isPartners(connection), isIt))
    .orderBy(reservations.createdAt, reservations.id);
  // A partner that replaces a hold uses its reference again, so several may have it.
  const compared: { row: ReservationRow; changes: RowChange[] }[] = [];
  for (const row of earlier)
    compared.push({ row, changes: await differencesFrom(tx, connection, row, values) });
  const [nearest] = compared.sort((a, b) => a.changes.length - b.changes.length);
  if (nearest) return asBooked(nearest.row, nearest.changes);
  checkNotCancelled(values);

  const product = await mapped(tx, connection, 'PRODUCT', null, 'productCode', values.productCode);
  if (
    (await tx.db.$count(
      products,
      and(eq(products.id, product.recordId), isSoldThrough(connection)),
    )) === 0
  )
    throw invalidAt('productCode', notItsProduct);
  const key = { organizationId: connection.organizationId, productId: product.recordId };
  const [only, another] = (await packagesOf(tx, key)).filter(
    ({ type, status }) => type === 'PRIMARY' && status === 'PUBLISHED',
  );
  if (!values.package && another) throw invalidAt('package', isRequired);
  const packageId = values.package
    ? (await mapped(tx, connection, 'PACKAGE', product.id, 'package', values.package)).recordId
    : (only?.id ?? '');
  const types = await guestTypesOf(tx, key);
  const travellers = [];
  for (const [code, count] of party) {
    const { recordId } = await mapped(tx, connection, 'GUEST_TYPE', product.id, 'guests', code);
    travellers.push(
      ...Array.from({ length: count }, () => ({
        type: types.find(({ id }) => id === recordId)?.type,
      })),
    );
  }

  const origin = { channel: 'PARTNER' as const, connection, reference: partnerReference };
  const trip = {
    packageId,
    date,
    time: await timeFor(tx, key, { packageId, date, time }, 'PARTNER'),
    guests: travellers,
  };
  return (await bookRow(tx, key, origin, values, trip, pass)).applied;
}

/** The partners' codes for some records, each under its partner's id and its record's. */
async function codesFor(tx: Transaction, recordIds: string[]): Promise<Map<string, string>> {
  const rows = await tx.db.select().from(mappings).where(inArray(mappings.recordId, recordIds));
  return new Map(
    rows.toReversed().map(({ partnerId, recordId, code }) => [`${partnerId} ${recordId}`, code]),
  );
}

export const bookingImporter: Importer<'bookings'> = {
  keyOf: ({ partner, partnerReference, organization }) => [partner, partnerReference, organization],
  batchSize: 10,
  example: {
    partner: 'Example Travel',
    partnerReference: 'EX-48213',
    productCode: 'P-1001',
    date: '2030-05-31',
    time: '09:00',
    guests: 'AD:2 CH:1',
    name: 'Ada Example',
    locale: 'EN',
  },
  apply: rowByRow<'bookings'>(apply),

  /** By the ids of reservations. A record that the partner has no code for is given by Kervan's. */
  async exportRows(tx, ids) {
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
    for (const { row, code } of selected) {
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
      });
    }
    return rows;
  },
};
