import type { z } from 'zod';
import type { ListingAction } from '../../shared/offer/products/listing-states';
import type { Rate } from '../../shared/offer/pricing/rate';
import type { bookingRuleFields } from '../../shared/offer/products/booking-rules';
import type { PackageType } from '../../shared/package-types';
import type { newGuestTypeInput } from '../../shared/offer/products/guest-types';
import type { Guide } from '../../shared/offer/products/guides';
import type { newProductInput } from '../../shared/offer/products/schemas';
import type { newQuotaContractInput } from '../../shared/offer/quota/schemas';
import type { Currency } from '../../shared/money';
import type { Scene } from './pictures';

type DemoRate = Partial<Omit<Rate, 'packageId'>> & { amount: number };

/** Categories, destinations, tags and places are named by their keys in the demo's catalogue. */
export interface Tour {
  owner: 'supplier' | 'other';
  code: string;
  name: string;
  destination: string;
  category: string;
  tags?: string[];
  basics?: Pick<
    z.input<typeof newProductInput>,
    'transferIncluded' | 'citizenDiscount' | 'orderType'
  >;
  rules?: z.input<typeof bookingRuleFields>;
  guides?: Guide[];
  guestTypes: z.input<typeof newGuestTypeInput>[];
  /** Amounts are in whole units of the currency. Primary packages share one pool of seats. */
  packages: { name: string; code: string; type?: PackageType; rates: DemoRate[] }[];
  durationMinutes: number;
  currency: Currency;
  quota: Pick<z.input<typeof newQuotaContractInput>, 'startTimes' | 'openingHours' | 'strategy'> & {
    capacity: number;
  };
  /** With opening hours: the times for which its reservations are made. */
  minutes?: string[];
  meetAt?: string;
  /** Each with its minutes before the start. */
  pickUpAt?: Record<string, number>;
  endAt?: string;
  /** A stop with no minutes is passed by. */
  stops?: [
    place: string,
    minutes?: number,
    more?: { admission?: 'INCLUDED' | 'NOT_INCLUDED'; ticket?: string; optional?: true },
  ][];
  scenes: Scene[];
  /** What the admin did once it was submitted; left out, it was never submitted. */
  review?: ListingAction[];
}

const ADULT = { type: 'ADULT', minAge: 12 } as const;
const CHILD = { type: 'CHILD', minAge: 6, maxAge: 11, needsAdult: true } as const;
const INFANT = {
  type: 'INFANT',
  minAge: 0,
  maxAge: 2,
  strategy: 'FREE',
  takesSeat: false,
  needsAdult: true,
} as const;

const NIGHT = { fromTime: '22:00', toTime: '05:59' };
const VAN = { label: 'Van', groupSize: 6 };
const MINIBUS = { label: 'Minibus', groupSize: 13 };

function perPerson(adult: number, child?: number): DemoRate[] {
  return [
    { guestType: 'ADULT', amount: adult },
    ...(child ? [{ guestType: 'CHILD' as const, amount: child }] : []),
  ];
}

