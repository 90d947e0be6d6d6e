import { Declined } from '../../domains/channels/reselling/declined';
import type { Refusal } from '../../platform/refusal';

/** Viator's words for a refusal. Its two generations of calls each have their own. */

type Kind = Declined['kind'];

/** For `.catch`: an option that is not sold is left out of a reply. */
export function unlessUnknown(error: unknown): undefined {
  if (error instanceof Declined && error.kind === 'UNKNOWN_PRODUCT') return undefined;
  throw error;
}

const V2_ERRORS: Partial<Record<Kind, [status: number, error: string]>> = {
  WRONG_KEY: [401, 'UNAUTHORIZED'],
  UNKNOWN_SUPPLIER: [422, 'INVALID_SUPPLIER'],
  UNKNOWN_PRODUCT: [422, 'INVALID_PRODUCT_OPTION'],
  TOO_MANY_CALLS: [429, 'TOO_MANY_REQUESTS'],
};

export function v2ErrorOf(refusal: Refusal): [status: number, error: string] {
  if (refusal.status >= 500) return [refusal.status, 'INTERNAL_ERROR'];
  return (refusal instanceof Declined && V2_ERRORS[refusal.kind]) || [400, 'BAD_REQUEST'];
}

const V1_ERRORS: Partial<Record<Kind, string>> = {
  WRONG_KEY: 'TGDS0002',
  UNKNOWN_SUPPLIER: 'TGDS0011',
  UNKNOWN_PRODUCT: 'TGDS0012',
  UNKNOWN_BOOKING: 'TGDS0026',
  TOO_MANY_CALLS: 'TGDS0034',
  UNKNOWN_CATEGORY: 'TGDS0036',
  PARTY: 'TGDS0036',
};

/** The product is sold, but the booking names none of its options. */
export class UnknownOption extends Declined {
  constructor({ reason }: Declined) {
    super('UNKNOWN_PRODUCT', reason);
  }
}

/** Nothing for a request that is understood and turned down, which is no error to Viator. */
export function v1ErrorOf(refusal: Refusal): string | undefined {
  if (refusal instanceof UnknownOption) return 'TGDS0013';
  if (refusal instanceof Declined) return V1_ERRORS[refusal.kind];
  if (refusal.status === 503) return 'TGDS0005';
  if (refusal.status >= 500) return 'TGDS0031';
  return { 400: 'TGDS0001', 413: 'TGDS0001', 422: 'TGDS0020' }[refusal.status] ?? 'TGDS0026';
}

export interface Rejection {
  RejectionReason: string;
  RejectionReasonDetails: string;
}

export function bookingRejection(
  { kind, message, alternatives }: Declined,
  travelDate: string | undefined,
): Rejection {
  if (kind === 'NO_DEPARTURE' || kind === 'CLOSED')
    return { RejectionReason: 'NOT_OPERATING', RejectionReasonDetails: message };
  if (kind !== 'SOLD_OUT' || alternatives.length === 0)
    return { RejectionReason: 'OTHER', RejectionReasonDetails: message };

  const times = alternatives.flatMap(({ date, time }) => (date === travelDate && time) || []);
  const others = alternatives.map(({ date, time }) => (time ? `${date} ${time}` : date));
  return {
    RejectionReason: times.length > 0 ? 'BOOKED_OUT_ALT_TIMES' : 'BOOKED_OUT_ALT_DATES',
    RejectionReasonDetails: (times.length > 0 ? times : others).join(', '),
  };
}

const CANCELLATION_REASONS: Partial<Record<Kind, string>> = {
  PAST: 'PAST_TOUR_DATE',
  REDEEMED: 'TOUR_REDEEMED',
};

export function cancellationRejection({ kind, message }: Declined): Rejection {
  return {
    RejectionReason: CANCELLATION_REASONS[kind] ?? 'OTHER',
    RejectionReasonDetails: message,
  };
}
