import { defineStates } from '../../states';

export const RESERVATION_STATUSES = [
  'CREATED',
  'PENDING_CONFIRMATION',
  'CONFIRMED',
  'REJECTED',
  'CANCELLED',
] as const;
export type ReservationStatus = (typeof RESERVATION_STATUSES)[number];

/** Why a reservation was cancelled. */
export const CANCELLATIONS = [
  'BY_STAFF',
  'BY_PLATFORM',
  'BY_GUEST',
  'BY_PARTNER',
  'BY_AGENT',
  'BY_BAN',
  'DEPARTURE_CANCELLED',
  'HOLD_LAPSED',
  'REQUEST_LAPSED',
  'HOLD_REPLACED',
] as const;

/** How long a CREATED reservation holds its seats. */
export const HOLD_MINUTES = 15;

/** A storefront's unpaid hold waits this long for its guest to confirm by the mailed link. */
export const LINK_MINUTES = 30;

/** The longest that a hold lasts in total, however often the link is sent again. */
export const LONGEST_HOLD_MINUTES = 60;

/** PENDING_CONFIRMATION keeps its seats this long, or until the start if that is sooner. */
export const REQUEST_HOURS = 24;

export const reservationStates = defineStates({
  statuses: RESERVATION_STATUSES,
  initial: 'CREATED',
  actions: {
    confirm: { from: ['CREATED', 'PENDING_CONFIRMATION'], to: 'CONFIRMED' },
    request: { from: ['CREATED'], to: 'PENDING_CONFIRMATION' },
    reject: { from: ['PENDING_CONFIRMATION'], to: 'REJECTED', needsReason: true },
    cancel: { from: ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED'], to: 'CANCELLED' },
  },
});
export type ReservationAction = keyof typeof reservationStates.actions;

export const REFERENCE_LENGTH = 6;
