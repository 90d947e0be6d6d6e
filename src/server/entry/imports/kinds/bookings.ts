import { and, eq, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Values } from '../../../../shared/console/imports/kinds';
import type { MappingKind } from '../../../../shared/channels/mappings/schemas';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import { timeChoiceOf } from '../../../../shared/offer/availability/whole-day';
import { type DepartureKey, departuresOf } from '../../../../shared/offer/quota/rules';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { line } from '../../../../shared/fields';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { phoneIn } from '../../../../shared/phone';
import { fold } from '../../../../shared/text';
import { getMapping } from '../../../domains/channels/mappings/queries';
import { isPartners } from '../../../domains/channels/partners/edit-connection';
import { guestTypesOf } from '../../../domains/offer/products/guest-types';
import { packagesOf } from '../../../domains/offer/products/packages';
import type { ProductKey } from '../../../domains/offer/products/record';
import { loadOffer } from '../../../domains/offer/availability/offer';
import { book } from '../../../domains/booking/reservations/book';
import { guestsOf } from '../../../domains/booking/reservations/record';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { conflict, invalidAt } from '../../../platform/refusal';
import { type ConnectionRow, connections, isSoldThrough, mappings } from '../../../schema/partners';
import { guestTypes, products } from '../../../schema/products';
import { guests, type ReservationRow, reservations } from '../../../schema/reservations';
import { byRules, type Done, type Importer, rowByRow } from '../importer';
import { choose, findProductByCode, optionsOf, ownerOf, textFor } from '../look-up';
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
const calledOff = fixedMessage('booking_cancelled', {
  en: 'A cancelled booking is not imported',
  tr: 'İptal edilmiş rezervasyonlar aktarılmaz',
});
const bookedOtherwise = defineMessage<{ reference: string }>('booked_otherwise', {
  en: ({ reference }) =>
    `This is booked already as ${reference}, with another product, departure, party or status. Change it there.`,
  tr: ({ reference }) =>
    `Bu rezervasyon ${reference} numarasıyla, başka bir ürün, kalkış, misafir veya durumla kayıtlı. Değişikliği oradan yapın.`,
});

/** `AD:2 CH:1`, or `2 AD, 1 CH`. */
function partyIn(text: string): [code: string, count: number][] {
  const pattern = /[:=]/.test(text)
    ? /(?<code>[^\s,;|:=][^,;|:=]*?)\s*[:=]\s*(?<count>\d{1,3})\b/g
    : /(?<count>\d{1,3})\s*(?:[x×]\s|\s)\s*(?<code>[^,;|]+)/g;
  if (text.replace(pattern, '').replace(/[\s,;|]/g, '')) throw invalidAt('guests', notAParty);
  return [...text.matchAll(pattern)].map(({ groups = {} }) => [
    groups.code?.trim() ?? '',
    Number(groups.count),
  ]);
}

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
async function isSameBooking(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  values: Values<'bookings'>,
): Promise<boolean> {
  const { organizationId, productId } = row;
  const scope = { partnerId: connection.partnerId, organizationId };
  const product = await findCode(
    tx,
    { ...scope, kind: 'PRODUCT', parentId: null },
    values.productCode,
  );
  const named =
    product?.recordId ?? (await findProductByCode(tx, organizationId, values.productCode))?.id;
  if (
    named !== productId ||
    row.date !== values.date ||
    (row.time && values.time && row.time !== values.time)
  )
    return false;

  const types = await guestTypesOf(tx, { organizationId, productId });
  const party: string[] = [];
  for (const [code, count] of partyIn(values.guests)) {
    const unit =
      product && (await findCode(tx, { ...scope, kind: 'GUEST_TYPE', parentId: product.id }, code));
    party.push(
      ...Array<string>(count).fill(types.find(({ id }) => id === unit?.recordId)?.type ?? code),
    );
  }
  return (
    party.sort().join() ===
    (await guestsOf(tx, row.id))
      .map(({ type }) => type)
      .sort()
      .join()
  );
}

/** A day with one departure needs no time, unless the price depends on the minute. */
async function timeFor(
  tx: Transaction,
  key: ProductKey,
  { packageId, date, time }: DepartureKey,
): Promise<string | null> {
  const days = { from: date, to: date };
  const offer = await loadOffer(tx, key, days);
  const [sole, second] = departuresOf(offer, [packageId], days);
  const choice =
    sole?.time === null &&
    timeChoiceOf(offer, assessSale(offer, { ...sole, channel: 'PARTNER' }, tx.now, offer.takenIn));
  if (!time && (second || choice === 'REQUIRED')) throw invalidAt('time', isRequired);
  // A partner's list may give a time for a ticket that is good all day.
  return choice === null ? null : (time ?? sole?.time ?? null);
}

async function apply(tx: Transaction, values: Values<'bookings'>): Promise<Done> {
  const { partnerReference, date, time = null, locale, hotel, flight, note } = values;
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
  const party = partyIn(values.guests);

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
    .where(and(isPartners(connection), isIt));
  const isOff = /cancel|reject|expire|iptal|redd/.test(fold(values.status ?? ''));
  for (const row of earlier)
    if (!(isOff && isStanding(row)) && (await isSameBooking(tx, connection, row, values)))
      return 'UNCHANGED';
  if (earlier[0]) throw conflict(bookedOtherwise({ reference: earlier[0].reference }));

  if (isOff) throw invalidAt('status', calledOff);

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

  const contact = { name: values.name, email: values.email, phone: phoneIn(values.phone) };
  const input = byRules(reservationInput, {
    packageId,
    date,
    time: await timeFor(tx, key, { packageId, date, time }),
    guests: travellers,
    contact,
    locale,
    hotel,
    flight,
    note,
    answerLater: true,
    confirm: true,
  });
  await book(tx, { channel: 'PARTNER', connection, reference: partnerReference }, input);
  return 'CREATED';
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
  groupOf: ({ productCode, date }) => [productCode, date],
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
    const parties = new Map(selected.map(({ row }) => [row.id, [] as string[]]));
    const coming = await tx.db
      .select({ reservationId: guests.reservationId, type: guests.type })
      .from(guests)
      .where(and(inArray(guests.reservationId, [...parties.keys()]), isNull(guests.cancelledAt)))
      .orderBy(guests.ordinal);
    for (const { reservationId, type } of coming) parties.get(reservationId)?.push(type);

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
        guests: [...new Set(party)]
          .map((each) => `${each}:${party.filter((other) => other === each).length}`)
          .join(' '),
        name: row.contactName,
        email: row.contactEmail,
        phone: row.contactPhone,
      });
    }
    return rows;
  },
};
