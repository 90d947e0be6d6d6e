import { IconChecklist } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Review desk', tr: 'İnceleme masası' };
const permission: Permission = ['read', 'ReviewDesk'];

export const reviewDesk: Feature = {
  routes: [
    {
      path: '/review-desk',
      title,
      access: permission,
      page: async () => (await import('./review-queue')).ReviewQueue,
    },
    {
      path: '/review-desk/$id',
      title,
      access: permission,
      page: async () => (await import('./review-page')).ReviewPage,
    },
  ],
  navigation: [
    { group: 'daily', icon: IconChecklist, label: title, to: '/review-desk', permission },
  ],
};
