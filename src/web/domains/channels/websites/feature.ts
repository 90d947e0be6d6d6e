import { IconFileText, IconWorldWww } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const path = '/sales-channels/websites';
const sites = { en: 'Websites', tr: 'Web siteleri' };
const pages = { en: 'Pages', tr: 'Sayfalar' };

export const websites: Feature = {
  routes: [
    {
      path,
      title: sites,
      access: ['read', 'Website'],
      page: async () => (await import('./website-list')).WebsiteList,
    },
    {
      path: `${path}/$id`,
      title: sites,
      access: ['read', 'Website'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./website-editor')).WebsiteEditor,
    },
    {
      path: '/pages',
      title: pages,
      access: ['read', 'Page'],
      page: async () => (await import('./page-list')).PageList,
    },
    {
      path: '/pages/$id/editor',
      title: pages,
      access: ['read', 'Page'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./page-editor')).PageEditor,
    },
  ],
  navigation: [
    {
      group: 'channels',
      icon: IconWorldWww,
      label: sites,
      to: path,
      permission: ['read', 'Website'],
    },
    {
      group: 'catalogue',
      icon: IconFileText,
      label: pages,
      to: '/pages',
      permission: ['read', 'Page'],
    },
  ],
  actions: [
    {
      label: { en: 'New website', tr: 'Yeni web sitesi' },
      to: '/sales-channels/websites/new',
      permission: ['create', 'Website'],
    },
    {
      label: { en: 'New page', tr: 'Yeni sayfa' },
      to: '/pages/new/editor',
      permission: ['create', 'Page'],
    },
  ],
};
