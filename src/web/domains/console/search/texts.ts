import { defineTexts } from '../../../kit/language';

export const searchTexts = defineTexts({
  en: {
    label: 'Search',
    placeholder: 'Search pages, actions and records',
    actions: 'Actions',
    pages: 'Pages',
    searching: 'Searching…',
    nothing: 'Nothing found',
    failed: 'Some records could not be searched. Please try again.',
  },
  tr: {
    label: 'Ara',
    placeholder: 'Sayfalarda, işlemlerde ve kayıtlarda ara',
    actions: 'İşlemler',
    pages: 'Sayfalar',
    searching: 'Aranıyor…',
    nothing: 'Sonuç bulunamadı',
    failed: 'Bazı kayıtlarda arama yapılamadı. Lütfen tekrar deneyin.',
  },
});
