import { GUEST_TEXTS } from '../../guest-texts/catalogues';
import type { GuestTexts } from '../../guest-texts/en';
import { inEachLocale, type Locale } from '../../language';
import { GUEST_TYPES, type GuestTypeCode } from '../../offer/products/enums';

/** The part of each catalogue that describes a reservation. */
export const GUEST_WORDS: Record<Locale, GuestTexts['trip']> = inEachLocale(
  (locale) => GUEST_TEXTS[locale].trip,
);

/** Such as `2 adults, 1 child`. */
export function partyText(party: readonly { type: GuestTypeCode }[], locale: Locale): string {
  return GUEST_TYPES.flatMap((type) => {
    const count = party.filter((guest) => guest.type === type).length;
    return count > 0 ? GUEST_TEXTS[locale].party[type](count) : [];
  }).join(', ');
}
