import type { Feature } from '../../../kit/feature';

export const retimings: Feature = {
  routes: [
    {
      path: '/retime',
      needsQuery: true,
      title: { en: 'Change the time', tr: 'Saati değiştir' },
      access: ['update', 'QuotaContract'],
      page: async () => (await import('./retime-page')).RetimePage,
    },
  ],
};
