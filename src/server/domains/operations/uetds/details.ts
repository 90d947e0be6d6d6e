import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { after, DAY } from '../../../../shared/dates';
import { repeated } from '../../../../shared/field-messages';
import { type Finding, fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type {
  DetailsInput,
  GivenDetails,
  PartyDetails,
} from '../../../../shared/operations/uetds/passengers';
import { filesAutomatically } from '../../../../shared/operations/uetds/schemas';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { checkVersion, conflict, invalid } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { passengerDetails, passengerRequests } from '../../../schema/uetds';
import {
  aboutReservation,
  asOfNow,
  findReservation,
  lockReservation,
} from '../../booking/reservations/record';
import { switchedOff } from './act';
import { detailsLinkOf, invitationOf } from './link';
import { isValidNumber, partyOf, type Passenger } from './people';
import { activeSettingsOf, FILE_RUNS } from './settings';

/** The details that guests, or staff for them, give for the passenger list. */

const OPEN_AFTER_TRIP = DAY;

const closed = fixedMessage('details_closed', {
  en: 'This reservation is cancelled or its trip is over, so it takes no passenger details.',
  tr: 'Bu rezervasyon iptal edildiği veya seyahati bittiği için yolcu bilgisi girilemez.',
});
const notInParty = fixedMessage('not_in_party', {
  en: 'This guest is no longer on the reservation',
  tr: 'Bu misafir artık rezervasyonda değil',
});
const badIdentityNumber = fixedMessage('invalid_identity_number', {
  en: 'A Turkish citizen needs a valid identity number of 11 digits',
  tr: 'T.C. vatandaşları için 11 haneli geçerli bir kimlik numarası gerekir',
});
const badPassport = fixedMessage('invalid_passport', {
  en: 'A passport number has 5 to 30 Latin letters and digits',
  tr: 'Pasaport numarası 5 ila 30 Latin harfi ve rakamdan oluşur',
});

/** The form stays open for a day after the trip begins, for a guest who is added at the bus. */
export function takesDetails(row: ReservationRow, now: Date): boolean {
  return isStanding(asOfNow(row, now)) && now < after(row.lastEntryAt, OPEN_AFTER_TRIP);
}

function versionOf(party: Passenger[]): number {
  return 1 + sumOf(party.map(({ version }) => version));
}

export async function getDetails(tx: Transaction, id: string): Promise<PartyDetails> {
  const row = await findReservation(tx, id);
  const party = await partyOf(tx, id);
  const [request] = await tx.db
    .select()
    .from(passengerRequests)
    .where(eq(passengerRequests.reservationId, id));
  const isOpen =
    takesDetails(row, tx.now) && (await activeSettingsOf(tx, row.organizationId)) !== undefined;
  const phone = row.contactPhone?.replace(/\D/g, '') ?? '';
  return {
    version: versionOf(party),
    reference: row.reference,
    link: isOpen ? detailsLinkOf(tx, row) : null,
    whatsAppUrl: isOpen
      ? `https://wa.me/${phone}?text=${encodeURIComponent(invitationOf(tx, row))}`
      : null,
    hasContact: Boolean(row.contactEmail ?? row.contactPhone),
    askedAt: request?.askedAt ?? null,
    guests: party.map(({ known, ...guest }) => ({ ...guest, ...known })),
  };
}

/** The faults of one guest's details that only the rest of the party, or a checksum, shows. */
export function faultsIn(
  given: GivenDetails[],
  party: Passenger[],
  pathOf: (guest: GivenDetails) => string,
): Finding[] {
  const keyOf = ({ nationality, number }: Passenger['known']): string => `${nationality} ${number}`;
  const untouched = party.filter(({ id }) => !given.some((each) => each.id === id));
  const taken = new Set(
    untouched.filter(({ missing }) => missing.length === 0).map(({ known }) => keyOf(known)),
  );
  return given.flatMap((details) => {
    if (!party.some(({ id }) => id === details.id))
      return { path: `${pathOf(details)}.id`, message: notInParty };
    const path = `${pathOf(details)}.number`;
    if (!isValidNumber(details.number, details.nationality))
      return { path, message: details.nationality === 'TR' ? badIdentityNumber : badPassport };
    if (taken.has(keyOf(details))) return { path, message: repeated };
    taken.add(keyOf(details));
    return [];
  });
}

/** `read` gives the details to store, from the party as it is under the reservation's lock. */
export async function giveDetails(
  tx: Transaction,
  reservationId: string,
  read: (party: Passenger[]) => GivenDetails[],
): Promise<void> {
  const row = await lockReservation(tx, reservationId);
  const { organizationId } = row;
  const settings = await activeSettingsOf(tx, organizationId);
  if (!settings) throw conflict(switchedOff);
  if (!takesDetails(row, tx.now)) throw conflict(closed);
  const party = await partyOf(tx, reservationId);

  let changed = 0;
  for (const { id: guestId, ...details } of read(party)) {
    const guest = party.find(({ id }) => id === guestId);
    if (!guest || isDeepStrictEqual(guest.known, details)) continue;
    const set = { ...details, givenFor: guest.bookedAs, version: guest.version + 1 };
    await tx.db
      .insert(passengerDetails)
      .values({ ...set, guestId, organizationId, reservationId })
      .onConflictDoUpdate({ target: passengerDetails.guestId, set });
    changed++;
  }
  if (changed === 0) return;
  await recordHistory(tx, aboutReservation(row), {
    action: 'change',
    after: { guestDetails: changed },
    personal: ['guestDetails'],
  });
  if (filesAutomatically(settings.mode)) await tx.enqueue(FILE_RUNS, null);
}

export async function enterDetails(
  tx: Transaction,
  id: string,
  input: DetailsInput,
): Promise<PartyDetails> {
  await giveDetails(tx, id, (party) => {
    checkVersion({ version: versionOf(party) }, input);
    const given = input.guests.filter((guest) => guest !== null);
    const faults = faultsIn(given, party, (guest) => `guests.${input.guests.indexOf(guest)}`);
    if (faults.length > 0) throw invalid(faults);
    return given;
  });
  return getDetails(tx, id);
}
