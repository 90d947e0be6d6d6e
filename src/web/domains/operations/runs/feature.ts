import { IconRoute } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Evening plan', tr: 'Sefer planı' };

export const runs: Feature = {
  routes: [
    {
      path: '/plan',
      title,
      access: ['read', 'Run'],
      page: async () => (await import('./plan-page')).PlanPage,
    },
  ],
  navigation: [
    {
      group: { admin: 'operations', client: 'daily' },
      needs: 'resources',
      icon: IconRoute,
      label: title,
      to: '/plan',
      permission: ['read', 'Run'],
    },
  ],
};
