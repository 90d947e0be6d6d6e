import { formatInstant, formatDate } from '../../format';
import type { Locale } from '../../language';
import { defineMessage, fixedMessage } from '../../message';
import { kindName } from '../../suppliers/documents/kinds';
import type { LicenseType } from '../../suppliers/organizations/enums';
import { GUEST_TYPE_NAMES, type GuestTypeCode } from '../products/enums';
import { departureText, type DepartureParams } from '../quota/departure-text';
import type { OpeningHours, QuotaStrategy } from '../quota/schemas';

/** Every reason why something is not on sale. */

export const organizationNotApproved = fixedMessage('organization_not_approved', {
  en: 'The organization is not approved.',
  tr: 'Kuruluş onaylı değil.',
});

export const productNotPublished = fixedMessage('product_not_published', {
  en: 'The product is not published.',
  tr: 'Ürün yayında değil.',
});

export const packageNotApproved = fixedMessage('package_not_approved', {
  en: 'The package has not been approved for the marketplace yet.',
  tr: 'Paket henüz pazar yeri için onaylanmadı.',
});

export const packageNotPublished = fixedMessage('package_not_published', {
  en: 'The package is not published.',
  tr: 'Paket yayında değil.',
});

export const listingNotShown = fixedMessage('listing_not_shown', {
  en: 'The product is not shown on the marketplace.',
  tr: 'Ürün pazar yerinde gösterilmiyor.',
});

export const noPrice = defineMessage<{ date: string }>('no_price', {
  en: ({ date }) => `No price contract covers ${formatDate(date, 'en')}.`,
  tr: ({ date }) => `${formatDate(date, 'tr')} tarihini kapsayan bir fiyat sözleşmesi yok.`,
});

export const noRate = defineMessage<{ guestType: GuestTypeCode; contract: string; name: string }>(
  'no_rate',
  {
    en: ({ guestType, contract, name }) =>
      `“${contract}” has no price of “${name}” for the guest type ${GUEST_TYPE_NAMES.en[guestType]}.`,
    tr: ({ guestType, contract, name }) =>
      `“${contract}” sözleşmesinde “${name}” paketinin ${GUEST_TYPE_NAMES.tr[guestType]} fiyatı yok.`,
  },
);

export const noExtraPrice = defineMessage<{ name: string }>('no_extra_price', {
  en: ({ name }) => `“${name}” has no price on this departure, in the currency of the package.`,
  tr: ({ name }) => `“${name}” için bu kalkışta, paketin para biriminde bir fiyat yok.`,
});

export const noQuota = defineMessage<DepartureParams>('no_quota', {
  en: (departure) => `No quota contract has a departure on ${departureText(departure, 'en')}.`,
  tr: (departure) => `Kontenjan sözleşmelerinde ${departureText(departure, 'tr')} için kalkış yok.`,
});

export const outsideOpeningHours = defineMessage<OpeningHours>('outside_opening_hours', {
  en: ({ opens, closes }) => `On this day the time must be between ${opens} and ${closes}.`,
  tr: ({ opens, closes }) => `Bu tarihte saat ${opens} ile ${closes} arasında olmalıdır.`,
});

export const noPriceAtThatTime = defineMessage<DepartureParams>('no_price', {
  en: (departure) => `No price contract has a rate for ${departureText(departure, 'en')}.`,
  tr: (departure) => `Fiyat sözleşmelerinde ${departureText(departure, 'tr')} için fiyat yok.`,
});

export const closed = fixedMessage('closed', {
  en: 'This departure is closed.',
  tr: 'Bu kalkış satışa kapalı.',
});

export const pastCutoff = fixedMessage('past_cutoff', {
  en: 'It is too late to book this departure.',
  tr: 'Bu kalkış için son satış saati geçti.',
});

export const WALK_UP_HOURS = 48;

export const tooLateForWalkUp = fixedMessage('too_late_for_walk_up', {
  en: `A walk-up can be recorded up to ${WALK_UP_HOURS} hours after its departure.`,
  tr: `Kapı satışı, kalkıştan en geç ${WALK_UP_HOURS} saat sonrasına kadar kaydedilebilir.`,
});

/** `left` and `needed` are in whatever the quota's strategy counts. */
export const soldOut = defineMessage<{ left: number; needed: number; strategy: QuotaStrategy }>(
  'sold_out',
  {
    en: ({ left, needed, strategy }) => {
      if (strategy === 'PER_BOOKING') return 'This departure takes no more bookings.';
      const byUnit = strategy === 'PER_UNIT';
      if (left === 0) return 'This departure is sold out.';
      const needs = `${needed} ${byUnit ? 'vehicles or boats' : 'seats'}`;
      return `This party needs ${needs}, and only ${left} ${left === 1 ? 'is' : 'are'} left.`;
    },
    tr: ({ left, needed, strategy }) => {
      if (strategy === 'PER_BOOKING') return 'Bu kalkışa başka rezervasyon alınamıyor.';
      const byUnit = strategy === 'PER_UNIT';
      if (left === 0) return 'Bu kalkışta yer kalmadı.';
      const unit = byUnit ? 'araç veya tekne' : 'koltuk';
      return `Bu grup için ${needed} ${unit} gerekiyor, yalnızca ${left} ${unit} kaldı.`;
    },
  },
);

export const noRoomForParty = fixedMessage('sold_out', {
  en: 'What is left on this departure is too small for this party.',
  tr: 'Bu kalkışta kalan yer bu grup için yeterli değil.',
});

/** For the supplier's staff alone. */
export const resourcesShort = defineMessage<{ names: string }>('resources_short', {
  en: ({ names }) => `These resources have too little room at that time: ${names}.`,
  tr: ({ names }) => `Şu kaynaklarda o saatte yeterli boş yer yok: ${names}.`,
});

