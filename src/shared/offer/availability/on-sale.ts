import type { Channel } from '../../channels';
import { after, HOUR, MINUTE } from '../../dates';
import type { Finding, Message } from '../../message';
import { sumOf } from '../../money';
import type { SaleTerms } from '../../suppliers/agreements/schemas';
import type { RevisedPackages } from '../listings/revision';
import type { ListingStatus } from '../products/listing-states';
import type { LicenseType } from '../../suppliers/organizations/enums';
import type { OrganizationStatus } from '../../organization-statuses';
import {
  priceOrder,
  type ExtraLine,
  type Order,
  type Party,
  type Unpriced,
} from '../pricing/price-party';
import type { PriceContract, Quote, QuoteLine } from '../pricing/schemas';
import type { BookingRules } from '../products/booking-rules';
import { editorPath } from '../products/editor-path';
import type { ProductStatus } from '../products/enums';
import type { TRANSFER_TYPES } from '../products/route';
import type { PackageType } from '../../package-types';
import { departureParams } from '../quota/departure-text';
import { type Kept, type PoolUse, roomIn } from '../quota/room';
import {
  dateOfMinute,
  slotAt,
  type DepartureKey,
  type PoolKey,
  type QuotaPlan,
  type Slot,
} from '../quota/rules';
import type { QuotaStrategy } from '../quota/schemas';
import { type Fleet, unitsOf } from '../resources/fleet';
import { unitsLeft } from '../resources/room';
import { type Carried, carry, outingOf, type OutingRequest, priceToFit } from './carried';
import { readParty, type PartyGuest, type PartyRules, type SettledGuest } from './party';
import { placeRequest, type Placing, type PlacingRequest } from './placing';
import * as reason from './reasons';
import type { ExtraInput } from './schemas';

interface OfferedPackage {
  id: string;
  name: string;
  type: PackageType;
  status: ProductStatus;
  sharedQuota: boolean;
}

/** Everything that decides whether a product is on sale, and at what price. */
export interface Offer extends QuotaPlan, PartyRules, Pick<PoolUse, 'allottedIn'> {
  organization: { id: string; status: OrganizationStatus };
  product: PartyRules['product'] & {
    status: ProductStatus;
    timeZone: string;
    transferType: (typeof TRANSFER_TYPES)[number];
    questions: BookingRules['questions'];
  };
  listingStatus: ListingStatus | null;
  /** Those of its approved revision, if it has one. */
  approvedPackages?: RevisedPackages | null;
  /**
   * Set when the product's category needs one of these licences and the organization has no valid
   * one.
   */
  lackedLicenses: { types: LicenseType[]; hasExpired: boolean } | null;
  /** The terms of the agreement that is in force today. */
  terms: SaleTerms | null;
  packages: readonly OfferedPackage[];
  priceContracts: readonly PriceContract[];
  /** Null for a product that needs no resource. */
  fleet: Fleet | null;
}

export interface SaleRequest extends PlacingRequest, OutingRequest {
  /** The guests are there already, so the cut-off and the start do not refuse them. */
  isWalkUp?: boolean;
  /**
   * Without guests, the check asks whether anyone at all could book, and the quote is for one
   * guest.
   */
  guests?: readonly PartyGuest[];
  extras?: readonly ExtraInput[];
  /** For a change to a reservation: its own rates, in place of today's contracts. */
  tariffOf?: Order['tariffOf'];
  /** Where the quota counts vehicles: the party may take no more than this, whatever is left. */
  maxUnits?: number;
  /** The agent that sells, which may take the seats that are kept for it. */
  agentId?: string | null;
  /** For a change to a reservation: the seats that it has already, which count as left. */
  ownSeatsIn?: (pool: PoolKey) => number;
}

export interface Sale extends Placing {
  /** Why the departure cannot be sold. Empty when it is on sale. */
  reasons: Finding[];
  /**
   * The same reasons, grouped by subject. A change to a reservation checks only some of the groups.
   */
  about: Record<'status' | 'order' | 'price' | 'departure', Finding[]>;
  party: Party;
  guests: SettledGuest[];
  quote?: Quote;
  /** The number of seats that the party would take from the pool. */
  seats: number;
  /** Null where there is no limit, or no departure. */
  left: number | null;
  /**
   * Seats that are kept for agents. `reasons` never mentions them, since guests, resellers and
   * agents read it too.
   */
  kept: Kept[];
  /** Set where the package needs resources. `reasons` does not name the resources either. */
  carried?: Carried;
  /** For a party that pays by the vehicle and takes resources whole: the most that it could have. */
  freeUnits: number | null;
}

