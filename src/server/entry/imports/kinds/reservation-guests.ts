import type { Values } from '../../../../shared/console/imports/kinds';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import {
  GUEST_TYPE_NAMES,
  GUEST_TYPES,
  type GuestTypeCode,
} from '../../../../shared/offer/products/enums';
import { invalidAt } from '../../../platform/refusal';
import { choose } from '../look-up';
import { type Party, partyIn } from './booking-rows';

/** Reads the party of an imported reservation. */

const notAParty = fixedMessage('not_a_party', {
  en: 'Write a number of adults, or guest types with their numbers, such as 2 adults, 1 child',
  tr: 'Yetişkin sayısını ya da misafir tiplerini sayılarıyla yazın; örneğin 2 yetişkin, 1 çocuk',
});
const partiesDiffer = fixedMessage('parties_differ', {
  en: 'This does not agree with the numbers of adults, children and infants',
  tr: 'Bu değer yetişkin, çocuk ve bebek sayılarıyla uyuşmuyor',
});

const ABBREVIATIONS: Partial<Record<GuestTypeCode, string[]>> = {
  ADULT: ['ad', 'adl', 'adt', 'pax', 'kisi'],
  CHILD: ['ch', 'chd', 'children'],
  INFANT: ['inf'],
};

function typesOf(party: Party): GuestTypeCode[] {
  const choices = GUEST_TYPES.map((type) => ({
    id: type,
    names: [type, `${type}s`, GUEST_TYPE_NAMES.tr[type], ...(ABBREVIATIONS[type] ?? [])],
  }));
  return party.flatMap(([word, count]) =>
    Array<GuestTypeCode>(count).fill(choose(choices, 'guests', word).id),
  );
}

/** A bare number of guests counts adults, unless the row also has a column for each type. */
export function guestsIn({
  guests,
  adults,
  children,
  infants,
}: Values<'reservations'>): GuestTypeCode[] {
  const counted = typesOf([
    ['ADULT', adults ?? 0],
    ['CHILD', children ?? 0],
    ['INFANT', infants ?? 0],
  ]);
  if (!guests) {
    if (counted.length === 0) throw invalidAt('guests', isRequired);
    return counted;
  }
  const isNumber = /^\d{1,3}$/.test(guests);
  const written = typesOf(isNumber ? [['ADULT', Number(guests)]] : partyIn(guests, notAParty));
  if (counted.length === 0) return written;
  const agrees = isNumber
    ? written.length === counted.length
    : written.toSorted().join() === counted.toSorted().join();
  if (!agrees) throw invalidAt('guests', partiesDiffer);
  return counted;
}
