import { IconWorld } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Destinations', tr: 'Destinasyonlar' };

export const destinations: Feature = {
  routes: [
    {
      path: '/destinations',
      title,
      access: ['read', 'Destination'],
      page: async () => (await import('./destination-list')).DestinationList,
    },
    {
      path: '/destinations/$id/editor',
      title,
      access: ['read', 'Destination'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./destination-editor')).DestinationEditor,
    },
  ],
  navigation: [
    {
      group: 'catalogue',
      icon: IconWorld,
      label: title,
      to: '/destinations',
      permission: ['create', 'Destination'],
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Destination'],
      find: async (text) => (await import('./source')).findDestinations(text),
    },
  ],
  actions: [
    {
      label: { en: 'New destination', tr: 'Yeni destinasyon' },
      to: '/destinations/new/editor',
      permission: ['create', 'Destination'],
    },
  ],
};
