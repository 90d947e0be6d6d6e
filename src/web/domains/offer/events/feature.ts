import { IconConfetti } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Events', tr: 'Etkinlikler' };

export const events: Feature = {
  routes: [
    {
      path: '/events',
      title,
      access: ['read', 'Event'],
      page: async () => (await import('./event-list')).EventList,
    },
    {
      path: '/events/$id/editor',
      title,
      access: ['read', 'Event'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./event-editor')).EventEditor,
    },
  ],
  navigation: [
    {
      group: 'catalogue',
      icon: IconConfetti,
      label: title,
      to: '/events',
      permission: ['read', 'Event'],
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Event'],
      find: async (text) => (await import('./search')).findEvents(text),
    },
  ],
  actions: [
    {
      label: { en: 'New event', tr: 'Yeni etkinlik' },
      to: '/events/new/editor',
      permission: ['create', 'Event'],
    },
  ],
};
