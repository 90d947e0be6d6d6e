import type { Feature } from '../../../kit/feature';
import { SETTINGS } from '../../../kit/menu';

export const settings: Feature = {
  routes: [
    {
      path: SETTINGS.to,
      title: SETTINGS.title,
      access: ['read', 'Organization'],
      page: async () => (await import('./settings-page')).SettingsPage,
    },
  ],
};
