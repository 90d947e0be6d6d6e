import { IconStars } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const FEATURED_LIST = '/destinations/featured-categories';

const title = { en: 'Featured categories', tr: 'Öne çıkan kategoriler' };
const access: Permission = ['update', 'FeaturedCategory'];

export const featuredCategories: Feature = {
  routes: [
    {
      path: FEATURED_LIST,
      title,
      access,
      page: async () => (await import('./featured-list')).FeaturedList,
    },
    {
      path: `${FEATURED_LIST}/$id/editor`,
      title,
      access,
      params: { id: 'idOrNew' },
      page: async () => (await import('./featured-editor')).FeaturedEditor,
    },
  ],
  navigation: [
    { group: 'catalogue', icon: IconStars, label: title, to: FEATURED_LIST, permission: access },
  ],
};
