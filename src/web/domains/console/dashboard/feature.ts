import { IconChartBar } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Dashboard', tr: 'Gösterge paneli' };

export const dashboard: Feature = {
  routes: [
    {
      path: '/dashboard',
      title,
      access: ['read', 'Dashboard'],
      page: async () => (await import('./dashboard-page')).DashboardPage,
    },
    {
      path: '/dashboard/sales',
      title: { en: 'Sales', tr: 'Satışlar' },
      access: ['read', 'Ledger'],
      page: async () => (await import('./sale-list')).SaleList,
    },
    {
      path: '/dashboard/occupancy',
      title: { en: 'Occupancy', tr: 'Doluluk' },
      access: ['read', 'Dashboard'],
      page: async () => (await import('./occupancy-list')).OccupancyList,
    },
  ],
  navigation: [
    {
      group: 'daily',
      icon: IconChartBar,
      label: title,
      to: '/dashboard',
      permission: ['read', 'Dashboard'],
    },
  ],
};
