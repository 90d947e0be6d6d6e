import { EN } from '../../guest-texts/en';
import { TR } from '../../guest-texts/tr';
import type { Language } from '../../language';

export const PRODUCT_STATUSES = ['DRAFT', 'PUBLISHED', 'ARCHIVED'] as const;
export type ProductStatus = (typeof PRODUCT_STATUSES)[number];

/** RESERVATION is pay later; PURCHASE is pay now. */
export const ORDER_TYPES = ['RESERVATION', 'PURCHASE'] as const;

export const GUEST_TYPES = ['ADULT', 'YOUTH', 'CHILD', 'INFANT', 'SENIOR', 'STUDENT'] as const;
export type GuestTypeCode = (typeof GUEST_TYPES)[number];

export const GUEST_TYPE_NAMES: Record<Language, Record<GuestTypeCode, string>> = {
  en: EN.trip.types,
  tr: TR.trip.types,
};

export const GUEST_STRATEGIES = ['PER_PERSON', 'PER_GROUP', 'FREE'] as const;

export const MAX_GUESTS = 500;
