import { fixedMessage } from '../../../shared/message';
import { sumOf } from '../../../shared/money';
import type { GuestTypeCode } from '../../../shared/offer/products/enums';
import { Declined } from '../../domains/channels/reselling/declined';
import { type Option, type Traveller, travellers } from '../../domains/channels/reselling/options';
import type { Tickets } from './requests';

/** Viator's ticket types, and Kervan's guest types. */

export const UNIT = 'UNIT';

const PERSONAL: string[] = ['ADULT', 'SENIOR', 'YOUTH', 'CHILD', 'INFANT'];

const wrongTickets = fixedMessage('wrong_tickets', {
  en: 'This option is not sold with these tickets.',
  tr: 'Bu seçenek bu biletlerle satılmıyor.',
});

/** A student is Viator's youth, unless the product has youths of its own. Then it has no ticket. */
export function ticketTypeOf({ offer }: Option, type: GuestTypeCode): string | undefined {
  if (type !== 'STUDENT') return type;
  return offer.guestTypes.some((each) => each.type === 'YOUTH') ? undefined : 'YOUTH';
}

export function quantityOf({ tickets }: Tickets, type: string): number {
  return sumOf(tickets.map((each) => (each.type === type ? each.quantity : 0)));
}

/** Tickets are all for units, which carry `totalTravelers` between them, or all for people. */
export function partyOf(asked: Tickets): Traveller[] {
  const tickets = asked.tickets.filter(({ quantity }) => quantity > 0);
  if (tickets.every(({ type }) => PERSONAL.includes(type)))
    return travellers(tickets.map(({ type, quantity }) => ({ category: type, count: quantity })));
  if (tickets.every(({ type }) => type === UNIT))
    return travellers([{ category: 'GROUP', count: asked.totalTravelers }]);
  throw new Declined('UNKNOWN_CATEGORY', wrongTickets);
}
