import { IconCalendarMonth } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Calendar', tr: 'Takvim' };

export const calendar: Feature = {
  routes: [
    {
      path: '/calendar',
      title,
      access: ['read', 'Quote'],
      page: async () => (await import('./calendar')).CalendarPage,
    },
  ],
  navigation: [
    {
      group: { admin: 'operations', client: 'daily' },
      icon: IconCalendarMonth,
      label: title,
      to: '/calendar',
      permission: ['read', 'Quote'],
    },
  ],
};
