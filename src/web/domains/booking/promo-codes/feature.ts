import { IconDiscount } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Promo codes', tr: 'Promosyon kodları' };

export const promoCodes: Feature = {
  routes: [
    {
      path: '/promo-codes',
      title,
      access: ['read', 'PromoCode'],
      page: async () => (await import('./promo-code-list')).PromoCodeList,
    },
    {
      path: '/promo-codes/$id',
      title,
      access: ['read', 'PromoCode'],
      page: async () => (await import('./promo-code-page')).PromoCodePage,
    },
    {
      path: '/promo-codes/$id/editor',
      title,
      access: ['update', 'PromoCode'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./promo-code-editor')).PromoCodeEditor,
    },
  ],
  navigation: [
    {
      group: 'channels',
      icon: IconDiscount,
      label: title,
      to: '/promo-codes',
      permission: ['read', 'PromoCode'],
    },
  ],
  actions: [
    {
      label: { en: 'New promo code', tr: 'Yeni promosyon kodu' },
      to: '/promo-codes/new/editor',
      permission: ['create', 'PromoCode'],
    },
  ],
};
