import { IconMapPin } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Places', tr: 'Mekânlar' };

export const places: Feature = {
  routes: [
    {
      path: '/places',
      title,
      access: ['read', 'Place'],
      page: async () => (await import('./place-list')).PlaceList,
    },
    {
      path: '/places/$id/editor',
      title,
      access: ['read', 'Place'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./place-editor')).PlaceEditor,
    },
  ],
  navigation: [
    {
      group: 'catalogue',
      icon: IconMapPin,
      label: title,
      to: '/places',
      permission: ['read', 'Place'],
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Place'],
      find: async (text) => (await import('./source')).findPlaces(text),
    },
  ],
  actions: [
    {
      label: { en: 'New place', tr: 'Yeni mekân' },
      to: '/places/new/editor',
      permission: ['create', 'Place'],
    },
  ],
};
