import type { Feature } from '../../../kit/feature';

export const guestMessages: Feature = {
  routes: [
    {
      path: '/write-to-guests',
      needsQuery: true,
      title: { en: 'Write to the guests', tr: 'Misafirlere yaz' },
      access: ['update', 'Reservation'],
      page: async () => (await import('./write-page')).WriteToGuestsPage,
    },
  ],
};
