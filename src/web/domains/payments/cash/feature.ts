import { IconCash } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Cash', tr: 'Kasa' };

export const cash: Feature = {
  routes: [
    {
      path: '/cash',
      title,
      access: ['read', 'Drawer'],
      page: async () => (await import('./drawer-list')).DrawerList,
    },
    {
      path: '/cash/drawers/$id',
      title: { en: 'Drawer', tr: 'Kasa' },
      access: ['read', 'Drawer'],
      page: async () => (await import('./drawer-page')).DrawerPage,
    },
    {
      path: '/cash/end-of-day',
      title: { en: 'End of day', tr: 'Gün sonu' },
      access: ['read', 'Ledger'],
      page: async () => (await import('./end-of-day')).EndOfDayPage,
    },
    {
      path: '/cash/tax',
      title: { en: 'Sales and tax', tr: 'Satış ve vergi' },
      access: ['read', 'Ledger'],
      page: async () => (await import('./sales-tax')).SalesTaxPage,
    },
    {
      path: '/cash/rates',
      title: { en: 'Desk rates', tr: 'Gişe kurları' },
      access: ['read', 'CashSettings'],
      page: async () => (await import('./rates-page')).RatesPage,
    },
  ],
  // A guide reaches the drawer from the manifest, and only where guides collect.
  navigation: [
    {
      group: 'daily',
      icon: IconCash,
      label: title,
      to: '/cash',
      permission: ['create', 'Payment'],
      role: 'client',
    },
  ],
  actions: [
    {
      label: { en: 'Open a drawer', tr: 'Kasa aç' },
      to: '/cash?open=new',
      permission: ['create', 'Payment'],
      role: 'client',
    },
  ],
};
