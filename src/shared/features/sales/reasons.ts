import { formatDate } from '../../format';
import { defineMessage, fixedMessage } from '../../message';
import { GUEST_TYPE_NAMES, type GuestTypeCode } from '../products/enums';

/** Every reason why something is not on sale. */

export const organizationNotApproved = fixedMessage('organization_not_approved', {
  en: 'The organization is not approved.',
  tr: 'Kuruluş onaylı değil.',
});

export const productNotPublished = fixedMessage('product_not_published', {
  en: 'The product is not published.',
  tr: 'Ürün yayında değil.',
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

export const noRate = defineMessage<{ guestType: GuestTypeCode; contract: string }>('no_rate', {
  en: ({ guestType, contract }) =>
    `“${contract}” has no price for the guest type ${GUEST_TYPE_NAMES.en[guestType]}.`,
  tr: ({ guestType, contract }) =>
    `“${contract}” sözleşmesinde ${GUEST_TYPE_NAMES.tr[guestType]} için fiyat yok.`,
});

export const noQuota = defineMessage<{ date: string; time: string }>('no_quota', {
  en: ({ date, time }) =>
    `No quota contract has a departure on ${formatDate(date, 'en')} at ${time}.`,
  tr: ({ date, time }) =>
    `Kontenjan sözleşmelerinde ${formatDate(date, 'tr')} ${time} için kalkış yok.`,
});

export const closed = fixedMessage('closed', {
  en: 'This departure is closed.',
  tr: 'Bu kalkış satışa kapalı.',
});

export const pastCutoff = fixedMessage('past_cutoff', {
  en: 'It is too late to book this departure.',
  tr: 'Bu kalkış için son satış saati geçti.',
});

export const soldOut = defineMessage<{ left: number; needed: number }>('sold_out', {
  en: ({ left, needed }) =>
    left === 0
      ? 'This departure is sold out.'
      : `This party needs ${needed} seats, and only ${left} ${left === 1 ? 'is' : 'are'} left.`,
  tr: ({ left, needed }) =>
    left === 0
      ? 'Bu kalkışta yer kalmadı.'
      : `Bu grup için ${needed} koltuk gerekiyor, yalnızca ${left} koltuk kaldı.`,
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
