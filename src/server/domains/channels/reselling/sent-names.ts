import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import type { Transaction } from '../../../platform/context';
import type { GuestRow, ReservationRow } from '../../../schema/reservations';
import { matchGuests } from './change-trip';
import type { Traveller } from './options';
import { lineOf } from './sent-details';

/** Knows a guest by the name that the reseller last gave them, also after staff have corrected it. */

/** By guest id. They are digests, so that a name which is corrected or erased is nowhere left. */
type SentNames = Record<string, string>;

function digestOf({ secrets }: Transaction, name: string): string {
  return secrets.sign('reseller’s name for a guest', name).slice(0, 16);
}

/** `guestIds` are in the party's order. */
export function sentNamesOf(
  tx: Transaction,
  party: readonly Traveller[],
  guestIds: readonly string[],
): SentNames {
  return Object.fromEntries(
    guestIds.flatMap((id, index) => {
      const name = lineOf(party[index]?.name, 100);
      return name ? [[id, digestOf(tx, name)]] : [];
    }),
  );
}

/** `types` are in the party's order. A name that the reseller only repeats leaves the stored one. */
export function matchTravellers(
  tx: Transaction,
  { partnerContact }: ReservationRow,
  stored: readonly GuestRow[],
  party: readonly Traveller[],
  types: readonly GuestTypeCode[],
): ReturnType<typeof matchGuests> {
  const before = (partnerContact?.names ?? {}) as SentNames;
  const wanted = types.map((type, index) => {
    const name = lineOf(party[index]?.name, 100);
    const digest = name && digestOf(tx, name);
    const is = (guest: GuestRow): boolean =>
      guest.type === type && name !== null && (before[guest.id] === digest || guest.name === name);
    return { type, name, is };
  });
  return matchGuests(stored, wanted).map((guest, index) => {
    const known = stored.find((each) => each.id === guest.id && wanted[index]?.is(each));
    return { ...guest, name: known?.name ?? guest.name };
  });
}
