import type { Feature } from '../../../kit/feature';

const title = { en: 'New product from a template', tr: 'Şablondan yeni ürün' };

export const productTemplates: Feature = {
  routes: [
    {
      path: '/products/start',
      title,
      access: ['create', 'PriceContract'],
      page: async () => (await import('./start-page')).StartPage,
    },
    {
      path: '/products/$id/first-sale',
      title: { en: 'First sale', tr: 'İlk satış' },
      access: ['read', 'Quote'],
      page: async () => (await import('./first-sale-page')).FirstSalePage,
    },
  ],
  actions: [{ label: title, to: '/products/start', permission: ['create', 'PriceContract'] }],
};
