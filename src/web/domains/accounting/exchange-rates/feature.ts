import { IconCurrencyLira } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Exchange rates', tr: 'Döviz kurları' };
const permission: Permission = ['read', 'ExchangeRate'];

export const exchangeRates: Feature = {
  routes: [
    {
      path: '/payments/exchange-rates',
      title,
      access: permission,
      page: async () => (await import('./rate-list')).RateList,
    },
  ],
  navigation: [
    {
      group: 'settings.payments',
      icon: IconCurrencyLira,
      label: title,
      to: '/payments/exchange-rates',
      permission,
    },
  ],
};
