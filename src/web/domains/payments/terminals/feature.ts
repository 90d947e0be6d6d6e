import { IconCreditCardPay } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Virtual POS', tr: 'Sanal POS' };
const permission: Permission = ['read', 'Terminal'];

export const terminals: Feature = {
  routes: [
    {
      path: '/payments/vposConfig',
      title,
      access: permission,
      page: async () => (await import('./terminal-list')).TerminalList,
    },
    {
      path: '/payments/vposConfig/$id/editor',
      title,
      access: permission,
      params: { id: 'idOrNew' },
      page: async () => (await import('./terminal-editor')).TerminalEditor,
    },
  ],
  navigation: [
    {
      group: 'settings.payments',
      icon: IconCreditCardPay,
      label: title,
      to: '/payments/vposConfig',
      permission,
    },
  ],
  actions: [
    {
      label: { en: 'New virtual POS', tr: 'Yeni sanal POS' },
      to: '/payments/vposConfig/new/editor',
      permission: ['create', 'Terminal'],
    },
  ],
};
