import { lazy, type ComponentType } from 'react';
import type { EditorSection } from '../../../../shared/offer/products/editor-path';
import type { Subject } from '../../../../shared/permissions';
import type { Wording } from '../../../kit/feature';
import { BasicInfo } from '../products/basic-info';
import type { Product } from '../products/queries';

type View = ComponentType<{ product: Product }>;

export interface SectionEntry {
  /** The value of `?section=`. The last three are tools, which have nothing to complete. */
  key: EditorSection | 'calendar' | 'try' | 'history';
  label: Wording;
  /** Shown only to those who may read this. */
  subject: Subject;
  view: View;
  /** Set apart from the sections before it. */
  startsGroup?: boolean;
}

function view(load: () => Promise<View>): View {
  return lazy(async () => ({ default: await load() }));
}

export const BASIC_INFO: SectionEntry = {
  key: 'basic',
  label: { en: 'Basic Info', tr: 'Temel Bilgiler' },
  subject: 'Product',
  view: BasicInfo,
};

export const SECTIONS: SectionEntry[] = [
  BASIC_INFO,
  {
    key: 'content',
    label: { en: 'Content', tr: 'İçerik' },
    subject: 'Product',
    view: view(async () => (await import('../products/content-section')).ContentSection),
  },
  {
    key: 'guides',
    label: { en: 'Guide/Host Languages', tr: 'Rehber/Ev Sahibi Dilleri' },
    subject: 'Product',
    view: view(async () => (await import('../products/guides-section')).GuidesSection),
  },
  {
    key: 'guests',
    label: { en: 'Guest Detail', tr: 'Misafir Detayı' },
    subject: 'GuestType',
    view: view(async () => (await import('../products/guest-types')).GuestTypes),
  },
  {
    key: 'packages',
    label: { en: 'Packages', tr: 'Paketler' },
    subject: 'Package',
    view: view(async () => (await import('../products/packages')).Packages),
  },
  {
    key: 'points',
    label: { en: 'Start & End Points', tr: 'Başlangıç ve Bitiş' },
    subject: 'Product',
    view: view(async () => (await import('../products/points-section')).PointsSection),
  },
  {
    key: 'media',
    label: { en: 'Multimedia', tr: 'Multimedya' },
    subject: 'Product',
    view: view(async () => (await import('../products/product-media')).ProductMedia),
  },
  {
    key: 'itinerary',
    label: { en: 'Itinerary', tr: 'Güzergâh' },
    subject: 'Product',
    view: view(async () => (await import('../products/itinerary-section')).ItinerarySection),
  },
  {
    key: 'rules',
    label: { en: 'Booking rules', tr: 'Rezervasyon kuralları' },
    subject: 'Product',
    startsGroup: true,
    view: view(async () => (await import('../products/rules-section')).RulesSection),
  },
  {
    key: 'prices',
    label: { en: 'Price contracts', tr: 'Fiyat sözleşmeleri' },
    subject: 'PriceContract',
    view: view(async () => (await import('../pricing/price-contracts')).PriceContracts),
  },
  {
    key: 'quotas',
    label: { en: 'Quota contracts', tr: 'Kontenjan sözleşmeleri' },
    subject: 'QuotaContract',
    view: view(async () => (await import('../quota/quota-contracts')).QuotaContracts),
  },
  {
    key: 'calendar',
    label: { en: 'Calendar', tr: 'Takvim' },
    subject: 'Quote',
    startsGroup: true,
    view: view(async () => (await import('../calendar/calendar')).Calendar),
  },
  {
    key: 'try',
    label: { en: 'Try a booking', tr: 'Rezervasyon dene' },
    subject: 'Quote',
    view: view(async () => (await import('../availability/try-booking')).TryBooking),
  },
  {
    key: 'history',
    label: { en: 'History', tr: 'Geçmiş' },
    subject: 'Product',
    view: view(async () => (await import('./product-history')).ProductHistory),
  },
];
