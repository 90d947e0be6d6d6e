import { createHash } from 'node:crypto';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { plainReference } from '../../../../shared/accounting/ledger/references';
import type { Values } from '../../../../shared/console/imports/kinds';
import type { RowChange } from '../../../../shared/console/imports/schemas';
import { instantAt, localDateAt } from '../../../../shared/dates';
import { isRequired } from '../../../../shared/field-messages';
import { amount, line } from '../../../../shared/fields';
import { localeOf, LOCALES } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import {
  GUEST_TYPE_NAMES,
  type GuestTypeCode,
  MAX_GUESTS,
} from '../../../../shared/offer/products/enums';
import { fold } from '../../../../shared/text';
import { recordPayment } from '../../../domains/booking/reservations/payments';
import { guestsOf } from '../../../domains/booking/reservations/record';
import { pickUpPlaceColumns } from '../../../domains/booking/vouchers/trip-facts';
import { startPointsOf } from '../../../domains/offer/availability/offer';
import { packagesOf } from '../../../domains/offer/products/packages';
import { keyOf, type ProductKey } from '../../../domains/offer/products/record';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { places } from '../../../schema/places';
import { packages, type ProductRow, products } from '../../../schema/products';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { changesBetween } from '../changes';
import { type Applied, byRules, type Importer, type Pass, rowByRow } from '../importer';
import { otherZeros, withOtherZeros } from '../leading-zeros';
import { choose, findProductByCode, ownerOf, textFor, unknown } from '../look-up';
import { findAgentByName } from './agents';
import {
  asBooked,
  bookRow,
  checkNotCancelled,
  checkStatusIsKnown,
  detailsBeside,
  isOff,
  partiesOf,
  partyText,
  timeFor,
} from './booking-rows';
import { guestsIn } from './reservation-guests';

/** The reservations that a supplier took before it used Kervan. Each is booked as one at the desk is, and never changed afterwards. */

type Cells = Values<'reservations'>;

const moreThanPrice = fixedMessage('more_than_owed', {
  en: 'This is more than the price',
  tr: 'Bu tutar fiyattan fazla',
});
const needsPrice = fixedMessage('currency_needs_price', {
  en: 'The product is priced in another currency. Give the price that was agreed',
  tr: 'Ürünün fiyatı başka bir para biriminde. Anlaşılan fiyatı yazın',
});
const bookedLater = fixedMessage('booked_later', {
  en: 'This is after today, or after the day of travel',
  tr: 'Bu tarih bugünden veya seyahat gününden sonra',
});
const notWhatAgentTook = fixedMessage('agent_collected_differs', {
  en: 'This does not agree with who collects: the agent takes the whole price, and the operator leaves it nothing',
  tr: 'Bu tutar tahsilatı kimin yaptığıyla uyuşmuyor: acente fiyatın tamamını alır, operatör tahsil ediyorsa hiçbir şey almaz',
});
const agreedEarlier = fixedMessage('agreed_earlier', {
  en: 'Agreed before the import',
  tr: 'Aktarımdan önce anlaşıldı',
});

const cellRules = z.object({
  ownReference: line({ max: 100 }),
  paid: amount.optional(),
  agentTicket: line({ max: 50 }).optional(),
  agentCollected: amount.optional(),
  adults: z.int().min(0).max(MAX_GUESTS).optional(),
  children: z.int().min(0).max(MAX_GUESTS).optional(),
  infants: z.int().min(0).max(MAX_GUESTS).optional(),
});

async function productIn(
  tx: Transaction,
  organizationId: string,
  text: string,
): Promise<ProductRow> {
  const coded = await findProductByCode(tx, organizationId, text);
  if (coded) return coded;
  const namesakes = await tx.db
    .select()
    .from(products)
    .where(
      and(eq(products.organizationId, organizationId), sql`fold(${products.name}) = fold(${text})`),
    );
  return choose(
    namesakes.map((row) => ({ ...row, names: [row.name] })),
    'productCode',
    text,
  );
}

async function packageIn(
  tx: Transaction,
  key: ProductKey,
  text: string | undefined,
  current?: string,
): Promise<string> {
  const primaries = (await packagesOf(tx, key)).filter(({ type }) => type === 'PRIMARY');
  if (text)
    return choose(
      primaries.map((row) => ({ ...row, names: [row.name] })),
      'package',
      text,
      current,
    ).id;
  const [only, another] = primaries.filter(
    ({ status }) => primaries.length === 1 || status !== 'ARCHIVED',
  );
  if (!only || another) throw invalidAt('package', isRequired);
  return only.id;
}