/** What decides whether a product may be sold at all, whatever the package and the day. */
export interface ProductStanding extends Pick<
  Offer,
  'organization' | 'listingStatus' | 'lackedLicenses' | 'terms'
> {
  product: { id: string; status: ProductStatus };
}

function failing(checks: [holds: boolean, otherwise: Finding][]): Finding[] {
  return checks.filter(([holds]) => !holds).map(([, finding]) => finding);
}

export function licenseReasons(organizationId: string, lacked: Offer['lackedLicenses']): Finding[] {
  if (!lacked) return [];
  const unlicensed = lacked.hasExpired ? reason.licenseHasExpired : reason.licenseMissing;
  const message = unlicensed({ types: lacked.types.join() });
  return [{ message, fix: `/organizations/${organizationId}/documents` }];
}

function supplierReasons({ organization, product, lackedLicenses }: ProductStanding): Finding[] {
  return failing([
    [
      organization.status === 'APPROVED',
      { message: reason.organizationNotApproved, fix: `/organizations/${organization.id}` },
    ],
    ...licenseReasons(organization.id, lackedLicenses).map((finding): [boolean, Finding] => [
      false,
      finding,
    ]),
    [
      product.status === 'PUBLISHED',
      { message: reason.productNotPublished, fix: editorPath(product.id) },
    ],
  ]);
}

function channelReasons(
  { organization, listingStatus, terms }: ProductStanding,
  channel: Channel,
): Finding[] {
  if (channel !== 'MARKETPLACE') return [];
  return failing([
    [
      listingStatus === 'CONFIRMED',
      { message: reason.listingNotShown, fix: '/sales-channels/marketplace/products' },
    ],
    [
      terms !== null,
      { message: reason.noAgreement, fix: `/organizations/${organization.id}/contract` },
    ],
  ]);
}

/** The reasons that hold for every package and departure of a product. */
export function productReasons(standing: ProductStanding, channel: Channel): Finding[] {
  return [...supplierReasons(standing), ...channelReasons(standing, channel)];
}

/** The marketplace makes no new sale of a package that no reviewer has seen. Staff may still add it to one. */
function awaitsReview({ approvedPackages }: Offer, id: string, request: SaleRequest): boolean {
  if (request.channel !== 'MARKETPLACE' || request.reservationId || !approvedPackages) return false;
  return !(id in approvedPackages);
}

function statusReasons(offer: Offer, sold: OfferedPackage, request: SaleRequest): Finding[] {
  const fix = editorPath(offer.product.id, 'packages');
  return [
    ...supplierReasons(offer),
    ...failing([
      [sold.status === 'PUBLISHED', { message: reason.packageNotPublished, fix }],
      [sold.type === 'PRIMARY', { message: reason.notAPrimary, fix }],
      [
        sold.status !== 'PUBLISHED' || !awaitsReview(offer, sold.id, request),
        { message: reason.packageNotApproved, fix: '/sales-channels/marketplace/products' },
      ],
    ]),
    ...channelReasons(offer, request.channel),
  ];
}

function nameAndType({ id, name, type }: OfferedPackage): QuoteLine['package'] {
  return { id, name, type };
}

