import { IconHourglassHigh } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const path = '/waiting-lists';
const title = { en: 'Waiting lists', tr: 'Bekleme listeleri' };
const access: Permission = ['read', 'WaitingEntry'];

export const waitingLists: Feature = {
  routes: [{ path, title, access, page: async () => (await import('./entry-list')).EntryList }],
  navigation: [
    { group: 'guests', icon: IconHourglassHigh, label: title, to: path, permission: access },
  ],
};