export const TOURS: Tour[] = [
  {
    owner: 'supplier',
    code: 'BALLOON',
    name: 'Cappadocia sunrise balloon flight',
    destination: 'GOREME',
    category: 'BALLOONS',
    tags: ['SUNRISE'],
    basics: { transferIncluded: true },
    rules: {
      cancellationPolicy: [
        { hoursBefore: 72, refund: 10_000 },
        { hoursBefore: 24, refund: 5000 },
      ],
    },
    guides: [{ type: 'HOST', languages: ['en', 'tr'] }],
    guestTypes: [ADULT, { ...CHILD, minHeight: 120 }],
    packages: [{ name: 'Standard flight', code: 'STANDARD', rates: perPerson(200, 160) }],
    durationMinutes: 180,
    currency: 'EUR',
    quota: { startTimes: ['05:30'], capacity: 20 },
    meetAt: 'LAUNCH',
    pickUpAt: { STONE_HOTEL: 60, CAVE_HOTEL: 40 },
    stops: [['LAUNCH', 30], ['LOVE_VALLEY'], ['UCHISAR']],
    scenes: [
      ['balloons', 'dawn', 'Balloons rising at dawn'],
      ['chimneys', 'dusk', 'Fairy chimneys against the sky'],
      ['balloons', 'noon', 'Balloons in the morning sky'],
    ],
    review: ['approve', 'show'],
  },
  {
    owner: 'supplier',
    code: 'BOAT',
    name: 'Kekova sunken city boat trip',
    destination: 'KAS',
    category: 'DAY_BOATS',
    tags: ['FAMILY'],
    guides: [{ type: 'LIVE_GUIDE', languages: ['en', 'tr', 'de'] }],
    guestTypes: [ADULT, { ...CHILD, minAge: 3 }, INFANT],
    packages: [
      { name: 'Standard', code: 'STANDARD', rates: perPerson(40, 20) },
      { name: 'With lunch', code: 'LUNCH', rates: perPerson(55, 30) },
      { name: 'Snorkel set', code: 'SNORKEL', type: 'ADD_ON', rates: perPerson(6, 4) },
    ],
    durationMinutes: 420,
    currency: 'EUR',
    quota: { startTimes: ['10:00'], capacity: 60 },
    meetAt: 'HARBOUR',
    stops: [
      ['AQUARIUM', 45],
      ['SUNKEN_CITY'],
      ['SIMENA', 60, { admission: 'NOT_INCLUDED', ticket: 'Castle entrance', optional: true }],
    ],
    scenes: [
      ['boat', 'noon', 'A gulet under sail'],
      ['columns', 'dawn', 'Ruins on the shore'],
    ],
    review: ['approve', 'show'],
  },
  {
    owner: 'supplier',
    code: 'BERLIN',
    name: 'Kreuzberg Turkish food walk',
    destination: 'DE-BE',
    category: 'FOOD_AND_DRINK',
    tags: ['SMALL'],
    guides: [{ type: 'LIVE_GUIDE', languages: ['en', 'de', 'tr'] }],
    guestTypes: [ADULT, CHILD],
    packages: [
      {
        name: 'Morning walk',
        code: 'WALK',
        rates: [...perPerson(49, 25), { guestType: 'ADULT', minParty: 6, amount: 42 }],
      },
    ],
    durationMinutes: 210,
    currency: 'EUR',
    quota: { startTimes: ['09:00'], capacity: 12 },
    meetAt: 'KOTTI',
    stops: [
      ['KOTTI', 45],
      ['MARKET', 90],
    ],
    scenes: [['city', 'dawn', 'The city at sunrise']],
    review: ['approve'],
  },
  {
    owner: 'supplier',
    code: 'MUSEUM',
    name: 'Göreme open-air museum ticket',
    destination: 'GOREME',
    category: 'MUSEUMS',
    tags: ['FAMILY'],
    basics: { orderType: 'PURCHASE', citizenDiscount: { country: 'TR', rate: 7500 } },
    guides: [{ type: 'AUDIO_GUIDE', languages: ['en', 'tr', 'ru', 'de', 'pl'] }],
    guestTypes: [ADULT, { ...CHILD, minAge: 0, strategy: 'FREE' }],
    packages: [{ name: 'Day ticket', code: 'DAY', rates: perPerson(1000) }],
    durationMinutes: 120,
    currency: 'TRY',
    quota: { openingHours: { opens: '08:00', closes: '19:00' }, capacity: 500 },
    meetAt: 'OPEN_AIR',
    stops: [['OPEN_AIR', 120, { admission: 'INCLUDED' }]],
    scenes: [['chimneys', 'noon', 'Rooms cut into rock cones']],
    review: ['approve', 'show'],
  },
  {
    owner: 'supplier',
    code: 'TRANSFER',
    name: 'Private airport transfer to Göreme',
    destination: 'TR-50',
    category: 'AIRPORT',
    tags: ['PRIVATE'],
    basics: { transferIncluded: true },
    rules: { questions: ['HOTEL', 'FLIGHT'] },
    guides: [{ type: 'DRIVER', languages: ['tr', 'en'] }],
    guestTypes: [
      { ...ADULT, strategy: 'PER_GROUP' },
      { ...CHILD, minAge: 3, strategy: 'PER_GROUP' },
      { ...INFANT, takesSeat: true },
    ],
    packages: [
      {
        name: 'One way',
        code: 'ONEWAY',
        rates: [
          { ...VAN, amount: 45 },
          { ...MINIBUS, amount: 70 },
          { ...VAN, ...NIGHT, amount: 55 },
          { ...MINIBUS, ...NIGHT, amount: 80 },
        ],
      },
      { name: 'Child seat', code: 'SEAT', type: 'EXTRA_SERVICE', rates: [{ amount: 5 }] },
    ],
    durationMinutes: 45,
    currency: 'EUR',
    quota: {
      openingHours: { opens: '00:00', closes: '23:59' },
      strategy: 'PER_UNIT',
      capacity: 18,
    },
    minutes: ['01:35', '09:20', '17:50', '23:10'],
    meetAt: 'AIRPORT',
    stops: [['AIRPORT', 15], ['UCHISAR']],
    scenes: [['van', 'dawn', 'A van on the road']],
    review: ['approve', 'show'],
  },
  {
    owner: 'supplier',
    code: 'POTTERY',
    name: 'Avanos pottery workshop',
    destination: 'TR-50',
    category: 'CLASSES',
    tags: ['SMALL', 'RAIN'],
    rules: { confirmation: 'ON_REQUEST', maxParty: 6 },
    guestTypes: [ADULT, CHILD],
    packages: [
      {
        name: 'At the wheel',
        code: 'WHEEL',
        rates: [...perPerson(1250.5, 750), { guestType: 'ADULT', weekdays: [6, 7], amount: 1400 }],
      },
    ],
    durationMinutes: 90,
    currency: 'TRY',
    quota: { startTimes: ['15:00'], capacity: 8 },
    scenes: [['pots', 'dawn', 'Three clay jars']],
    review: [],
  },
  {
    owner: 'other',
    code: 'PARAGLIDE',
    name: 'Ölüdeniz tandem paragliding',
    destination: 'FETHIYE',
    category: 'ADVENTURE',
    guides: [{ type: 'INSTRUCTOR', languages: ['en', 'tr', 'ru'] }],
    guestTypes: [ADULT],
    packages: [{ name: 'Tandem flight', code: 'TANDEM', rates: perPerson(120) }],
    durationMinutes: 120,
    currency: 'GBP',
    quota: { startTimes: ['08:30', '11:00', '15:00'], capacity: 10 },
    meetAt: 'OLUDENIZ',
    scenes: [
      ['glider', 'noon', 'A red wing over the lagoon'],
      ['glider', 'dawn', 'The first flight of the day'],
    ],
    review: ['approve', 'show'],
  },
  {
    owner: 'other',
    code: 'EPHESUS',
    name: 'Ephesus in a small group',
    destination: 'SELCUK',
    category: 'ANCIENT',
    tags: ['SMALL'],
    guestTypes: [ADULT, CHILD],
    packages: [{ name: 'Half day', code: 'HALF', rates: perPerson(75, 40) }],
    durationMinutes: 270,
    currency: 'USD',
    quota: { startTimes: ['09:30'], capacity: 14 },
    stops: [['THEATRE', 40]],
    scenes: [['columns', 'noon', 'A row of columns']],
    review: ['reject'],
  },
];
