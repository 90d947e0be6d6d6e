import { IconArrowsExchange } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Transactions', tr: 'Ödeme hareketleri' };
const permission: Permission = ['read', 'Transaction'];

export const transactions: Feature = {
  routes: [
    {
      path: '/payments/transactions',
      title,
      access: permission,
      page: async () => (await import('./transaction-list')).TransactionList,
    },
  ],
  navigation: [
    {
      group: 'payments',
      icon: IconArrowsExchange,
      label: title,
      to: '/payments/transactions',
      permission,
    },
  ],
};
