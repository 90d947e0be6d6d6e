import { IconMessages } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Messages', tr: 'Mesajlar' };
const permission: Permission = ['read', 'Message'];
const entry = {
  group: { admin: 'suppliers', client: 'marketplace' },
  icon: IconMessages,
  label: title,
  permission,
} as const;

export const messages: Feature = {
  routes: [
    {
      path: '/organization-messages',
      title,
      access: permission,
      page: async () => (await import('./thread-list')).ThreadList,
    },
    {
      path: '/organizations/$id/messages',
      title,
      access: permission,
      page: async () => (await import('./thread-page')).ThreadPage,
    },
  ],
  navigation: [
    { ...entry, role: 'admin', to: '/organization-messages' },
    { ...entry, role: 'client', to: (me) => `/organizations/${me.organization?.id}/messages` },
  ],
};
