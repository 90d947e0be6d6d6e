import type { ChangeInput } from '../../../../shared/booking/reservations/change-schemas';
import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import { fold } from '../../../../shared/text';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { changeReservation } from '../../booking/reservations/change';
import { reservationMachineWith } from '../../booking/reservations/machine';
import type { Previewed } from '../../booking/reservations/origin';
import { guestsOf } from '../../booking/reservations/record';

/** How any reseller's reservation is changed or ended. The caller has locked it, and has decided that it may be. */

type Party = NonNullable<ChangeInput['guests']>;

interface WantedGuest {
  type: GuestTypeCode;
  name: string | null;
  /** Whether a stored guest is this very one. */
  is: (guest: GuestRow) => boolean;
}

/**
 * Each is the guest that it names, or else takes the place of any other of its type. In the place of
 * someone with another name it is another person, who has none of their answers.
 */
export function matchGuests(stored: readonly GuestRow[], wanted: readonly WantedGuest[]): Party {
  const spare = [...stored];
  function take(fits: (guest: GuestRow) => boolean): GuestRow | undefined {
    const index = spare.findIndex(fits);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  }
  const named = wanted.map(({ is }) => take(is));
  return wanted.map(({ type, name }, index) => {
    const guest = named[index] ?? take((each) => each.type === type);
    const isSomeoneElse = !named[index] && name && guest?.name && fold(name) !== fold(guest.name);
    if (isSomeoneElse) return { id: guest.id, type, name };
    return {
      ...guest,
      type,
      birthDate: guest?.type === type ? guest.birthDate : null,
      name: name ?? guest?.name,
    };
  });
}

export function leftOutOf(party: Party, stored: readonly GuestRow[]): GuestRow[] {
  return stored.filter((guest) => !party.some(({ id }) => id === guest.id));
}

interface Change extends Pick<ChangeInput, 'departure' | 'extras' | 'refund' | 'notify'> {
  stored: readonly GuestRow[];
  party: Party;
  previewed?: Previewed;
}

/** A move is priced anew, and any other change by the terms of the sale. Gives the party's ids, in its order. */
export async function changeTrip(
  tx: Transaction,
  id: string,
  { stored, party, departure, extras, refund, notify, previewed }: Change,
): Promise<string[]> {
  const change = (more: Partial<ChangeInput>): Promise<void> =>
    changeReservation(tx, id, {
      ...{ pricing: 'KEEP', billRest: false, reason: null, refund, notify, previewed },
      ...more,
    });
  const dropped = leftOutOf(party, stored);
  // In a move, newcomers take the places of those who are dropped, and so need no seat on the old departure.
  const guests = departure
    ? party.map((guest) => ({ ...guest, id: guest.id ?? dropped.shift()?.id }))
    : party;

  if (!departure) await change({ guests, extras });
  else if (dropped.length > 0) {
    // Dropped guests cannot be repriced, so they go first, and the others then move.
    await change({ guests, notify: false });
    await change({ departure, pricing: 'REPRICE' });
  } else await change({ departure, guests, pricing: 'REPRICE' });
  if (departure && extras) await change({ extras, notify: false });

  const added = (await guestsOf(tx, id)).filter(
    (guest) => !stored.some((each) => each.id === guest.id),
  );
  return guests.map((guest) => guest.id ?? added.shift()?.id ?? '');
}

/** The reseller owes nothing, and the guest hears from the reseller. */
export function cancelFree(
  tx: Transaction,
  { id }: ReservationRow,
  cancellation: 'BY_PARTNER' | 'HOLD_REPLACED' = 'BY_PARTNER',
  reason: string | null = null,
): Promise<void> {
  const machine = reservationMachineWith({ refund: 'FULL', cancellation, tellGuest: false });
  return runAction(tx, machine, id, 'cancel', { reason });
}
