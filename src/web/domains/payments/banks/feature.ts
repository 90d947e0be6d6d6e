import { IconBuildingBank, IconCreditCard } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const bankTitle = { en: 'Banks', tr: 'Bankalar' };
const binTitle = { en: 'Card ranges', tr: 'Kart aralıkları' };

export const banks: Feature = {
  routes: [
    {
      path: '/payments/banks',
      title: bankTitle,
      access: ['read', 'Bank'],
      page: async () => (await import('./bank-list')).BankList,
    },
    {
      path: '/payments/banks/$id/editor',
      title: bankTitle,
      access: ['read', 'Bank'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./bank-editor')).BankEditor,
    },
    {
      path: '/payments/bins',
      title: binTitle,
      access: ['read', 'Bin'],
      page: async () => (await import('./bin-list')).BinList,
    },
    {
      path: '/payments/bins/$id/editor',
      title: binTitle,
      access: ['read', 'Bin'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./bin-editor')).BinEditor,
    },
  ],
  navigation: [
    {
      group: 'settings.payments',
      icon: IconBuildingBank,
      label: bankTitle,
      to: '/payments/banks',
      permission: ['update', 'Bank'],
    },
    {
      group: 'settings.payments',
      icon: IconCreditCard,
      label: binTitle,
      to: '/payments/bins',
      permission: ['update', 'Bin'],
    },
  ],
};
