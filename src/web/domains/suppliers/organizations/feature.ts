import { IconBuildingStore } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Organizations', tr: 'Kuruluşlar' };

export const organizations: Feature = {
  routes: [
    {
      path: '/organizations',
      title,
      access: ['read', 'Organization'],
      page: async () => (await import('./organization-list')).OrganizationList,
    },
  ],
  navigation: [
    {
      group: 'daily',
      icon: IconBuildingStore,
      label: title,
      to: '/organizations',
      permission: ['read', 'Organization'],
      role: 'admin',
    },
    {
      group: 'settings.business',
      icon: IconBuildingStore,
      label: { en: 'My organization', tr: 'Kuruluşum' },
      to: (me) => `/organizations/${me.organization?.id}`,
      permission: ['read', 'Organization'],
      role: 'client',
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Organization'],
      find: async (text) => (await import('./search')).findOrganizations(text),
    },
  ],
  actions: [
    {
      label: { en: 'New organization', tr: 'Yeni kuruluş' },
      to: '/organizations?organization=new',
      permission: ['create', 'Organization'],
      role: 'admin',
    },
  ],
};
