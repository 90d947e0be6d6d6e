import type { Channel } from '../../channels';
import { formatDate } from '../../format';
import { defineMessage, fixedMessage, type Message } from '../../message';
import type { Currency } from '../../money';
import type { Quote } from '../../offer/pricing/schemas';
import { coveredIn, coversDate, givenFor, type SoldCode } from '../reservations/sold-code';
import type { PromoCodeFields } from './schemas';

/** Whether a promo code can be given to a sale. These reasons are for staff: a visitor is told none. */

type Code = Omit<PromoCodeFields, 'channels'> & { channels: readonly Channel[] };

export interface CodeRequest {
  productId: string;
  channel: Channel;
  date: string;
  guestCount: number;
  /** Before any code. */
  quote: Quote;
}

/** What other reservations have taken of a code. */
export type Usage = Record<'uses' | 'guests' | 'byEmail', number>;

export const unknownCode = fixedMessage('promo_code_unknown', {
  en: 'There is no such promo code.',
  tr: 'Böyle bir promosyon kodu yok.',
});
const switchedOff = fixedMessage('promo_code_off', {
  en: 'This code is switched off.',
  tr: 'Bu kod kapalı.',
});
const notYet = defineMessage<{ date: string }>('promo_code_not_yet', {
  en: ({ date }) => `This code can be used from ${formatDate(date, 'en')}.`,
  tr: ({ date }) => `Bu kod ${formatDate(date, 'tr')} tarihinden itibaren kullanılabilir.`,
});
const expired = defineMessage<{ date: string }>('promo_code_expired', {
  en: ({ date }) => `This code ended on ${formatDate(date, 'en')}.`,
  tr: ({ date }) => `Bu kodun süresi ${formatDate(date, 'tr')} tarihinde doldu.`,
});
const otherChannel = fixedMessage('promo_code_channel', {
  en: 'This code is not for this channel.',
  tr: 'Bu kod bu satış kanalında geçerli değil.',
});
const otherProduct = fixedMessage('promo_code_product', {
  en: 'This code is not for this product.',
  tr: 'Bu kod bu üründe geçerli değil.',
});
const otherDay = fixedMessage('promo_code_travel_date', {
  en: 'This code is not for this day of travel.',
  tr: 'Bu kod bu seyahat tarihinde geçerli değil.',
});
const otherCurrency = defineMessage<{ currency: Currency }>('promo_code_currency', {
  en: ({ currency }) => `This code is only for prices in ${currency}.`,
  tr: ({ currency }) => `Bu kod yalnızca ${currency} fiyatlarda geçerli.`,
});
const partyTooSmall = defineMessage<{ least: number }>('promo_code_min_party', {
  en: ({ least }) => `This code needs a party of at least ${least}.`,
  tr: ({ least }) => `Bu kod için en az ${least} misafir gerekir.`,
});
const partyTooLarge = defineMessage<{ most: number }>('promo_code_max_party', {
  en: ({ most }) => `This code is for a party of at most ${most}.`,
  tr: ({ most }) => `Bu kod en fazla ${most} misafir için geçerli.`,
});
const nothingOff = fixedMessage('promo_code_nothing_off', {
  en: 'This code would take nothing off this price.',
  tr: 'Bu kod bu fiyattan bir şey düşmüyor.',
});
const usedUp = fixedMessage('promo_code_used_up', {
  en: 'This code has been used as often as it may be.',
  tr: 'Bu kodun kullanım hakkı doldu.',
});
const tooFewGuestsLeft = defineMessage<{ left: number }>('promo_code_guests_left', {
  en: ({ left }) => `This party is too large for what is left of the code. Guests left: ${left}.`,
  tr: ({ left }) => `Kodun kalan hakkı bu gruba yetmiyor. Kalan misafir: ${left}.`,
});
const usedByAddress = fixedMessage('promo_code_email', {
  en: 'This e-mail address has used the promo code as often as it may.',
  tr: 'Bu e-posta adresi promosyon kodunu kullanma hakkını doldurdu.',
});
const needsAddress = fixedMessage('promo_code_needs_email', {
  en: 'This promo code is limited for each e-mail address, so the guest’s is needed.',
  tr: 'Bu promosyon kodu e-posta adresi başına sınırlı; misafirin adresi gerekli.',
});

export function asSold(code: Code, guests: number): SoldCode {
  const { code: word, discountRate: rate, amount, coversExtras, travelFrom, travelTo } = code;
  return { word, rate, amount, coversExtras, travelFrom, travelTo, guests };
}

export function discountFor(code: Code, { quote, guestCount }: CodeRequest): number {
  const sold = asSold(code, guestCount);
  return 0 - givenFor(sold, coveredIn(quote, sold)).amount;
}

export function reasonAgainst(code: Code, sale: CodeRequest, today: string): Message | undefined {
  const { bookedFrom, bookedTo, currency, minParty, maxParty } = code;
  if (!code.active) return switchedOff;
  if (bookedFrom && today < bookedFrom) return notYet({ date: bookedFrom });
  if (bookedTo && today > bookedTo) return expired({ date: bookedTo });
  if (!code.channels.includes(sale.channel)) return otherChannel;
  if (code.productIds && !code.productIds.includes(sale.productId)) return otherProduct;
  if (!coversDate(code, sale.date)) return otherDay;
  if (currency && currency !== sale.quote.currency) return otherCurrency({ currency });
  if (minParty && sale.guestCount < minParty) return partyTooSmall({ least: minParty });
  if (maxParty && sale.guestCount > maxParty) return partyTooLarge({ most: maxParty });
  return discountFor(code, sale) === 0 ? nothingOff : undefined;
}

export function limitPassed(
  { maxUses, maxGuests }: Code,
  { uses, guests }: Usage,
  guestCount: number,
): Message | undefined {
  if (maxUses && uses >= maxUses) return usedUp;
  if (maxGuests && guests + guestCount > maxGuests)
    return tooFewGuestsLeft({ left: Math.max(0, maxGuests - guests) });
  return undefined;
}

export function addressRefused(
  { maxUsesPerEmail }: Code,
  { byEmail }: Usage,
  email: string | null,
): Message | undefined {
  if (!maxUsesPerEmail) return undefined;
  if (!email) return needsAddress;
  return byEmail >= maxUsesPerEmail ? usedByAddress : undefined;
}
