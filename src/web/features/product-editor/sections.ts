import { lazy, type ComponentType } from 'react';
import type { Subject } from '../../../shared/permissions';
import type { Wording } from '../../kit/feature';
import { BasicInfo } from '../products/basic-info';
import type { Product } from '../products/queries';

type View = ComponentType<{ product: Product }>;

export interface EditorSection {
  /** The value of `?section=`. */
  key: string;
  label: Wording;
  /** Shown only to those who may read this. */
  subject: Subject;
  view: View;
  /** A tool has nothing to complete. */
  isTool?: boolean;
}

function view(load: () => Promise<View>): View {
  return lazy(async () => ({ default: await load() }));
}

export const BASIC_INFO: EditorSection = {
  key: 'basic',
  label: { en: 'Basic Info', tr: 'Temel Bilgiler' },
  subject: 'Product',
  view: BasicInfo,
};

export const SECTIONS: EditorSection[] = [
  BASIC_INFO,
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
    key: 'history',
    label: { en: 'History', tr: 'Geçmiş' },
    subject: 'Product',
    view: view(async () => (await import('./product-history')).ProductHistory),
    isTool: true,
  },
];
