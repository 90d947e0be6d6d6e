import {
  IconCategory2,
  IconKey,
  IconLink,
  IconMapPins,
  IconPlugConnected,
  IconTags,
} from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const partnerTitle = { en: 'Partners', tr: 'İş ortakları' };
const keyTitle = { en: 'API keys', tr: 'API anahtarları' };

const MAPPINGS = [
  {
    path: 'product-mapping',
    page: 'ProductMappings',
    icon: IconLink,
    title: { en: 'Product mapping', tr: 'Ürün eşleştirme' },
  },
  {
    path: 'category-mapping',
    page: 'CategoryMappings',
    icon: IconCategory2,
    title: { en: 'Category mapping', tr: 'Kategori eşleştirme' },
  },
  {
    path: 'destination-mapping',
    page: 'DestinationMappings',
    icon: IconMapPins,
    title: { en: 'Destination mapping', tr: 'Destinasyon eşleştirme' },
  },
  {
    path: 'product-tag-mapping',
    page: 'TagMappings',
    icon: IconTags,
    title: { en: 'Tag mapping', tr: 'Etiket eşleştirme' },
  },
] as const;

function permissionFor(path: string): Permission {
  return path === 'product-mapping' ? ['read', 'Mapping'] : ['update', 'Partner'];
}

export const partners: Feature = {
  routes: [
    {
      path: '/partner',
      title: partnerTitle,
      access: ['read', 'Connection'],
      page: async () => (await import('./partner-page')).PartnerPage,
    },
    {
      path: '/partner/connections/$id',
      title: partnerTitle,
      access: ['read', 'Connection'],
      params: { id: 'idOrNew' },
      page: async () => (await import('./connection-editor')).ConnectionEditor,
    },
    ...MAPPINGS.map(({ path, page, title }) => ({
      path: `/partner/${path}`,
      title,
      access: permissionFor(path),
      page: async () => (await import('./mapping-page'))[page],
    })),
    {
      path: '/api-keys',
      title: keyTitle,
      access: ['read', 'ApiKey'],
      page: async () => (await import('./api-key-list')).ApiKeyList,
    },
  ],
  navigation: [
    {
      group: 'channels',
      icon: IconPlugConnected,
      label: partnerTitle,
      to: '/partner',
      permission: ['read', 'Connection'],
    },
    ...MAPPINGS.map(({ path, icon, title }) => ({
      group: 'settings.integrations' as const,
      icon,
      label: title,
      to: `/partner/${path}`,
      permission: permissionFor(path),
    })),
    {
      group: 'settings.integrations',
      icon: IconKey,
      label: keyTitle,
      to: '/api-keys',
      permission: ['read', 'ApiKey'],
    },
  ],
  actions: [
    {
      label: { en: 'Connect a reseller', tr: 'İş ortağı bağla' },
      to: '/partner/connections/new',
      permission: ['create', 'Connection'],
    },
    {
      label: { en: 'New API key', tr: 'Yeni API anahtarı' },
      to: '/api-keys?key=new',
      permission: ['create', 'ApiKey'],
    },
  ],
};
