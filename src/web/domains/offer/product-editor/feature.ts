import type { Feature } from '../../../kit/feature';

export const productEditor: Feature = {
  routes: [
    {
      path: '/products/$id/editor',
      title: { en: 'Product', tr: 'Ürün' },
      access: ['read', 'Product'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./product-editor')).ProductEditor,
    },
  ],
};
