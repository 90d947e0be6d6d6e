import { IconGauge } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const ofAll = { en: 'Supplier quality', tr: 'Tedarikçi kalitesi' };
const ofOne = { en: 'Quality', tr: 'Kalite' };
const permission: Permission = ['read', 'Quality'];
const entry = {
  group: { admin: 'suppliers', client: 'marketplace' },
  icon: IconGauge,
  permission,
} as const;

export const quality: Feature = {
  routes: [
    {
      path: '/quality',
      title: ofAll,
      access: permission,
      page: async () => (await import('./quality-list')).QualityList,
    },
    {
      path: '/organizations/$id/quality',
      title: ofOne,
      access: permission,
      page: async () => (await import('./quality-page')).QualityPage,
    },
  ],
  navigation: [
    { ...entry, role: 'admin', label: ofAll, to: '/quality' },
    {
      ...entry,
      role: 'client',
      label: ofOne,
      to: (me) => `/organizations/${me.organization?.id}/quality`,
    },
  ],
};