function readExtras(
  offer: Offer,
  party: Party,
  request: SaleRequest,
): { extras: ExtraLine[]; reasons: Finding[] } {
  const extras: ExtraLine[] = [];
  const reasons: Finding[] = [];
  for (const { packageId, guestType: type, quantity } of request.extras ?? []) {
    const offered = offer.packages.find(({ id }) => id === packageId);
    if (
      offered?.status !== 'PUBLISHED' ||
      offered.type === 'PRIMARY' ||
      awaitsReview(offer, packageId, request)
    ) {
      reasons.push({
        message: reason.extraNotOffered,
        fix: editorPath(offer.product.id, 'packages'),
      });
    } else if (offered.type === 'EXTRA_SERVICE') {
      extras.push({ package: nameAndType(offered), guestType: null, quantity: quantity ?? 1 });
    } else {
      // With no guest type, an add-on goes to the guests in the order of their types.
      const takers = party.lines.filter(
        ({ guestType }) => (type ?? guestType.type) === guestType.type,
      );
      let wanted = quantity ?? Math.max(1, sumOf(takers.map((line) => line.quantity)));
      for (const line of takers) {
        const taken = Math.min(wanted, line.quantity);
        if (taken > 0)
          extras.push({
            package: nameAndType(offered),
            guestType: line.guestType,
            quantity: taken,
          });
        wanted -= taken;
      }
      if (wanted > 0)
        reasons.push({ message: reason.moreAddOnsThanGuests({ name: offered.name }) });
    }
  }
  return { extras, reasons };
}

function whyUnpriced(
  { package: { name, type }, contract, guestType }: Unpriced,
  { occasion, openingDate }: Placing,
): Message {
  if (contract && guestType) return reason.noRate({ guestType, contract, name });
  if (type !== 'PRIMARY') return reason.noExtraPrice({ name });
  const { date, time } = occasion;
  return openingDate ? reason.noPriceAtThatTime({ date, time }) : reason.noPrice({ date });
}

/** The smallest paying party. A calendar shows this party's price. */
function leadParty({ guestTypes, product }: Offer): Pick<Sale, 'party' | 'guests' | 'reasons'> {
  const seated = guestTypes.filter(({ takesSeat }) => takesSeat);
  const lead = seated.find(({ strategy }) => strategy !== 'FREE') ?? seated[0];
  return {
    party: {
      lines: lead ? [{ guestType: lead, quantity: 1, citizens: 0 }] : [],
      size: product.minParty,
    },
    guests: [],
    reasons: lead ? [] : [{ message: reason.noSeatedType, fix: editorPath(product.id, 'guests') }],
  };
}

export function seatsNeeded(
  strategy: QuotaStrategy | undefined,
  party: Party,
  quote: Quote | undefined,
): number {
  if (strategy === 'PER_BOOKING') return 1;
  const units =
    quote?.lines.map(({ rule, quantity }) => (rule === 'PER_GROUP' ? quantity : 0)) ?? [];
  return Math.max(1, strategy === 'PER_UNIT' ? sumOf(units) : party.size);
}

function slotReasons(
  offer: Offer,
  { closed, contract, pool }: Slot,
  { lastEntryAt, left, seats, carried }: Pick<Sale, 'lastEntryAt' | 'left' | 'seats' | 'carried'>,
  now: Date,
  isWalkUp = false,
): Finding[] {
  const calendar = editorPath(offer.product.id, 'calendar');
  const reasons: Finding[] = [];
  if (closed) reasons.push({ message: reason.closed, fix: calendar });
  if (isWalkUp) {
    if (now >= after(lastEntryAt, reason.WALK_UP_HOURS * HOUR))
      reasons.push({ message: reason.tooLateForWalkUp });
  } else if (now >= after(lastEntryAt, -contract.cutoffMinutes * MINUTE)) {
    // After the last entry a shorter cut-off would not help, so no fix is offered.
    reasons.push({
      message: reason.pastCutoff,
      fix: now < lastEntryAt ? editorPath(offer.product.id, 'quotas') : undefined,
    });
  }
  if (left !== null && left < seats) {
    const message = carried?.isTooLarge
      ? reason.noRoomForParty
      : reason.soldOut({ left, needed: seats, strategy: pool.strategy });
    reasons.push({ message, fix: calendar });
  }
  return reasons;
}

function whyNoDeparture(offer: Offer, request: DepartureKey): Finding {
  const hours = slotAt(offer, { ...request, time: null })?.contract.openingHours;
  // A minute after midnight belongs to the opening hours of the day before. That day has no quota,
  // so the time is not at fault.
  const isOfEve =
    hours && request.time && dateOfMinute(request.date, hours, request.time) !== request.date;
  return {
    message:
      hours && !isOfEve
        ? reason.outsideOpeningHours(hours)
        : reason.noQuota(departureParams(request)),
    fix: editorPath(offer.product.id, 'quotas'),
  };
}

