import { IconSpeakerphone } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Announcements', tr: 'Duyurular' };
const permission: Permission = ['read', 'Announcement'];

export const announcements: Feature = {
  routes: [
    {
      path: '/announcements',
      title,
      access: permission,
      page: async () => (await import('./announcement-list')).AnnouncementList,
    },
    {
      path: '/announcements/$id',
      title,
      access: permission,
      page: async () => (await import('./announcement-page')).AnnouncementPage,
    },
  ],
  navigation: [
    {
      group: 'suppliers',
      icon: IconSpeakerphone,
      label: title,
      to: '/announcements',
      permission,
    },
  ],
  actions: [
    {
      label: { en: 'New announcement', tr: 'Yeni duyuru' },
      to: '/announcements?announcement=new',
      permission: ['create', 'Announcement'],
    },
  ],
};
