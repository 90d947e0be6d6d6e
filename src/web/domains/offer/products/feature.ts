import { IconMapRoute } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const title = { en: 'Products', tr: 'Ürünler' };

export const products: Feature = {
  routes: [
    {
      path: '/products',
      title,
      access: ['read', 'Product'],
      page: async () => (await import('./product-pages')).ProductsPage,
    },
    {
      path: '/organizations/$id/products',
      title,
      access: ['read', 'Product'],
      page: async () => (await import('./product-pages')).OrganizationProductsPage,
    },
  ],
  navigation: [
    {
      group: 'daily',
      icon: IconMapRoute,
      label: title,
      to: '/products',
      permission: ['read', 'Product'],
    },
  ],
  search: [
    {
      label: title,
      permission: ['read', 'Product'],
      find: async (text) => (await import('./queries')).findProducts(text),
    },
  ],
  actions: [
    {
      label: { en: 'New product', tr: 'Yeni ürün' },
      to: '/products/new/editor',
      permission: ['create', 'Product'],
    },
  ],
};
