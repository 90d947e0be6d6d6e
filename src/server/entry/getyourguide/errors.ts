import type { Message } from '../../../shared/message';
import type { Answer } from '../../domains/channels/reselling/calls';
import { Declined } from '../../domains/channels/reselling/declined';
import type { Refusal } from '../../platform/refusal';

/** The codes that a call has besides those of every call, by the kind of refusal that each stands for. */
export type Codes = Partial<Record<Declined['kind'], string>>;

const OF_EVERY_CALL: Codes = {
  WRONG_KEY: 'AUTHORIZATION_FAILURE',
  TOO_MANY_CALLS: 'INTERNAL_SYSTEM_FAILURE',
};

export const OF_PRODUCT: Codes = { UNKNOWN_PRODUCT: 'INVALID_PRODUCT' };

export const OF_RESERVE: Codes = {
  ...OF_PRODUCT,
  UNKNOWN_CATEGORY: 'INVALID_TICKET_CATEGORY',
  PARTY: 'INVALID_PARTICIPANTS_CONFIGURATION',
  NO_DEPARTURE: 'NO_AVAILABILITY',
  CLOSED: 'NO_AVAILABILITY',
  PAST_CUTOFF: 'NO_AVAILABILITY',
  SOLD_OUT: 'NO_AVAILABILITY',
  OTHER: 'NO_AVAILABILITY',
};

export const OF_RELEASE: Codes = { UNKNOWN_HOLD: 'INVALID_RESERVATION' };

/** This call has no code for a product that is not sold. */
export const OF_BOOK: Codes = {
  ...OF_RESERVE,
  UNKNOWN_PRODUCT: 'NO_AVAILABILITY',
  EXTRAS: 'INVALID_ADDONS_CONFIGURATION',
  UNKNOWN_HOLD: 'INVALID_RESERVATION',
  HOLD_GONE: 'INVALID_RESERVATION',
  CANCELLED: 'INVALID_RESERVATION',
  REDEEMED: 'NO_AVAILABILITY',
  PAST: 'NO_AVAILABILITY',
};

export const OF_CANCEL: Codes = {
  UNKNOWN_BOOKING: 'INVALID_BOOKING',
  REDEEMED: 'BOOKING_REDEEMED',
  PAST: 'BOOKING_IN_PAST',
};

/** A refusal that only GetYourGuide's protocol knows. */
export class ProtocolError extends Error {
  constructor(
    readonly code: string,
    readonly reason: Message,
    readonly particulars: object = {},
  ) {
    super(reason.text('en'));
  }
}

export function asProtocolError(refusal: Refusal, codes: Codes): ProtocolError {
  const { status, reason } = refusal;
  if (!(refusal instanceof Declined))
    return new ProtocolError(
      status >= 500 ? 'INTERNAL_SYSTEM_FAILURE' : 'VALIDATION_FAILURE',
      reason,
    );
  const { kind, category, limits = { min: 1, max: null } } = refusal;
  return new ProtocolError(codes[kind] ?? OF_EVERY_CALL[kind] ?? 'VALIDATION_FAILURE', reason, {
    ticketCategory: kind === 'UNKNOWN_CATEGORY' ? category : undefined,
    participantsConfiguration: kind === 'PARTY' ? limits : undefined,
  });
}

/** GetYourGuide takes every error with HTTP 200. */
export function answerOf({ code, message, reason, particulars }: ProtocolError): Answer {
  return {
    status: 200,
    body: { errorCode: code, errorMessage: message, ...particulars },
    error: { code, reason },
  };
}
