import { IconMailForward } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Outbox', tr: 'Giden kutusu' };

export const outbox: Feature = {
  routes: [
    {
      path: '/outbox',
      title,
      access: ['read', 'Outbox'],
      page: async () => (await import('./outbox-page')).OutboxPage,
    },
  ],
  navigation: [
    {
      group: 'settings.messages',
      icon: IconMailForward,
      label: title,
      to: '/outbox',
      permission: ['read', 'Outbox'],
    },
  ],
};
