import { IconCategory, IconSitemap, IconTag } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';

const categoriesTitle = { en: 'Product categories', tr: 'Ürün kategorileri' };
const placesTitle = { en: 'Place categories', tr: 'Mekân kategorileri' };
const tagsTitle = { en: 'Product tags', tr: 'Ürün etiketleri' };

export const dictionaries: Feature = {
  routes: [
    {
      path: '/dictionary/product-categories',
      title: categoriesTitle,
      access: ['update', 'Category'],
      page: async () => (await import('./category-list')).CategoryList,
    },
    {
      path: '/dictionary/product-categories/$id/editor',
      title: categoriesTitle,
      access: ['update', 'Category'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./category-editor')).CategoryEditor,
    },
    {
      path: '/dictionary/place/categories',
      title: placesTitle,
      access: ['update', 'PlaceCategory'],
      page: async () => (await import('./name-lists')).PlaceCategories,
    },
    {
      path: '/product-tags',
      title: tagsTitle,
      access: ['update', 'Tag'],
      page: async () => (await import('./name-lists')).ProductTags,
    },
  ],
  navigation: [
    {
      group: 'settings.dictionaries',
      icon: IconSitemap,
      label: categoriesTitle,
      to: '/dictionary/product-categories',
      permission: ['update', 'Category'],
    },
    {
      group: 'settings.dictionaries',
      icon: IconCategory,
      label: placesTitle,
      to: '/dictionary/place/categories',
      permission: ['update', 'PlaceCategory'],
    },
    {
      group: 'settings.dictionaries',
      icon: IconTag,
      label: tagsTitle,
      to: '/product-tags',
      permission: ['update', 'Tag'],
    },
  ],
  search: [
    {
      label: categoriesTitle,
      permission: ['update', 'Category'],
      find: async (text) => (await import('./sources')).findCategories(text),
    },
  ],
};
