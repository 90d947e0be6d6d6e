import { IconTransferOut } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Payout runs', tr: 'Toplu ödemeler' };
const permission: Permission = ['read', 'PayoutRun'];

export const payouts: Feature = {
  routes: [
    {
      path: '/payments/payouts',
      title,
      access: permission,
      page: async () => (await import('./run-list')).RunList,
    },
    {
      path: '/payments/payouts/month',
      title: { en: 'Pay a month', tr: 'Ay sonu ödemesi' },
      access: permission,
      page: async () => (await import('./month-page')).MonthPage,
    },
    {
      path: '/payments/payouts/accounts',
      title: { en: 'Paying accounts', tr: 'Ödeme hesapları' },
      access: ['read', 'PayingAccount'],
      page: async () => (await import('./paying-accounts')).PayingAccounts,
    },
    {
      path: '/payments/payouts/$id',
      title,
      access: permission,
      page: async () => (await import('./run-page')).RunPage,
    },
  ],
  navigation: [
    { group: 'payments', icon: IconTransferOut, label: title, to: '/payments/payouts', permission },
  ],
};
