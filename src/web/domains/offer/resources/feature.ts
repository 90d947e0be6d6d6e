import { IconBus } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Resources', tr: 'Kaynaklar' };

export const resources: Feature = {
  routes: [
    {
      path: '/resources',
      title,
      access: ['read', 'Resource'],
      page: async () => (await import('./resource-list')).ResourceList,
    },
    {
      path: '/resources/day',
      title: { en: 'Resources by day', tr: 'Günlere göre kaynaklar' },
      access: ['read', 'Resource'],
      page: async () => (await import('./day-page')).DayPage,
    },
    {
      path: '/resources/needs',
      title: { en: 'What packages need', tr: 'Paketlerin ihtiyaçları' },
      access: ['read', 'ResourceNeed'],
      page: async () => (await import('./need-list')).NeedList,
    },
    {
      path: '/resources/$id',
      title: { en: 'Resource', tr: 'Kaynak' },
      access: ['read', 'Resource'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./resource-page')).ResourcePage,
    },
  ],
  navigation: [
    {
      group: 'operations',
      needs: 'resources',
      icon: IconBus,
      label: title,
      to: '/resources',
      permission: ['read', 'Resource'],
    },
  ],
  actions: [
    {
      label: {
        en: 'New vehicle, boat, guide or driver',
        tr: 'Yeni araç, tekne, rehber veya şoför',
      },
      to: '/resources/new',
      permission: ['create', 'Resource'],
    },
  ],
};
