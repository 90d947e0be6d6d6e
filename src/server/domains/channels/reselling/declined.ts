import { fixedMessage, type Message } from '../../../../shared/message';
import { nextFreeDeparture } from '../../../../shared/offer/availability/reasons';
import type { When } from '../../../../shared/offer/quota/when';
import { Refusal } from '../../../platform/refusal';
import type { ProductRow } from '../../../schema/products';

type Kind =
  | 'WRONG_KEY'
  | 'UNKNOWN_SUPPLIER'
  | 'TOO_MANY_CALLS'
  | 'TOO_MANY_DAYS'
  | 'UNKNOWN_PRODUCT'
  | 'UNKNOWN_CATEGORY'
  | 'PARTY'
  | 'EXTRAS'
  | 'NO_DEPARTURE'
  | 'CLOSED'
  | 'PAST_CUTOFF'
  | 'SOLD_OUT'
  | 'UNKNOWN_HOLD'
  | 'HOLD_GONE'
  | 'UNKNOWN_BOOKING'
  | 'CANCELLED'
  | 'REDEEMED'
  | 'PAST'
  | 'OTHER';

interface Particulars {
  /** The guest category that is not sold. */
  category?: string;
  /** How many guests who take a seat a party may have. */
  limits?: { min: number; max: number | null };
  /** The next departures that have room for the party. */
  alternatives?: When[];
}

/** A refusal of a kind that each protocol has a word for. Its message may be sent to the reseller. */
export class Declined extends Refusal {
  readonly category: Particulars['category'];
  readonly limits: Particulars['limits'];
  readonly alternatives: When[];

  constructor(
    readonly kind: Kind,
    reason: Message,
    { category, limits, alternatives = [] }: Particulars = {},
  ) {
    super(409, reason);
    this.category = category;
    this.limits = limits;
    this.alternatives = alternatives;
  }
}

const KIND_OF_CODE: Record<string, Kind> = {
  sold_out: 'SOLD_OUT',
  past_cutoff: 'PAST_CUTOFF',
  no_quota: 'NO_DEPARTURE',
  outside_opening_hours: 'NO_DEPARTURE',
  closed: 'CLOSED',
  no_price: 'CLOSED',
  organization_not_approved: 'CLOSED',
  product_not_published: 'CLOSED',
  package_not_published: 'CLOSED',
  license_expired: 'CLOSED',
  license_missing: 'CLOSED',
  guest_type_not_offered: 'UNKNOWN_CATEGORY',
  no_rate: 'UNKNOWN_CATEGORY',
  party_too_small: 'PARTY',
  party_too_large: 'PARTY',
  needs_adult: 'PARTY',
  nobody_seated: 'PARTY',
  extra_not_offered: 'EXTRAS',
  more_add_ons_than_guests: 'EXTRAS',
  no_extra_price: 'EXTRAS',
  lapsed: 'HOLD_GONE',
};

const noPriceForThem = fixedMessage('no_rate', {
  en: 'There is no price for these units.',
  tr: 'Bu misafirler için fiyat yok.',
});

/** A supplier's contracts are its own affair, so a reason that names one is put more plainly. */
export function forResellers(reason: Message): Message {
  return 'contract' in reason.params ? noPriceForThem : reason;
}

export function declinedFor(
  { reason, findings = [] }: Pick<Refusal, 'reason'> & Partial<Pick<Refusal, 'findings'>>,
  product?: ProductRow,
): Declined {
  // A day with no departure has no price either, and the first is the cause.
  const cause = findings.find(({ message }) => message.code === 'no_quota')?.message ?? reason;
  const { guestType } = cause.params;
  return new Declined(KIND_OF_CODE[cause.code] ?? 'OTHER', forResellers(cause), {
    category: guestType === undefined ? undefined : String(guestType),
    limits: product && { min: product.minParty, max: product.maxParty },
    alternatives: findings
      .filter(({ message }) => message.code === NEXT_FREE)
      .map(({ message: { params } }) => ({
        date: String(params.date),
        time: String(params.time) || null,
      })),
  });
}

const NEXT_FREE = nextFreeDeparture({ date: '', time: '' }).code;

/** For `.catch`: gives the booking path's refusals their kind. */
export function declining(product?: ProductRow): (error: unknown) => never {
  return (error) => {
    const isUntyped = error instanceof Refusal && !(error instanceof Declined);
    throw isUntyped && error.status === 409 ? declinedFor(error, product) : error;
  };
}
