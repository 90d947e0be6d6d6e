import { IconShoppingBag } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const path = '/sales-channels/marketplace/products';
const title = { en: 'Marketplace products', tr: 'Pazar yeri ürünleri' };

export const listings: Feature = {
  routes: [
    {
      path,
      title,
      access: ['read', 'Listing'],
      page: async () => (await import('./listing-list')).ListingList,
    },
  ],
  navigation: [
    {
      group: { admin: 'daily', client: 'marketplace' },
      icon: IconShoppingBag,
      label: title,
      to: path,
      permission: ['read', 'Listing'],
    },
  ],
};
