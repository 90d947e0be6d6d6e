import { IconHome, IconShieldLock } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const HOME = { en: 'Home', tr: 'Ana sayfa' };

export const home: Feature = {
  routes: [
    {
      path: '/',
      title: HOME,
      access: ['read', 'Launch'],
      layout: 'blank',
      page: async () => (await import('./launch-page')).LaunchPage,
    },
    {
      path: '/access-control',
      title: HOME,
      access: ['read', 'AclDemo'],
      page: async () => (await import('./home-page')).HomePage,
    },
  ],
  navigation: [
    { group: 'daily', icon: IconHome, label: HOME, to: '/', permission: ['read', 'Launch'] },
    {
      group: 'daily',
      icon: IconHome,
      label: HOME,
      to: '/access-control',
      permission: ['read', 'AclDemo'],
      role: 'client',
    },
    {
      group: 'settings.business',
      icon: IconShieldLock,
      label: { en: 'Access control', tr: 'Erişim denetimi' },
      to: '/access-control',
      permission: ['read', 'AclDemo'],
      role: 'admin',
    },
  ],
};
