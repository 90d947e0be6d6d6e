import { and, eq, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { dueOnTheDay } from '../../../../shared/booking/reservations/buyer';
import { localDateAt } from '../../../../shared/dates';
import { dayOf } from '../../../../shared/operations/manifest/check-in-hours';
import { groupsOf, type PublishedRun } from '../../../../shared/operations/manifest/groups';
import type {
  ManifestDeparture,
  ManifestEntry,
  ManifestQuery,
} from '../../../../shared/operations/manifest/schemas';
import { guestIdsOf } from '../../../../shared/operations/runs/day';
import { extrasIn } from '../../../../shared/booking/reservations/extras';
import { missingAnswers, pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { departureOf } from '../../../../shared/offer/quota/rules';
import type { When } from '../../../../shared/offer/quota/when';
import { localeOf, LOCALES } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { organizations } from '../../../schema/organizations';
import { partners } from '../../../schema/partners';
import { places } from '../../../schema/places';
import { packages, products } from '../../../schema/products';
import {
  isTravelling,
  guests,
  reservations,
  reservationStatusAt,
  type GuestRow,
  type ReservationRow,
} from '../../../schema/reservations';
import { runs } from '../../../schema/runs';
import { holdsTestMoney } from '../../accounting/ledger/test-money';
import { pickUpOf, pickUpPlaceColumns } from '../../booking/vouchers/trip-facts';
import { readRuns } from '../runs/queries';
import { mayCollect } from './collect';

const MOST_RESERVATIONS = 3000;
const READ_AT_ONCE = 200;

const tooMany = fixedMessage('manifest_too_long', {
  en: 'This day has more than 3,000 reservations. Choose an organization or a product.',
  tr: 'Bu tarihte 3.000’den fazla rezervasyon var. Bir kuruluş veya ürün seçin.',
});

type Listed = ManifestEntry &
  Pick<ManifestDeparture, 'organization'> &
  Pick<ReservationRow, 'status'> & { isOnARun: boolean };

/** In the order of `ids`. */
async function entriesAmong(
  tx: Transaction,
  isWanted: SQL | undefined,
  ids: string[],
  collects: boolean,
): Promise<Listed[]> {
  const rows = await tx.db
    .select({
      row: reservations,
      hasTestPayments: holdsTestMoney(tx),
      isOnARun: sql<boolean>`exists (select from run_seats where reservation_id = ${reservations.id})`,
      product: {
        id: products.id,
        name: products.name,
        questions: products.questions,
        transferType: products.transferType,
      },
      package: { id: packages.id, name: packages.name },
      organization: { id: organizations.id, name: organizations.name },
      partnerName: partners.name,
      place: pickUpPlaceColumns(localeOf(tx.language)),
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .innerJoin(packages, eq(packages.id, reservations.packageId))
    .innerJoin(organizations, eq(organizations.id, reservations.organizationId))
    .leftJoin(partners, eq(partners.id, reservations.partnerId))
    .leftJoin(places, eq(places.id, reservations.pickUpPlaceId))
    .where(and(isWanted, inArray(reservations.id, ids)))
    .orderBy(inOrderOf(reservations.id, ids));

  const parties = new Map(rows.map(({ row }) => [row.id, [] as GuestRow[]]));
  const coming = await tx.db
    .select()
    .from(guests)
    .where(and(inArray(guests.reservationId, [...parties.keys()]), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal);
  for (const guest of coming) parties.get(guest.reservationId)?.push(guest);
  // Working out a zone's date is slow, so it is done once for all rows.
  const zones = new Set(rows.map(({ row }) => row.timeZone));
  const todayIn = new Map([...zones].map((zone) => [zone, localDateAt(tx.now, zone)]));

  return rows.map(({ row, place, ...related }) => {
    const party = parties.get(row.id) ?? [];
    const amount = dueOnTheDay(row);
    const { id, reference, partnerReference, status, locale, date, time, timeZone } = row;
    const { openingDate, hotel, flight, note, pickUpPlaceId } = row;
    return {
      ...{
        id,
        reference,
        partnerReference,
        status,
        locale,
        date,
        time,
        openingDate,
        timeZone,
        hotel,
        flight,
        note,
      },
      ...related,
      name: row.contactName,
      phone: row.contactPhone,
      room: row.room,
      agentName: row.agentName,
      agentTicket: row.agentTicket,
      guests: party,
      extras: extrasIn(row.quote),
      pickUp: pickUpOf(row, place),
      pickUpAt: pickUpAtOf(row),
      missingAnswers: missingAnswers(related.product, {
        hotel,
        flight,
        pickUpPlaceId,
        guests: party,
      }),
      balanceOpen: amount > 0,
      toCollect: collects && amount > 0 ? { amount, currency: row.currency } : null,
      canCollect: collects && amount > 0 && status === 'CONFIRMED',
      organizationId: row.organizationId,
      canCheckIn: dayOf(row, tx.now, todayIn.get(row.timeZone)) !== 'coming',
    };
  });
}

/** Read a part at a time, so that a long manifest holds up no other request. */
export async function entriesOf(tx: Transaction, where: SQL | undefined): Promise<Listed[]> {
  const isWanted = and(owned(tx, reservations.organizationId), where);
  const rows = await tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(isWanted)
    .orderBy(
      reservations.startsAt,
      alphabetical(products.name),
      products.id,
      sql`(${reservations.pickUp} ->> 'minutesBefore')::int desc nulls last`,
      reservations.pickUpPlaceId,
      reservations.hotel,
      alphabetical(reservations.contactName),
    )
    .limit(MOST_RESERVATIONS + 1);
  if (rows.length > MOST_RESERVATIONS) throw invalidAt('date', tooMany);

  const collects = await mayCollect(tx);
  const entries: Listed[] = [];
  for (let start = 0; start < rows.length; start += READ_AT_ONCE) {
    const ids = rows.slice(start, start + READ_AT_ONCE).map(({ id }) => id);
    entries.push(...(await entriesAmong(tx, isWanted, ids, collects)));
  }
  return entries;
}

function whenOf(entry: Listed): When {
  const { date, time } = departureOf({ ...entry, packageId: entry.package.id });
  return { date, time };
}

/** A draft is the planner's own, so the manifest knows only the published runs. */
async function publishedRunsOf(
  tx: Transaction,
  { date, organizationId }: ManifestQuery,
): Promise<PublishedRun[]> {
  const where = and(
    eq(runs.date, date),
    isNotNull(runs.publishedAt),
    filter(runs.organizationId, organizationId),
  );
  return (await readRuns(tx, where))
    .map(({ row: { id, name, kind }, carrier, driver, guide, stops }) => ({
      ...{ id, name, kind },
      plate: carrier?.plate ?? null,
      driver: driver?.name ?? null,
      guide: guide?.name ?? null,
      stops: stops.map((stop) => ({
        name: stop.name,
        at: stop.at,
        guestIds: stop.parties.flatMap(guestIdsOf),
      })),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, tx.language, { numeric: true }));
}

function summed(
  id: string,
  first: Listed,
  all: Listed[],
  published: PublishedRun[],
): ManifestDeparture {
  const entries = all.filter(({ status }) => status === 'CONFIRMED');
  const party = entries.flatMap((entry) =>
    entry.guests.map((guest) => ({ ...guest, locale: entry.locale })),
  );
  const counted = (test: (guest: (typeof party)[number]) => boolean): number =>
    party.filter(test).length;
  return {
    id,
    product: first.product,
    organization: first.organization,
    ...whenOf(first),
    entries,
    groups: groupsOf(entries, all.some(({ isOnARun }) => isOnARun) ? published : []),
    guests: party.length,
    checkedIn: counted(({ attendance }) => attendance === 'CHECKED_IN'),
    idChecks: counted(({ needsIdCheck }) => needsIdCheck),
    requests: all.length - entries.length,
    languages: LOCALES.map((locale) => ({
      locale,
      guests: counted((guest) => guest.locale === locale),
    }))
      .filter((each) => each.guests > 0)
      .sort((a, b) => b.guests - a.guests),
    toCollect: CURRENCIES.map((currency) => ({
      currency,
      amount: sumOf(
        entries.map(({ toCollect }) => (toCollect?.currency === currency ? toCollect.amount : 0)),
      ),
    })).filter(({ amount }) => amount > 0),
  };
}

/** A day's departures that have guests, each with all of its product's packages. */
export async function readManifest(
  tx: Transaction,
  query: ManifestQuery,
): Promise<ManifestDeparture[]> {
  const listed = await entriesOf(
    tx,
    and(
      eq(reservations.date, query.date),
      inArray(reservationStatusAt(tx.now), ['CONFIRMED', 'PENDING_CONFIRMATION']),
      isNull(reservations.chooseBy),
      filter(reservations.productId, query.productId),
      filter(reservations.organizationId, query.organizationId),
    ),
  );
  const departures = new Map<string, [Listed, ...Listed[]]>();
  for (const entry of listed) {
    const { date, time } = whenOf(entry);
    const id = `${entry.product.id} ${time ?? (date === query.date ? 'day' : 'night')}`;
    if (!departures.get(id)?.push(entry)) departures.set(id, [entry]);
  }
  const published = listed.some(({ isOnARun }) => isOnARun) ? await publishedRunsOf(tx, query) : [];
  return flatMapYielding(departures, ([id, all]) => [summed(id, all[0], all, published)]);
}

/** The date of the manifest that lists a reference, which near midnight is not today's. */
export async function manifestDateOf(tx: Transaction, reference: string): Promise<string | null> {
  const [row] = await tx.db
    .select({ date: reservations.date })
    .from(reservations)
    .where(
      and(
        owned(tx, reservations.organizationId),
        eq(reservations.reference, reference),
        isTravelling,
      ),
    );
  return row?.date ?? null;
}
