import { GUEST_TYPE_NAMES } from '../../../../shared/offer/products/enums';
import { defineTexts } from '../../../kit/language';

export const guestTypeTexts = defineTexts({
  en: {
    title: 'Guest Detail',
    description: 'Who can come. Age counts on the day of travel, and both bounds are included.',
    add: 'Add guest type',
    none: 'No guest types yet',
    ages: 'Ages',
    ageRange: (min: number, max: number | null) =>
      max === null ? `${min} and over` : `${min}–${max}`,
    noLimit: 'No limit',
    height: 'Height',
    heightRange: (min: number | null, max: number | null) =>
      min && max ? `${min}–${max} cm` : min ? `${min} cm and over` : max ? `Up to ${max} cm` : '—',
    strategyHint: 'Per group prices a vehicle or a boat for the whole party',
    fields: {
      type: 'Pax type',
      minAge: 'Minimum age',
      maxAge: 'Maximum age',
      minHeight: 'Minimum height (cm)',
      maxHeight: 'Maximum height (cm)',
      strategy: 'Calculation strategy',
      takesSeat: 'Takes a seat',
      needsAdult: 'Needs an adult',
    },
    types: GUEST_TYPE_NAMES.en,
    strategies: { PER_PERSON: 'Per person', PER_GROUP: 'Per group', FREE: 'Free' },
  },
  tr: {
    title: 'Misafir Detayı',
    description: 'Kimler katılabilir? Yaş, seyahat gününe göre hesaplanır; iki sınır da dahildir.',
    add: 'Misafir tipi ekle',
    none: 'Henüz misafir tipi yok',
    ages: 'Yaş',
    ageRange: (min, max) => (max === null ? `${min} ve üzeri` : `${min}–${max}`),
    noLimit: 'Sınır yok',
    height: 'Boy',
    heightRange: (min, max) =>
      min && max
        ? `${min}–${max} cm`
        : min
          ? `${min} cm ve üzeri`
          : max
            ? `En fazla ${max} cm`
            : '—',
    strategyHint: 'Grup başı yöntemde araç veya tekne tüm grup için fiyatlanır',
    fields: {
      type: 'Misafir tipi',
      minAge: 'En küçük yaş',
      maxAge: 'En büyük yaş',
      minHeight: 'En kısa boy (cm)',
      maxHeight: 'En uzun boy (cm)',
      strategy: 'Hesaplama yöntemi',
      takesSeat: 'Koltuk kullanır',
      needsAdult: 'Yetişkin refakati gerekir',
    },
    types: GUEST_TYPE_NAMES.tr,
    strategies: { PER_PERSON: 'Kişi başı', PER_GROUP: 'Grup başı', FREE: 'Ücretsiz' },
  },
});
