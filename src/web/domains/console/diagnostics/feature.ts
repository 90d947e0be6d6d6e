import { IconStethoscope } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const TITLE = { en: 'Diagnostics', tr: 'Sistem durumu' };

export const diagnostics: Feature = {
  routes: [
    {
      path: '/test',
      title: TITLE,
      access: ['read', 'Diagnostics'],
      page: async () => (await import('./diagnostics-page')).DiagnosticsPage,
    },
  ],
  navigation: [
    {
      group: 'settings.system',
      icon: IconStethoscope,
      label: TITLE,
      to: '/test',
      permission: ['read', 'Diagnostics'],
    },
  ],
};
