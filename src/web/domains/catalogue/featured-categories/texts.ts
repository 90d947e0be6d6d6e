import { defineTexts } from '../../../kit/language';

export const FEATURED_LIST = '/destinations/featured-categories';

export const featuredTexts = defineTexts({
  en: {
    title: 'Featured categories',
    description: 'What a destination’s landing page says about one category.',
    add: 'New featured category',
    searchHint: 'Name or title',
    destinationName: 'Destination name',
    categoryName: 'Category name',
    fields: { destination: 'Destination', category: 'Category' },
  },
  tr: {
    title: 'Öne çıkan kategoriler',
    description: 'Bir destinasyonun tanıtım sayfasında bir kategori için yer alan metinler.',
    add: 'Kategori öne çıkar',
    searchHint: 'Ad veya başlık',
    destinationName: 'Destinasyon adı',
    categoryName: 'Kategori adı',
    fields: { destination: 'Destinasyon', category: 'Kategori' },
  },
});
