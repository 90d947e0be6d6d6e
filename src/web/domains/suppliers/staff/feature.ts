import { IconUsers } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Staff', tr: 'Personel' };

export const staff: Feature = {
  routes: [
    {
      path: '/organization-staff',
      title,
      access: ['read', 'Staff'],
      page: async () => (await import('./staff-pages')).StaffPage,
    },
    {
      path: '/organizations/$id/staff',
      title,
      access: ['read', 'Staff'],
      page: async () => (await import('./staff-pages')).OrganizationStaffPage,
    },
  ],
  navigation: [
    {
      group: { admin: 'suppliers', client: 'settings.business' },
      icon: IconUsers,
      label: title,
      to: '/organization-staff',
      permission: ['read', 'Staff'],
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Staff'],
      find: async (text) => (await import('./search')).findStaff(text),
    },
  ],
  actions: [
    {
      label: { en: 'Invite a staff member', tr: 'Personel davet et' },
      to: '/organization-staff?member=new',
      permission: ['create', 'Staff'],
    },
  ],
};