/** One of the product's meeting points and pick-up places, or the place that the reservation has. */
async function pickUpIn(
  tx: Transaction,
  key: ProductKey,
  text: string,
  current?: string | null,
): Promise<string> {
  const ids = [current, ...(await startPointsOf(tx, key)).map(({ placeId }) => placeId)];
  const rows = await tx.db
    .select()
    .from(places)
    .where(
      inArray(
        places.id,
        ids.flatMap((id) => id ?? []),
      ),
    );
  const choices = rows.map(({ id, content }) => ({
    id,
    names: LOCALES.flatMap((locale) => content[locale]?.name ?? []),
  }));
  return choose(choices, 'pickUp', text, current).id;
}

/** Where the row does not say who collects, what was paid to the agent does. */
async function agentSaleIn(
  tx: Transaction,
  organizationId: string,
  { agent, agentTicket, agentCollects, agentCollected, price }: Cells,
): Promise<object | undefined> {
  if (!agent) {
    if (agentTicket || agentCollects || agentCollected) throw invalidAt('agent', isRequired);
    return undefined;
  }
  const found = await findAgentByName(tx, organizationId, agent);
  if (!found) throw unknown('agent', agent);
  const implied = !agentCollected ? 'OPERATOR' : agentCollected === price ? 'AGENT' : 'DEPOSIT';
  const collects = agentCollects ?? implied;
  if (collects === 'DEPOSIT' && !agentCollected) throw invalidAt('agentCollected', isRequired);
  const deposit = collects === 'DEPOSIT' ? agentCollected : null;
  return { id: found.id, ticket: agentTicket, collects, deposit };
}

async function differencesFrom(
  tx: Transaction,
  row: ReservationRow,
  key: ProductKey,
  values: Cells,
): Promise<RowChange[]> {
  const { price, currency, paid, bookedOn, pickUp } = values;
  const { room, agent, agentTicket, agentCollects, agentCollected } = values;
  const [exported] = await reservationImporter.exportRows(tx, [row.id]);
  const { stored, given } = detailsBeside(tx, row, values);
  const named = (types: GuestTypeCode[]): string =>
    partyText(types.toSorted().map((type) => GUEST_TYPE_NAMES[tx.language][type]));
  const isOtherProduct = key.productId !== row.productId;
  const isOtherPackage =
    values.package && (await packageIn(tx, key, values.package, row.packageId)) !== row.packageId;
  const isOtherPickUp =
    pickUp && (await pickUpIn(tx, key, pickUp, row.pickUpPlaceId)) !== row.pickUpPlaceId;
  return changesBetween(
    tx,
    'reservations',
    {
      ...stored,
      ...exported,
      status: stored.status,
      guests: named((await guestsOf(tx, row.id)).map(({ type }) => type)),
    },
    {
      ...given,
      ...{ price, currency, paid, bookedOn, room, agentTicket, agentCollects },
      agentCollected: agentCollected === row.agentCollected ? undefined : agentCollected,
      agent: fold(agent ?? '') === fold(row.agentName ?? '') ? undefined : agent,
      productCode: isOtherProduct ? values.productCode : undefined,
      package: isOtherPackage ? values.package : undefined,
      pickUp: isOtherPickUp ? pickUp : undefined,
      guests: named(guestsIn(values)),
    },
  );
}

/** An export gives Kervan's reference where there is no other, so that counts too. */
async function findStored(
  tx: Transaction,
  organizationId: string,
  importKey: string,
  reference: string,
): Promise<ReservationRow | undefined> {
  // Two imports of one file take their turns here, and the second finds what the first has made.
  await tx.db.execute(
    sql`select pg_advisory_xact_lock(hashtext(${organizationId}), hashtext(${importKey}))`,
  );
  const isOwn = and(
    eq(reservations.organizationId, organizationId),
    isNull(reservations.partnerId),
  );
  for (const isIt of [
    eq(reservations.importKey, importKey),
    eq(reservations.reference, reference),
  ]) {
    const [row] = await tx.db.select().from(reservations).where(and(isOwn, isIt));
    if (row) return row;
  }
  return undefined;
}

const importKeyOf = (reference: string): string =>
  createHash('sha256').update(fold(reference)).digest('base64url');

/** A known reference that has lost its leading zeros would otherwise be booked a second time. */
async function checkZeros(
  tx: Transaction,
  organizationId: string,
  reference: string,
): Promise<void> {
  const others = new Map(withOtherZeros(reference).map((each) => [importKeyOf(each), each]));
  if (others.size === 0) return;
  const [twin] = await tx.db
    .select({ importKey: reservations.importKey })
    .from(reservations)
    .where(
      and(
        eq(reservations.organizationId, organizationId),
        isNull(reservations.partnerId),
        inArray(reservations.importKey, [...others.keys()]),
      ),
    );
  const stored = others.get(twin?.importKey ?? '');
  if (stored) throw invalidAt('ownReference', otherZeros({ stored }));
}

