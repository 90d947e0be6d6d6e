import type { Language } from '../../language';

export const PRODUCT_STATUSES = ['DRAFT', 'PUBLISHED', 'ARCHIVED'] as const;
export type ProductStatus = (typeof PRODUCT_STATUSES)[number];

/** RESERVATION is pay later; PURCHASE is pay now. */
export const ORDER_TYPES = ['RESERVATION', 'PURCHASE'] as const;

export const GUEST_TYPES = ['ADULT', 'YOUTH', 'CHILD', 'INFANT', 'SENIOR', 'STUDENT'] as const;
export type GuestTypeCode = (typeof GUEST_TYPES)[number];

export const GUEST_TYPE_NAMES: Record<Language, Record<GuestTypeCode, string>> = {
  en: {
    ADULT: 'Adult',
    YOUTH: 'Youth',
    CHILD: 'Child',
    INFANT: 'Infant',
    SENIOR: 'Senior',
    STUDENT: 'Student',
  },
  tr: {
    ADULT: 'Yetişkin',
    YOUTH: 'Genç',
    CHILD: 'Çocuk',
    INFANT: 'Bebek',
    SENIOR: 'Yaşlı',
    STUDENT: 'Öğrenci',
  },
};

export const GUEST_STRATEGIES = ['PER_PERSON', 'PER_GROUP', 'FREE'] as const;

export const MAX_GUESTS = 500;
