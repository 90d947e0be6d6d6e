import { IconContract } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Contract', tr: 'Sözleşme' };
const standard = { en: 'Standard terms', tr: 'Standart koşullar' };
const entry = { group: 'settings.business', icon: IconContract } as const;

export const agreements: Feature = {
  routes: [
    {
      path: '/organizations/$id/contract',
      title,
      access: ['read', 'Agreement'],
      page: async () => (await import('./agreement-list')).AgreementList,
    },
    {
      path: '/organizations/$id/contract/$contractid/editor',
      title,
      access: ['read', 'Agreement'],
      params: { contractid: 'idOrNew' },
      page: async () => (await import('./agreement-editor')).AgreementEditor,
    },
    {
      path: '/standard-terms',
      title: standard,
      access: ['update', 'StandardTerms'],
      page: async () => (await import('./standard-terms')).StandardTermsPage,
    },
  ],
  navigation: [
    { ...entry, label: standard, to: '/standard-terms', permission: ['update', 'StandardTerms'] },
    {
      ...entry,
      label: title,
      to: (me) => `/organizations/${me.organization?.id}/contract`,
      permission: ['read', 'Agreement'],
      role: 'client',
    },
  ],
};