/** For the supplier's staff alone. */
export const seatsKept = defineMessage<{
  seats: number;
  agent: string;
  until: string;
  timeZone: string;
}>('seats_kept', {
  en: ({ seats, agent, until, timeZone }) =>
    `${seats} ${seats === 1 ? 'is' : 'are'} kept for ${agent} until ${formatInstant(until, 'en', timeZone)}.`,
  tr: ({ seats, agent, until, timeZone }) =>
    `${seats} yer, ${formatInstant(until, 'tr', timeZone)} saatine kadar ${agent} için ayrıldı.`,
});

export const guestTypeNotOffered = defineMessage<{ guestType: GuestTypeCode }>(
  'guest_type_not_offered',
  {
    en: ({ guestType }) => `This product has no guest type ${GUEST_TYPE_NAMES.en[guestType]}.`,
    tr: ({ guestType }) => `Bu üründe ${GUEST_TYPE_NAMES.tr[guestType]} misafir tipi yok.`,
  },
);

export const needsAdult = defineMessage<{ guestType: GuestTypeCode }>('needs_adult', {
  en: ({ guestType }) => `${GUEST_TYPE_NAMES.en[guestType]} guests must come with an adult.`,
  tr: ({ guestType }) =>
    `${GUEST_TYPE_NAMES.tr[guestType]} misafirlerin yanında bir yetişkin olmalıdır.`,
});

export const nobodySeated = fixedMessage('nobody_seated', {
  en: 'The party needs at least one guest who takes a seat.',
  tr: 'Grupta koltuk kullanan en az bir misafir olmalıdır.',
});

export const noSeatedType = fixedMessage('missing_guest_type', {
  en: 'The product has no guest type that takes a seat.',
  tr: 'Üründe koltuk kullanan bir misafir tipi yok.',
});

export const notAPrimary = fixedMessage('not_a_primary_package', {
  en: 'An add-on or an extra service is sold only with a primary package.',
  tr: 'İlave paket ve ek hizmetler yalnızca bir ana paketle birlikte satılır.',
});

export const extraNotOffered = fixedMessage('extra_not_offered', {
  en: 'This is not a published add-on or extra service of the product.',
  tr: 'Bu, ürünün yayındaki bir ilave paketi veya ek hizmeti değil.',
});

export const moreAddOnsThanGuests = defineMessage<{ name: string }>('more_add_ons_than_guests', {
  en: ({ name }) => `“${name}” is sold per guest, and there are not that many of that type.`,
  tr: ({ name }) => `“${name}” misafir başına satılır; bu tipte o kadar misafir yok.`,
});

export const ageNotAllowed = defineMessage<{ guest: number; age: number }>('age_not_allowed', {
  en: ({ guest, age }) =>
    age < 0
      ? `Guest ${guest} is not born by the day of travel.`
      : `Guest ${guest} is ${age} on the day of travel, and no guest type has that age.`,
  tr: ({ guest, age }) =>
    age < 0
      ? `${guest}. misafirin doğum tarihi seyahat gününden sonra.`
      : `${guest}. misafir seyahat günü ${age} yaşında; bu yaşa uygun bir misafir tipi yok.`,
});

export const tooShortToCome = defineMessage<{ guest: number; minimum: number }>(
  'below_min_height',
  {
    en: ({ guest, minimum }) => `Guest ${guest} must be at least ${minimum} cm tall.`,
    tr: ({ guest, minimum }) => `${guest}. misafirin boyu en az ${minimum} cm olmalıdır.`,
  },
);

export const tooTallToCome = defineMessage<{ guest: number; maximum: number }>('above_max_height', {
  en: ({ guest, maximum }) => `Guest ${guest} must be at most ${maximum} cm tall.`,
  tr: ({ guest, maximum }) => `${guest}. misafirin boyu en fazla ${maximum} cm olabilir.`,
});

export const partyTooSmall = defineMessage<{ minimum: number }>('party_too_small', {
  en: ({ minimum }) => `A party needs at least ${minimum} guests who take a seat.`,
  tr: ({ minimum }) => `Grupta koltuk kullanan en az ${minimum} misafir olmalıdır.`,
});

export const partyTooLarge = defineMessage<{ maximum: number }>('party_too_large', {
  en: ({ maximum }) => `A party can have at most ${maximum} guests who take a seat.`,
  tr: ({ maximum }) => `Grupta koltuk kullanan en fazla ${maximum} misafir olabilir.`,
});

const licenseNames = (types: string, locale: Locale): string =>
  types
    .split(',')
    .map((type) => kindName(type as LicenseType, locale))
    .join(', ');

export const licenseHasExpired = defineMessage<{ types: string }>('license_expired', {
  en: ({ types }) =>
    `The licence for this category has expired. It needs one of: ${licenseNames(types, 'EN')}.`,
  tr: ({ types }) =>
    `Bu kategori için gereken belgenin süresi dolmuş. Şunlardan biri gerekir: ${licenseNames(types, 'TR')}.`,
});

export const licenseMissing = defineMessage<{ types: string }>('license_missing', {
  en: ({ types }) => `This category needs one of these licences: ${licenseNames(types, 'EN')}.`,
  tr: ({ types }) => `Bu kategori için şu belgelerden biri gerekir: ${licenseNames(types, 'TR')}.`,
});

export const noAgreement = fixedMessage('no_agreement', {
  en: 'The organization has no contract in force with the platform.',
  tr: 'Kuruluşun platformla yürürlükte bir sözleşmesi yok.',
});

export const nextFreeDeparture = defineMessage<DepartureParams>('next_free_departure', {
  en: (departure) => `There is room on ${departureText(departure, 'en')}.`,
  tr: (departure) => `${departureText(departure, 'tr')} kalkışında yer var.`,
});
