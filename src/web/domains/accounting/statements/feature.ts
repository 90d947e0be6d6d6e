import { IconReceipt } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Statements', tr: 'Hesap özetleri' };
const permission: Permission = ['read', 'Statement'];

export const statements: Feature = {
  routes: [
    {
      path: '/payments/statements',
      title,
      access: permission,
      page: async () => (await import('./statement-list')).StatementList,
    },
    {
      path: '/payments/statements/$id',
      title,
      access: permission,
      page: async () => (await import('./statement-page')).StatementPage,
    },
  ],
  navigation: [
    { group: 'payments', icon: IconReceipt, label: title, to: '/payments/statements', permission },
  ],
};
