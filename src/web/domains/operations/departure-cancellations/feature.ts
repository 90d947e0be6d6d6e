import { IconCloudStorm } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Cancel a departure', tr: 'Kalkış iptali' };
const permission: Permission = ['create', 'DepartureCancellation'];

export const departureCancellations: Feature = {
  routes: [
    {
      path: '/departure-cancellations',
      title,
      access: permission,
      page: async () => (await import('./cancel-page')).CancelDeparturesPage,
    },
    {
      path: '/departure-cancellations/$id',
      title,
      access: permission,
      page: async () => (await import('./progress-page')).CancellationPage,
    },
  ],
  navigation: [
    {
      group: 'operations',
      icon: IconCloudStorm,
      label: title,
      to: '/departure-cancellations',
      permission,
    },
  ],
};