async function apply(tx: Transaction, values: Cells, pass: Pass): Promise<Applied> {
  const { ownReference: reference, date, time = null, price, currency, paid, bookedOn } = values;
  byRules(cellRules, values);
  checkStatusIsKnown(values);
  const organizationId = await ownerOf(tx, values.organization);
  const key = keyOf(await productIn(tx, organizationId, values.productCode));
  const importKey = importKeyOf(reference);
  const stored = await findStored(tx, organizationId, importKey, reference);
  if (stored) return asBooked(stored, await differencesFrom(tx, stored, key, values));
  await checkZeros(tx, organizationId, reference);
  checkNotCancelled(values);
  if (bookedOn && (bookedOn > date || bookedOn > todayOf(tx)))
    throw invalidAt('bookedOn', bookedLater);

  const packageId = await packageIn(tx, key, values.package);
  const trip = {
    packageId,
    date,
    time: await timeFor(tx, key, { packageId, date, time }, 'DESK'),
    guests: guestsIn(values).map((type) => ({ type })),
    pickUpPlaceId: values.pickUp && (await pickUpIn(tx, key, values.pickUp)),
    room: values.room,
    agent: await agentSaleIn(tx, organizationId, values),
    priceOverride:
      price === undefined ? undefined : { total: price, reason: agreedEarlier.text(tx.language) },
  };
  const bookedAt = bookedOn ? instantAt(bookedOn, '00:00', tx.settings.timeZone) : undefined;
  const origin = {
    channel: 'DESK' as const,
    imported: { reference, key: importKey, currency, bookedAt },
  };
  const { row, applied } = await bookRow(tx, key, origin, values, trip, pass);

  if (currency && currency !== row.currency) throw invalidAt('currency', needsPrice);
  if ((values.agentCollected ?? row.agentCollected) !== row.agentCollected)
    throw invalidAt('agentCollected', notWhatAgentTook);
  if (paid && paid > row.charged - row.agentCollected) throw invalidAt('paid', moreThanPrice);
  if (paid)
    await recordPayment(tx, row.id, {
      amount: paid,
      method: values.method ?? 'CASH',
      collector: 'SUPPLIER',
      reference: null,
      // Dated with its sale, so that old money does not count among today's takings.
      at: row.createdAt,
    });
  return applied;
}

export const reservationImporter: Importer<'reservations'> = {
  keyOf: ({ ownReference, organization }) => [ownReference, organization],
  otherKeyOf({ agent, agentTicket, status, organization }) {
    const ticket = plainReference(agentTicket ?? null);
    return agent && ticket && !isOff(status) ? [agent, ticket, organization] : undefined;
  },
  batchSize: 10,
  example: {
    ownReference: '2030-0412',
    productCode: 'EXAMPLE',
    date: '2030-05-31',
    time: '09:00',
    adults: 2,
    children: 1,
    name: 'Ada Example',
    locale: 'EN',
    price: 30_000,
    currency: 'EUR',
    paid: 10_000,
    method: 'TRANSFER',
  },
  apply: rowByRow<'reservations'>(apply),

  /** Leaves out partners' bookings. */
  async exportRows(tx, ids) {
    const selected = await tx.db
      .select({
        row: reservations,
        productCode: products.code,
        package: packages.code,
        pickUp: pickUpPlaceColumns(localeOf(tx.language)).name,
      })
      .from(reservations)
      .innerJoin(products, eq(products.id, reservations.productId))
      .innerJoin(packages, eq(packages.id, reservations.packageId))
      .leftJoin(places, eq(places.id, reservations.pickUpPlaceId))
      .where(and(inArray(reservations.id, ids), isNull(reservations.partnerId)))
      .orderBy(inOrderOf(reservations.id, ids));
    const parties = await partiesOf(
      tx,
      selected.map(({ row }) => row.id),
    );
    const rows = [];
    for (const { row, ...related } of selected)
      rows.push({
        ...row,
        ...related,
        ownReference: row.partnerReference ?? row.reference,
        guests: partyText(
          (parties.get(row.id) ?? []).map((type) => GUEST_TYPE_NAMES[tx.language][type]),
        ),
        name: row.contactName,
        email: row.contactEmail,
        phone: row.contactPhone,
        price: row.total,
        paid: row.received - row.refunded - row.agentCollected,
        agent: row.agentName,
        agentCollected: row.agentId ? row.agentCollected : null,
        bookedOn: localDateAt(row.createdAt, tx.settings.timeZone),
        organization: await textFor(tx, 'organization', row.organizationId),
      });
    return rows;
  },
};
