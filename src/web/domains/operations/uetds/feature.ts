import { IconFileCheck } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'U-ETDS filings', tr: 'U-ETDS bildirimleri' };

export const uetds: Feature = {
  routes: [
    {
      path: '/uetds',
      title,
      access: ['read', 'Filing'],
      page: async () => (await import('./filings-page')).FilingsPage,
    },
  ],
  navigation: [
    {
      group: 'operations',
      needs: 'resources',
      icon: IconFileCheck,
      label: title,
      to: '/uetds',
      permission: ['read', 'Filing'],
    },
  ],
};
