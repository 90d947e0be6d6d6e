import type { Channel } from '../../channels';
import { after, instantAt, MINUTE } from '../../dates';
import type { Finding } from '../../message';
import type { ListingStatus } from '../listings/states';
import type { OrganizationStatus } from '../organizations/enums';
import { contractFor, priceParty, type PartyLine } from '../pricing/rules';
import type { PriceContract, Quote } from '../pricing/schemas';
import { editorPath } from '../products/editor-path';
import { GUEST_TYPES, type GuestTypeCode, type ProductStatus } from '../products/enums';
import type { GuestTypeFields } from '../products/guest-types';
import { slotAt, type PoolTerms, type QuotaPlan } from '../quota/rules';
import * as reason from './reasons';

/** All that decides whether, and for how much, a product sells. */
export interface Offer extends QuotaPlan {
  organization: { id: string; status: OrganizationStatus };
  product: { id: string; status: ProductStatus; timeZone: string };
  listingStatus: ListingStatus | null;
  packages: readonly { id: string; status: ProductStatus; sharedQuota: boolean }[];
  guestTypes: readonly GuestTypeFields[];
  priceContracts: readonly PriceContract[];
}

export interface SaleRequest {
  channel: Channel;
  packageId: string;
  date: string;
  time: string;
  /** Left out, the question is whether anyone at all could book. */
  guests?: readonly { type: GuestTypeCode }[];
}

export interface Sale {
  /** Empty when it is on sale. */
  reasons: Finding[];
  startsAt: Date;
  quote?: Quote;
  pool?: PoolTerms;
  /** What the party would take from the pool. */
  seats: number;
  /** Null where there is no limit, or no departure. */
  left: number | null;
}

function statusReasons(offer: Offer, { channel, packageId }: SaleRequest): Finding[] {
  const { organization, product } = offer;
  const reasons: Finding[] = [];
  if (organization.status !== 'APPROVED') {
    const fix = `/organizations/${organization.id}`;
    reasons.push({ message: reason.organizationNotApproved, fix });
  }
  if (product.status !== 'PUBLISHED') {
    reasons.push({ message: reason.productNotPublished, fix: editorPath(product.id) });
  }
  if (offer.packages.find(({ id }) => id === packageId)?.status !== 'PUBLISHED') {
    reasons.push({ message: reason.packageNotPublished, fix: editorPath(product.id, 'packages') });
  }
  if (channel === 'MARKETPLACE' && offer.listingStatus !== 'CONFIRMED') {
    reasons.push({ message: reason.listingNotShown, fix: '/sales-channels/marketplace/products' });
  }
  return reasons;
}

function readParty(
  offer: Offer,
  guests: SaleRequest['guests'] = [],
): { party: PartyLine[]; seated: number; reasons: Finding[] } {
  const party: PartyLine[] = [];
  const reasons: Finding[] = [];
  for (const type of GUEST_TYPES) {
    const quantity = guests.filter((guest) => guest.type === type).length;
    const guestType = offer.guestTypes.find((each) => each.type === type);
    if (quantity === 0) continue;
    if (guestType) {
      party.push({ guestType, quantity });
    } else {
      const fix = editorPath(offer.product.id, 'guests');
      reasons.push({ message: reason.guestTypeNotOffered({ guestType: type }), fix });
    }
  }

  const hasAdult = party.some(({ guestType }) => ['ADULT', 'SENIOR'].includes(guestType.type));
  for (const { guestType } of party) {
    if (guestType.needsAdult && !hasAdult) {
      reasons.push({ message: reason.needsAdult({ guestType: guestType.type }) });
    }
  }

  const seated = party
    .filter(({ guestType }) => guestType.takesSeat)
    .reduce((sum, { quantity }) => sum + quantity, 0);
  if (party.length > 0 && seated === 0 && reasons.length === 0) {
    reasons.push({ message: reason.nobodySeated });
  }
  return { party, seated, reasons };
}

function readPrice(
  offer: Offer,
  request: SaleRequest,
  party: PartyLine[],
): { quote?: Quote; reasons: Finding[] } {
  const fix = editorPath(offer.product.id, 'prices');
  const contract = contractFor(offer.priceContracts, request);
  if (!contract) return { reasons: [{ message: reason.noPrice({ date: request.date }), fix }] };

  const priced = priceParty(contract, request.packageId, party);
  if ('quote' in priced) return { quote: priced.quote, reasons: [] };
  return {
    reasons: priced.unpriced.map((guestType) => ({
      message: reason.noRate({ guestType, contract: contract.name }),
      fix,
    })),
  };
}

/**
 * The one answer to "can this be sold, on this channel, on this departure?", with every reason if
 * not. `takenIn` tells how many seats of a pool are in use.
 */
export function assessSale(
  offer: Offer,
  request: SaleRequest,
  now: Date,
  takenIn: (pool: PoolTerms) => number,
): Sale {
  const { date, time } = request;
  const startsAt = instantAt(date, time, offer.product.timeZone);
  const { party, seated, reasons: partyReasons } = readParty(offer, request.guests);
  const price = readPrice(offer, request, party);
  const reasons = [...statusReasons(offer, request), ...partyReasons, ...price.reasons];
  const quote = party.length > 0 && partyReasons.length === 0 ? price.quote : undefined;

  const fix = editorPath(offer.product.id, 'quotas');
  const slot = slotAt(offer, request);
  if (!slot) {
    reasons.push({ message: reason.noQuota({ date, time }), fix });
    return { reasons, startsAt, quote, seats: seated, left: null };
  }

  const { pool } = slot;
  const seats = pool.strategy === 'PER_BOOKING' ? 1 : Math.max(seated, 1);
  const left = pool.capacity === null ? null : Math.max(0, pool.capacity - takenIn(pool));
  if (slot.closed) reasons.push({ message: reason.closed, fix });
  if (now >= after(startsAt, -slot.cutoffMinutes * MINUTE)) {
    reasons.push({ message: reason.pastCutoff, fix });
  }
  if (left !== null && left < seats) {
    reasons.push({ message: reason.soldOut({ left, needed: seats }), fix });
  }
  return { reasons, startsAt, quote, pool, seats, left };
}
