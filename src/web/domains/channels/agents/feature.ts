import { IconBuildingStore } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Agents', tr: 'Acenteler' };

export const agents: Feature = {
  routes: [
    {
      path: '/agents',
      title,
      access: ['read', 'Agent'],
      page: async () => (await import('./agent-list')).AgentList,
    },
    {
      path: '/agents/$id',
      title: { en: 'Agent', tr: 'Acente' },
      access: ['read', 'Agent'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./agent-page')).AgentPage,
    },
  ],
  navigation: [
    {
      group: 'channels',
      needs: 'agents',
      icon: IconBuildingStore,
      label: title,
      to: '/agents',
      permission: ['read', 'Agent'],
    },
  ],
  actions: [
    {
      label: { en: 'New agent', tr: 'Yeni acente' },
      to: '/agents/new',
      permission: ['create', 'Agent'],
    },
  ],
};
