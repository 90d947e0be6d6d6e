import { IconClipboardList, IconQrcode } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Manifest', tr: 'Yolcu listesi' };
const checkIn = { en: 'Check-in', tr: 'Bilet okutma' };

export const manifest: Feature = {
  routes: [
    {
      path: '/manifest',
      title,
      access: ['read', 'Manifest'],
      page: async () => (await import('./manifest-page')).ManifestPage,
    },
    {
      path: '/check-in',
      title: checkIn,
      access: ['update', 'Manifest'],
      page: async () => (await import('./check-in-page')).CheckInPage,
    },
  ],
  navigation: [
    {
      group: { admin: 'operations', client: 'daily' },
      icon: IconClipboardList,
      label: title,
      to: '/manifest',
      permission: ['read', 'Manifest'],
    },
    {
      group: { admin: 'operations', client: 'daily' },
      icon: IconQrcode,
      label: checkIn,
      to: '/check-in',
      permission: ['update', 'Manifest'],
    },
  ],
};
