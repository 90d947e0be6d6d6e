import { createHash } from 'node:crypto';
import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { guestPays } from '../../../../shared/booking/reservations/buyer';
import { instantAt, MINUTE } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import type { CrewParty, CrewRun } from '../../../../shared/operations/crew/schemas';
import { checkInHours } from '../../../../shared/operations/manifest/check-in-hours';
import {
  type Party,
  resourceIdsOf,
  type Run,
  stopsOf,
} from '../../../../shared/operations/runs/day';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { crewMarks } from '../../../schema/crew';
import { packages } from '../../../schema/products';
import { guests, reservationExtras, reservations } from '../../../schema/reservations';
import { resources } from '../../../schema/resources';
import { voucherCode } from '../../booking/vouchers/voucher';
import { mayCollect } from '../manifest/collect';
import { readParties } from '../runs/parties';
import { storedRuns } from '../runs/queries';
import type { Holder } from './holder';
import { keptUntil } from './kept-until';
import { sealOf } from './seal';

type Details = Pick<
  CrewParty,
  'phone' | 'flight' | 'otherReferences' | 'isScannedTwice' | 'guests' | 'extras'
>;

/** A phone recognises a voucher by this, and cannot work the voucher's code out from it. */
export function digestOf(code: string): string {
  return createHash('sha256').update(code.toUpperCase()).digest('hex');
}

