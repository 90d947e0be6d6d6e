import { IconLayoutGrid } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Product sets', tr: 'Ürün setleri' };
const access: Permission = ['read', 'ProductSet'];

export const productSets: Feature = {
  routes: [
    { path: '/product-set', title, access, page: async () => (await import('./set-list')).SetList },
    {
      path: '/product-set/$id/item',
      title,
      access,
      page: async () => (await import('./set-items')).SetItems,
    },
  ],
  navigation: [
    {
      group: 'catalogue',
      icon: IconLayoutGrid,
      label: title,
      to: '/product-set',
      permission: access,
    },
  ],
  actions: [
    {
      label: { en: 'New product set', tr: 'Yeni ürün seti' },
      to: '/product-set?set=new',
      permission: ['create', 'ProductSet'],
    },
  ],
};