/** Null stands for no limit. */
function least(a: number | null, b: number | null | undefined): number | null {
  return a === null ? (b ?? null) : Math.min(a, b ?? a);
}

const NO_DEPARTURE = { left: null, kept: [] };

/**
 * The one answer to "can this be sold, on this channel, on this departure?", with every reason if
 * not. `takenIn` tells how many seats of a pool are in use. Lists get the same answer from the
 * database function `lowest_prices`, so a change here needs the same change there.
 */
export function assessSale(
  offer: Offer,
  request: SaleRequest,
  now: Date,
  takenIn: (pool: PoolKey) => number,
): Sale {
  const { channel, date } = request;
  const { product } = offer;
  const sold = offer.packages.find(({ id }) => id === request.packageId);
  if (!sold) throw new Error('The package is not one of the offer’s');

  const placing = placeRequest(offer, request);
  const { slot, openingDate, occasion, prices, startsAt, lastEntryAt } = placing;
  const use = { takenIn, allottedIn: offer.allottedIn };
  const { left: more, kept } = slot ? roomIn(use, slot.pool, request.agentId) : NO_DEPARTURE;
  const inQuota = slot && more !== null ? more + (request.ownSeatsIn?.(slot.pool) ?? 0) : null;
  const byUnit = slot?.pool.strategy === 'PER_UNIT';
  const unitsInQuota = byUnit ? least(inQuota, inQuota === null ? null : request.maxUnits) : null;
  const who = request.guests ? readParty(offer, request.guests, date) : leadParty(offer);
  const { extras, reasons: extraReasons } = readExtras(offer, who.party, request);
  const outing = offer.fleet ? outingOf(offer.fleet, product, request, placing, now) : undefined;
  const isByGroup =
    outing && who.party.lines.some(({ guestType }) => guestType.strategy === 'PER_GROUP');
  const freeUnits = isByGroup ? unitsLeft(outing) : null;
  const mostUnits = least(
    unitsInQuota,
    freeUnits === null ? null : least(freeUnits, request.maxUnits),
  );
  const order = {
    channel,
    date: occasion.date,
    time: occasion.time,
    package: nameAndType(sold),
    party: who.party,
    extras,
    citizenDiscount: product.citizenDiscount,
    // With no vehicle left there is nothing to choose from, and the quote shows the usual price.
    mostUnits: mostUnits || undefined,
    tariffOf: request.tariffOf,
  };
  const priced =
    outing && freeUnits
      ? priceToFit(offer.priceContracts, order, outing)
      : priceOrder(offer.priceContracts, order);
  const quote =
    'quote' in priced && who.reasons.length + extraReasons.length === 0 ? priced.quote : undefined;

  const seats = seatsNeeded(slot?.pool.strategy, who.party, quote);
  const carried =
    outing && slot
      ? carry(
          outing,
          { guests: who.party.size, units: unitsOf(quote) },
          { strategy: slot.pool.strategy, seats, left: inQuota },
        )
      : undefined;
  const left = carried ? carried.left : inQuota;
  const room = least(left, unitsInQuota);
  const about = {
    status: statusReasons(offer, sold, request),
    order: [...who.reasons, ...extraReasons],
    price: ('unpriced' in priced ? priced.unpriced : []).map((each) => ({
      message: whyUnpriced(each, placing),
      fix: editorPath(product.id, 'prices'),
    })),
    departure: slot
      ? slotReasons(offer, slot, { lastEntryAt, left: room, seats, carried }, now, request.isWalkUp)
      : [whyNoDeparture(offer, request)],
  };
  const reasons = [...about.status, ...about.order, ...about.price, ...about.departure];
  // A calendar calls this hundreds of times. Spreading an object here would be a third of the cost,
  // so the fields are listed.
  const { party, guests } = who;
  return {
    slot,
    openingDate,
    occasion,
    prices,
    startsAt,
    lastEntryAt,
    party,
    guests,
    quote,
    seats,
    left,
    kept,
    carried,
    freeUnits,
    about,
    reasons,
  };
}
