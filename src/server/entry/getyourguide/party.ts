import { defineMessage, fixedMessage } from '../../../shared/message';
import { sumOf } from '../../../shared/money';
import { type Option, type Traveller, travellers } from '../../domains/channels/reselling/options';
import type { Prices } from '../../domains/channels/reselling/prices';
import { ProtocolError } from './errors';
import { largestGroup } from './prices';
import type { BookingItem } from './requests';

/** GetYourGuide's booking items, as a party. */

const noGroupSize = fixedMessage('no_group_size', {
  en: 'An item of the category GROUP needs a groupSize.',
  tr: 'GROUP kategorisindeki bir kalemde groupSize olmalıdır.',
});
/** A `maxParty` of 0 is no limit. */
const wrongGroups = defineMessage<Record<'min' | 'largest' | 'minParty' | 'maxParty', number>>(
  'wrong_groups',
  {
    en: ({ min, largest, minParty, maxParty }) =>
      `A group has ${min} to ${largest} guests, and a party has no more groups than it needs. It has at least ${minParty} ${maxParty ? `and at most ${maxParty} ` : ''}in all.`,
    tr: ({ min, largest, minParty, maxParty }) =>
      `Bir grupta ${min} ile ${largest} arasında misafir olur ve gerekenden fazla grup alınamaz. Toplamda en az ${minParty}${maxParty ? `, en fazla ${maxParty}` : ''} misafir olmalıdır.`,
  },
);
const wrongCategory = defineMessage<{ category: string; sold: string }>('unknown_category', {
  en: ({ category, sold }) =>
    `This product is not sold in the category ${category}. It has ${sold}.`,
  tr: ({ category, sold }) =>
    `Bu ürün ${category} kategorisinde satılmıyor. Kategorileri: ${sold}.`,
});

function sizeOf({ category, count, groupSize }: BookingItem): number {
  if (category !== 'GROUP' || count === 0) return count;
  if (!groupSize) throw new ProtocolError('VALIDATION_FAILURE', noGroupSize);
  return count * groupSize;
}

/** Adults come first, since the first traveller that GetYourGuide names is the one who booked. */
export function partyOf(items: readonly BookingItem[]): Traveller[] {
  const rank = ({ category }: BookingItem): string =>
    `${['ADULT', 'SENIOR'].includes(category) ? 0 : 1} ${category}`;
  return travellers(
    items
      .toSorted((a, b) => rank(a).localeCompare(rank(b)))
      .map((item) => ({ category: item.category, count: sizeOf(item) })),
  );
}

/**
 * Kervan gives a party the vehicles that its size needs. So groups that would fit into fewer are
 * refused: their guests would have paid for vehicles that nobody keeps for them.
 */
function checkGroups(option: Option, prices: Prices, groups: readonly BookingItem[]): void {
  const { minParty, maxParty } = option.offer.product;
  const largest = largestGroup(option, prices);
  const size = sumOf(groups.map(sizeOf));
  const needed = Math.ceil(Math.min(size, maxParty ?? size) / largest);
  const isAllowed =
    size >= minParty &&
    size <= (maxParty ?? size) &&
    groups.every(({ groupSize }) => (groupSize ?? 0) <= largest) &&
    sumOf(groups.map(({ count }) => count)) <= needed;
  if (isAllowed) return;
  const min = Math.min(minParty, largest);
  throw new ProtocolError(
    'INVALID_PARTICIPANTS_CONFIGURATION',
    wrongGroups({ min, largest, minParty, maxParty: maxParty ?? 0 }),
    { participantsConfiguration: { min, max: largest }, groupConfiguration: { max: needed } },
  );
}

/** The rules that are GetYourGuide's alone. `prices` are the departure's, if it has any. */
export function checkItems(
  option: Option,
  prices: Prices | null | undefined,
  items: readonly BookingItem[],
): void {
  const sold: string[] = option.isPerGroup
    ? ['GROUP']
    : option.offer.guestTypes.map(({ type }) => type);
  const wanted = items.filter(({ count }) => count > 0);
  const { category } = wanted.find((item) => !sold.includes(item.category)) ?? {};
  if (category !== undefined)
    throw new ProtocolError(
      'INVALID_TICKET_CATEGORY',
      wrongCategory({ category, sold: sold.join(', ') }),
      { ticketCategory: category },
    );
  if (option.isPerGroup && prices?.perGroup.length) checkGroups(option, prices, wanted);
}
