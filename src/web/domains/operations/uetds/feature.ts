import type { Feature } from '../../../kit/feature';

export const uetds: Feature = {
  routes: [
    {
      path: '/uetds',
      title: { en: 'U-ETDS filings', tr: 'U-ETDS bildirimleri' },
      access: ['read', 'Filing'],
      page: async () => (await import('./filings-page')).FilingsPage,
    },
  ],
};
