import { IconPackages } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'SaaS packages', tr: 'SaaS paketleri' };
const permission: Permission = ['read', 'Plan'];

export const plans: Feature = {
  routes: [
    {
      path: '/saas-packages',
      title,
      access: permission,
      page: async () => (await import('./plan-list')).PlanList,
    },
    {
      path: '/organizations/$id/saas-packages',
      title,
      access: permission,
      page: async () => (await import('./subscriptions')).SubscriptionsPage,
    },
  ],
  navigation: [
    {
      group: 'settings.business',
      icon: IconPackages,
      label: title,
      to: '/saas-packages',
      permission,
    },
  ],
};
