import type { z } from 'zod';
import type { ListingAction } from '../../shared/features/listings/states';
import type { GuestTypeCode } from '../../shared/features/products/enums';
import type { newGuestTypeInput } from '../../shared/features/products/guest-types';
import type { Currency } from '../../shared/money';

export interface Tour {
  owner: 'supplier' | 'other';
  code: string;
  name: string;
  destination: string;
  category: string;
  guestTypes: z.input<typeof newGuestTypeInput>[];
  /** Prices are in whole units of the currency. Packages share one pool of seats. */
  packages: { name: string; code: string; prices: Partial<Record<GuestTypeCode, number>> }[];
  durationMinutes: number;
  currency: Currency;
  startTimes: string[];
  capacity: number;
  /** What the admin did once it was submitted; left out, it was never submitted. */
  review?: ListingAction[];
}

const ADULT = { type: 'ADULT', minAge: 12 } as const;
const CHILD = { type: 'CHILD', minAge: 6, maxAge: 11, needsAdult: true } as const;

export const TOURS: Tour[] = [
  {
    owner: 'supplier',
    code: 'BALLOON',
    name: 'Cappadocia sunrise balloon flight',
    destination: 'GOREME',
    category: 'AERIAL_SIGHTSEEING',
    guestTypes: [ADULT, CHILD],
    packages: [{ name: 'Standard flight', code: 'STANDARD', prices: { ADULT: 200, CHILD: 160 } }],
    durationMinutes: 180,
    currency: 'EUR',
    startTimes: ['05:30'],
    capacity: 20,
    review: ['approve', 'show'],
  },
  {
    owner: 'supplier',
    code: 'BOAT',
    name: 'Kekova sunken city boat trip',
    destination: 'KAS',
    category: 'CRUISES',
    guestTypes: [
      ADULT,
      { ...CHILD, minAge: 3 },
      {
        type: 'INFANT',
        minAge: 0,
        maxAge: 2,
        strategy: 'FREE',
        takesSeat: false,
        needsAdult: true,
      },
    ],
    packages: [
      { name: 'Standard', code: 'STANDARD', prices: { ADULT: 40, CHILD: 20 } },
      { name: 'With lunch', code: 'LUNCH', prices: { ADULT: 55, CHILD: 30 } },
    ],
    durationMinutes: 420,
    currency: 'EUR',
    startTimes: ['10:00'],
    capacity: 60,
    review: ['approve', 'show'],
  },
  {
    owner: 'supplier',
    code: 'BERLIN',
    name: 'Kreuzberg Turkish food walk',
    destination: 'DE-BE',
    category: 'FOOD_AND_DRINK',
    guestTypes: [ADULT, CHILD],
    packages: [{ name: 'Morning walk', code: 'WALK', prices: { ADULT: 49, CHILD: 25 } }],
    durationMinutes: 210,
    currency: 'EUR',
    startTimes: ['09:00'],
    capacity: 12,
    review: ['approve'],
  },
  {
    owner: 'supplier',
    code: 'POTTERY',
    name: 'Avanos pottery workshop',
    destination: 'TR-50',
    category: 'CLASSES',
    guestTypes: [ADULT, CHILD],
    packages: [{ name: 'At the wheel', code: 'WHEEL', prices: { ADULT: 1250.5, CHILD: 750 } }],
    durationMinutes: 90,
    currency: 'TRY',
    startTimes: ['11:00', '15:00'],
    capacity: 8,
    review: [],
  },
  {
    owner: 'other',
    code: 'PARAGLIDE',
    name: 'Ölüdeniz tandem paragliding',
    destination: 'FETHIYE',
    category: 'ADVENTURE',
    guestTypes: [ADULT],
    packages: [{ name: 'Tandem flight', code: 'TANDEM', prices: { ADULT: 120 } }],
    durationMinutes: 120,
    currency: 'GBP',
    startTimes: ['08:30', '11:00', '15:00'],
    capacity: 10,
    review: ['approve', 'show'],
  },
  {
    owner: 'other',
    code: 'EPHESUS',
    name: 'Ephesus in a small group',
    destination: 'SELCUK',
    category: 'TOURS',
    guestTypes: [ADULT, CHILD],
    packages: [{ name: 'Half day', code: 'HALF', prices: { ADULT: 75, CHILD: 40 } }],
    durationMinutes: 270,
    currency: 'USD',
    startTimes: ['09:30'],
    capacity: 14,
    review: ['reject'],
  },
];
