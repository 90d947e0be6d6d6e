import { IconHistory } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Audit log', tr: 'Denetim kaydı' };

export const audit: Feature = {
  routes: [
    {
      path: '/audit',
      title,
      access: ['read', 'Audit'],
      page: async () => (await import('./audit-page')).AuditPage,
    },
  ],
  navigation: [
    {
      group: 'settings.system',
      icon: IconHistory,
      label: title,
      to: '/audit',
      permission: ['read', 'Audit'],
    },
  ],
};
