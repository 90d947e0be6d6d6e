import { defineTexts } from '../../../kit/language';

export const dictionaryTexts = defineTexts({
  en: {
    statuses: { ACTIVE: 'Active', ARCHIVED: 'Archived' },
    actions: {
      archive: {
        label: 'Archive',
        done: 'Archived',
        confirm: 'It stays on the records that have it, and can be given to no other.',
      },
      restore: { label: 'Restore', done: 'Restored' },
    },
    happened: { archive: 'Archived', restore: 'Restored' },
    'place-categories': {
      title: 'Place categories',
      description: 'The kinds of place: hotels, museums, ports and so on.',
      add: 'New place category',
    },
    'product-tags': {
      title: 'Product tags',
      description: 'Short labels that suppliers give to their products.',
      add: 'New tag',
    },
    categories: {
      title: 'Product categories',
      description: 'A tree under the 16 main categories.',
      add: 'New subcategory',
      main: 'Main category',
      within: 'Within',
      ordinalHint: 'Its place among the categories beside it',
      fields: { parent: 'Parent category', ordinal: 'Ordinal' },
    },
  },
  tr: {
    statuses: { ACTIVE: 'Etkin', ARCHIVED: 'Arşivde' },
    actions: {
      archive: {
        label: 'Arşivle',
        done: 'Arşivlendi',
        confirm: 'Kullanıldığı kayıtlarda kalır, ancak başka bir kayda eklenemez.',
      },
      restore: { label: 'Arşivden çıkar', done: 'Arşivden çıkarıldı' },
    },
    happened: { archive: 'Arşivlendi', restore: 'Arşivden çıkarıldı' },
    'place-categories': {
      title: 'Mekân kategorileri',
      description: 'Otel, müze, liman gibi mekân türleri.',
      add: 'Yeni mekân kategorisi',
    },
    'product-tags': {
      title: 'Ürün etiketleri',
      description: 'Tedarikçilerin ürünlerine eklediği kısa etiketler.',
      add: 'Yeni etiket',
    },
    categories: {
      title: 'Ürün kategorileri',
      description: '16 ana kategori ve alt kategorileri.',
      add: 'Yeni alt kategori',
      main: 'Ana kategori',
      within: 'Bağlı olduğu kategori',
      ordinalHint: 'Aynı düzeydeki kategoriler arasındaki yeri',
      fields: { parent: 'Üst kategori', ordinal: 'Sıra' },
    },
  },
});
