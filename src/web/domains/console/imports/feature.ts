import { IconTableImport } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Imports', tr: 'İçe aktarma' };

export const imports: Feature = {
  routes: [
    {
      path: '/imports',
      title,
      access: ['create', 'Import'],
      page: async () => (await import('./import-list')).ImportList,
    },
    {
      path: '/imports/$id',
      title,
      access: ['create', 'Import'],
      page: async () => (await import('./import-page')).ImportPage,
    },
  ],
  navigation: [
    {
      group: 'settings.integrations',
      icon: IconTableImport,
      label: title,
      to: '/imports',
      permission: ['create', 'Import'],
    },
  ],
};
