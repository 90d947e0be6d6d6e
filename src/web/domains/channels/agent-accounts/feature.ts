import { IconScale } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Account', tr: 'Cari hesap' };

export const agentAccounts: Feature = {
  routes: [
    {
      path: '/agents/accounts',
      title: { en: 'Agents’ accounts', tr: 'Cari hesaplar' },
      access: ['read', 'AgentAccount'],
      page: async () => (await import('./account-list')).AccountList,
    },
    {
      path: '/agents/accounts/$id',
      title,
      access: ['read', 'AgentAccount'],
      page: async () => (await import('./account-page')).AccountPage,
    },
    {
      path: '/agent/account',
      title,
      access: 'agent',
      page: async () => (await import('./account-page')).OwnAccountPage,
    },
  ],
  agentTabs: [{ icon: IconScale, label: title, to: '/agent/account' }],
};
