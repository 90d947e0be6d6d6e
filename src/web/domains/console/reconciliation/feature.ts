import { IconScale } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Reconciliation', tr: 'Mutabakat' };
const permission: Permission = ['read', 'Statement'];
const path = '/payments/reconciliation';

export const reconciliation: Feature = {
  routes: [
    {
      path,
      title,
      access: permission,
      page: async () => (await import('./reconciliation-page')).ReconciliationPage,
    },
  ],
  navigation: [{ group: 'payments', icon: IconScale, label: title, to: path, permission }],
};
