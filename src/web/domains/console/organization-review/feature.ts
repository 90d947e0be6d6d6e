import type { Feature } from '../../../kit/feature';

/** An organization's own page, which draws on its documents, its contract and its package. */
export const organizationReview: Feature = {
  routes: [
    {
      path: '/organizations/$id',
      title: { en: 'Organization', tr: 'Kuruluş' },
      access: ['read', 'Organization'],
      page: async () => (await import('./organization-page')).OrganizationPage,
    },
  ],
};
