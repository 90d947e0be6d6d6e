import { and, eq, inArray, isNull } from 'drizzle-orm';
import { stdnum } from 'stdnum';
import { groupedBy } from '../../../../shared/grouped-by';
import {
  isLatinName,
  LONGEST_NAME,
  type PersonGap,
  plainNumber,
} from '../../../../shared/operations/uetds/passengers';
import { fold } from '../../../../shared/text';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { Person } from '../../../providers/uetds/ministry';
import { type GuestRow, guests, reservations } from '../../../schema/reservations';
import type { ResourceRow } from '../../../schema/resources';
import { type DetailsRow, passengerDetails } from '../../../schema/uetds';

/** What is known of each guest and crew member, and whether the Ministry could be given it. */

export type Known = { [Key in keyof Person]: Person[Key] | null };

export interface Listed {
  id: string;
  name: string;
  known: Known;
  missing: PersonGap[];
}

export interface Passenger extends Listed {
  reservationId: string;
  reference: string;
  isNoShow: boolean;
  /** The name on the reservation. */
  bookedAs: string | null;
  /** Of the stored details, and 0 if there are none. */
  version: number;
}

export function isValidNumber(number: string, nationality: string | null): boolean {
  return nationality === 'TR'
    ? /^\d{11}$/.test(number) && stdnum.TR?.tckimlik?.validate(number).isValid === true
    : /^(?=.*\d)[A-Z\d]{5,30}$/.test(number);
}

/** The Ministry requires the sex of crew, and not of passengers. */
function gapsIn(known: Known, needsSex: boolean): PersonGap[] {
  const isName = (name: string | null): boolean =>
    name !== null && name.length <= LONGEST_NAME && isLatinName(name);
  const gaps: (PersonGap | false)[] = [
    !(isName(known.firstName) && isName(known.lastName)) && 'NAME',
    needsSex && !known.sex && 'SEX',
    !known.nationality && 'NATIONALITY',
    !isValidNumber(known.number ?? '', known.nationality) && 'NUMBER',
  ];
  return gaps.filter((gap) => gap !== false);
}

/** The details to file, if nothing is missing from them. */
export function personOf({ known, missing }: Listed): Person | undefined {
  const { firstName, lastName, sex, nationality, number } = known;
  return missing.length === 0 && firstName && lastName && nationality && number
    ? { firstName, lastName, sex, nationality, number }
    : undefined;
}

export function crewMemberOf(row: ResourceRow): Listed {
  const { id, name, firstName, lastName, sex, nationality, identityNumber } = row;
  const number = identityNumber && plainNumber(identityNumber);
  const known = { firstName, lastName, sex, nationality, number };
  return { id, name, known, missing: gapsIn(known, true) };
}

function wordsIn(name: string): string[] {
  return fold(name).match(/\p{L}+/gu) ?? [];
}

/** Whatever their case, accents and order. Daniela is not Daniel. */
export function hasNames(whole: string, names: string): boolean {
  return wordsIn(names).every((word) => wordsIn(whole).includes(word));
}

/** A guest's place can be given to someone else, who must not be filed with the first one's passport. */
function isStillTheirs({ givenFor, firstName, lastName }: DetailsRow, { name }: GuestRow): boolean {
  return !name || name === givenFor || hasNames(name, `${firstName} ${lastName}`);
}

/** What the product's own questions gathered. The last word of a name is taken as the surname. */
function answersOf({ name, nationality, passport }: GuestRow): Known {
  const words = name?.split(/\s+/) ?? [];
  const lastName = words.length > 1 ? (words.pop() ?? null) : null;
  const number = passport && plainNumber(passport);
  return { firstName: words.join(' ') || null, lastName, sex: null, nationality, number };
}

function knownOf(guest: GuestRow, details: DetailsRow | null): Known {
  if (!details || !isStillTheirs(details, guest)) return answersOf(guest);
  const { firstName, lastName, sex, nationality, number } = details;
  return { firstName, lastName, sex, nationality, number };
}

/** A number that an earlier guest has is not this guest's own. */
export function withoutRepeats(passengers: Passenger[]): Passenger[] {
  const seen = new Set<string>();
  return passengers.map((passenger) => {
    const person = personOf(passenger);
    if (!person || passenger.isNoShow) return passenger;
    const key = `${person.nationality} ${person.number}`;
    if (seen.has(key)) return { ...passenger, missing: ['NUMBER'] };
    seen.add(key);
    return passenger;
  });
}

/** The guests of each reservation, in order. */
export async function passengersOf(
  tx: Transaction,
  reservationIds: string[],
): Promise<Map<string, Passenger[]>> {
  const { reference, contactName } = reservations;
  const rows = await tx.db
    .select({ guest: guests, details: passengerDetails, reference, contactName })
    .from(guests)
    .innerJoin(reservations, eq(reservations.id, guests.reservationId))
    .leftJoin(passengerDetails, eq(passengerDetails.guestId, guests.id))
    .where(
      and(
        owned(tx, guests.organizationId),
        inArray(guests.reservationId, reservationIds),
        isNull(guests.cancelledAt),
      ),
    )
    .orderBy(guests.ordinal);
  const parties = new Map<string, Passenger[]>();
  for (const [reservationId, party] of groupedBy(rows, ({ guest }) => guest.reservationId)) {
    const passengers = party.map(({ guest, details, ...booked }, index): Passenger => {
      const known = knownOf(guest, details);
      const name = [known.firstName, known.lastName].filter(Boolean).join(' ');
      return {
        id: guest.id,
        name: name || `${booked.contactName} (${index + 1})`,
        known,
        missing: gapsIn(known, false),
        reservationId,
        reference: booked.reference,
        isNoShow: guest.attendance === 'NO_SHOW',
        bookedAs: guest.name,
        version: details?.version ?? 0,
      };
    });
    parties.set(reservationId, withoutRepeats(passengers));
  }
  return parties;
}

export async function partyOf(tx: Transaction, reservationId: string): Promise<Passenger[]> {
  return (await passengersOf(tx, [reservationId])).get(reservationId) ?? [];
}

export function lacksDetails(party: Passenger[]): boolean {
  return party.some(({ missing, isNoShow }) => missing.length > 0 && !isNoShow);
}
