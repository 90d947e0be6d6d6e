import { IconCode } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const path = '/sales-channels/widget';
const title = { en: 'Widget', tr: 'Site bileşeni' };
const access: Permission = ['read', 'Widget'];

export const widgets: Feature = {
  routes: [{ path, title, access, page: async () => (await import('./widget-page')).WidgetPage }],
  navigation: [
    {
      group: 'channels',
      icon: IconCode,
      label: title,
      to: path,
      permission: access,
      role: 'client',
    },
  ],
};