async function detailsOf({ db }: Transaction, ids: string[]): Promise<Map<string, Details>> {
  const { id, reservationId, name, type, needsIdCheck, attendance, attendanceAt } = guests;
  const coming = await db
    .select({ id, reservationId, name, type, needsIdCheck, attendance, attendanceAt })
    .from(guests)
    .where(and(inArray(reservationId, ids), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal);
  const bought = await db
    .select({
      reservationId: reservationExtras.reservationId,
      name: packages.name,
      quantity: reservationExtras.quantity,
    })
    .from(reservationExtras)
    .innerJoin(packages, eq(packages.id, reservationExtras.packageId))
    .where(inArray(reservationExtras.reservationId, ids))
    .orderBy(packages.name);
  const rows = await db
    .select({
      id: reservations.id,
      phone: reservations.contactPhone,
      flight: reservations.flight,
      partnerReference: reservations.partnerReference,
      agentTicket: reservations.agentTicket,
      isScannedTwice: sql<boolean>`exists (select from ${crewMarks} mark
        where mark.reservation_id = ${reservations}.id and mark.date = ${reservations}.date
          and mark.outcome = 'SCANNED_TWICE')`,
    })
    .from(reservations)
    .where(inArray(reservations.id, ids));

  const parties = groupedBy(coming, (guest) => guest.reservationId);
  const extras = groupedBy(bought, (extra) => extra.reservationId);
  return new Map(
    rows.map(({ partnerReference, agentTicket, ...row }) => [
      row.id,
      {
        ...row,
        otherReferences: [partnerReference, agentTicket].flatMap((each) => each ?? []),
        guests: parties.get(row.id) ?? [],
        extras: extras.get(row.id) ?? [],
      },
    ]),
  );
}

/** The manifest's hours, counted from the run's first pick-up. */
function hoursOf(run: Run, party: Party): Pick<CrewParty, 'marksFrom' | 'opensAt' | 'closesAt'> {
  const first = Math.min(run.startsAt, party.toldAt ?? Infinity, party.startsAt);
  const hours = checkInHours({
    ...party,
    openingDate: party.travelsAlone ? party.date : null,
    startsAt: new Date(party.startsAt),
    lastEntryAt: new Date(party.lastEntryAt),
    pickUp: { minutesBefore: (party.startsAt - first) / MINUTE },
  });
  const midnight = instantAt(party.date, '00:00', party.timeZone);
  return { ...hours, marksFrom: midnight < hours.opensAt ? midnight : hours.opensAt };
}

async function runsInScope(tx: Transaction, holderId: string, where?: SQL): Promise<CrewRun[]> {
  const stored = await storedRuns(tx, where);
  if (stored.length === 0) return [];
  const seated = stored.flatMap(({ run }) => run.seats.map(({ reservationId }) => reservationId));
  const parties = await readParties(tx, [...new Set(seated)]);
  const details = await detailsOf(tx, [...parties.keys()]);
  const { id, name, plate, phone } = resources;
  const used = await tx.db
    .select({ id, name, plate, phone })
    .from(resources)
    .where(
      inArray(
        id,
        stored.flatMap(({ run }) => resourceIdsOf(run)),
      ),
    );
  const resource = (wanted: string | null): (typeof used)[number] | null =>
    used.find((each) => each.id === wanted) ?? null;

  function partyOn(run: Run, party: Party): CrewParty[] {
    const detail = details.get(party.id);
    // It was cancelled between two of these queries.
    if (!detail) return [];
    const hours = hoursOf(run, party);
    const seal = sealOf(tx.secrets, holderId, {
      reservationId: party.id,
      runId: run.id,
      runKind: run.kind,
      date: party.date,
      startsAt: party.startsAt,
      marksFrom: hours.marksFrom.getTime(),
    });
    return [
      {
        ...party,
        ...detail,
        guests: detail.guests.filter((guest) => party.guests.some((own) => own.id === guest.id)),
        ...hours,
        seal,
        voucherDigest: digestOf(voucherCode(tx, party)),
        product: party.product.name,
        toldAt: run.kind === 'RIDE' && party.toldAt ? new Date(party.toldAt) : null,
        balanceOpen: false,
        toCollect: null,
        resellerReference: null,
      },
    ];
  }

  return stored.map(({ row, run }) => ({
    ...row,
    keptUntil: keptUntil(row),
    carrier: resource(row.carrierId),
    driver: resource(row.driverId),
    guide: resource(row.guideId),
    stops: stopsOf({ parties }, run).map(({ key, stop, at, riders }) => ({
      key,
      name: stop?.name ?? null,
      address: stop?.address ?? null,
      position: stop?.position ?? null,
      at: at === null ? null : new Date(at),
      parties: riders.flatMap(({ party }) => partyOn(run, party)),
    })),
  }));
}

export function partiesOn(some: CrewRun[]): CrewParty[] {
  return some.flatMap(({ stops }) => stops.flatMap(({ parties }) => parties));
}

/** With nothing to collect, and no reseller's reference to scan. */
export function ownRuns(holder: Holder, where?: SQL): Promise<CrewRun[]> {
  return holder.own.reading((tx) => runsInScope(tx, holder.id, where));
}

/** The crew's scope reads no amount and no seller, so this reads them in the supplier's, for the same parties. */
export async function addFromSales(tx: Transaction, parties: CrewParty[]): Promise<void> {
  const { id, buyer, currency, charged, received, refunded, refunding } = reservations;
  const { partnerId, partnerReference } = reservations;
  const rows = await tx.db
    .select({
      id,
      buyer,
      currency,
      charged,
      received,
      refunded,
      refunding,
      partnerId,
      partnerReference,
    })
    .from(reservations)
    .where(
      and(
        owned(tx, reservations.organizationId),
        inArray(
          id,
          parties.map((party) => party.id),
        ),
      ),
    );
  const owing = new Map(
    rows.filter((row) => guestPays(row) && balanceOf(row) > 0).map((row) => [row.id, row]),
  );
  const collects = owing.size > 0 && (await mayCollect(tx));
  const resold = new Map(rows.map((row) => [row.id, row.partnerId && row.partnerReference]));
  for (const party of parties) {
    party.resellerReference = resold.get(party.id) ?? null;
    const row = owing.get(party.id);
    party.balanceOpen = row !== undefined;
    if (row && collects) party.toCollect = { amount: balanceOf(row), currency: row.currency };
  }
}
