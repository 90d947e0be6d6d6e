import { isDeepStrictEqual } from 'node:util';
import { guestSeesPrice } from '../../../../shared/booking/reservations/buyer';
import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import type { GuestInput } from '../../../../shared/offer/availability/schemas';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { ProductRow } from '../../../schema/products';
import type { GuestRow } from '../../../schema/reservations';
import { changeReservation } from '../../booking/reservations/change';
import { loadSold, planStoredChange } from '../../booking/reservations/plan-change';
import { lockReservation } from '../../booking/reservations/record';
import { askTheOperator, bookingChanged, rightsOf } from './rights';
import { tellStaffIfOwing, tellStaffOf } from './tell-staff';

export type Detail = (typeof GUEST_QUESTIONS)[keyof typeof GUEST_QUESTIONS];

/**
 * What is asked of a guest besides the name. A passport number can be replaced. The other answers
 * set prices, limits and loads, so a guest gives each once.
 */
export function detailsAskedOf(guest: GuestRow, { questions }: ProductRow): Detail[] {
  return Object.entries(GUEST_QUESTIONS).flatMap(([question, detail]) =>
    questions.some((each) => each === question) && (detail === 'passport' || guest[detail] === null)
      ? detail
      : [],
  );
}

function asStored({
  id,
  type,
  name,
  birthDate,
  nationality,
  passport,
  height,
  weight,
}: GuestRow): GuestInput & { id: string } {
  return { id, type, name, birthDate, nationality, passport, height, weight };
}

/** What is left empty stays. The page never shows a passport number, so one must not pass to another name. */
function withGiven(
  guest: GuestRow,
  given: GuestInput,
  product: ProductRow,
): GuestInput & { id: string } {
  const name = given.name ?? guest.name;
  const isRenamed = guest.name !== null && name !== guest.name;
  const answers = detailsAskedOf(guest, product).flatMap((detail) =>
    given[detail] ? [[detail, given[detail]] as const] : [],
  );
  return {
    ...asStored(guest),
    name,
    ...(isRenamed && { passport: null }),
    ...Object.fromEntries(answers),
  };
}

/**
 * `read` gives what was typed for the party, in its order. An answer such as a birth date can change
 * the price. Unless the guest was shown that price, nothing is stored and the price is returned.
 */
export async function giveGuestDetails(
  tx: Transaction,
  id: string,
  read: (party: GuestRow[]) => GuestInput[],
  shown: { version: number; charged?: number },
): Promise<{ newCharge: number } | undefined> {
  const row = await lockReservation(tx, id);
  const { mayGiveDetails, party, product } = await rightsOf(tx, row);
  if (!mayGiveDetails) throw conflict(askTheOperator);
  const typed = read(party);
  const guests = party.map((guest, index) => withGiven(guest, typed[index] ?? {}, product));
  if (isDeepStrictEqual(guests, party.map(asStored))) return undefined;
  if (row.version !== shown.version) throw conflict(bookingChanged);

  const input = changeInput.parse({ guests });
  const { after } = await planStoredChange(tx, await loadSold(tx, row), input);
  if (after.charged !== row.charged) {
    // What an agent's guest pays is between the agent and the supplier.
    if (!guestSeesPrice(row)) throw conflict(askTheOperator);
    if (after.charged !== shown.charged) return { newCharge: after.charged };
  }
  await changeReservation(tx, id, { ...input, expectedCharge: after.charged });
  await tellStaffOf(tx, row, 'details');
  await tellStaffIfOwing(tx, row, product);
  return undefined;
}
