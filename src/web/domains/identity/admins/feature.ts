import { IconUserShield } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Admins', tr: 'Yöneticiler' };

export const admins: Feature = {
  routes: [
    {
      path: '/admins',
      title,
      access: ['read', 'Admin'],
      page: async () => (await import('./admin-list')).AdminList,
    },
  ],
  navigation: [
    {
      group: 'settings.business',
      icon: IconUserShield,
      label: title,
      to: '/admins',
      permission: ['read', 'Admin'],
    },
  ],
  actions: [
    {
      label: { en: 'Invite an admin', tr: 'Yönetici davet et' },
      to: '/admins?invite=new',
      permission: ['create', 'Admin'],
    },
  ],
};
