import { defineTexts } from '../../kit/language';

/** What price contracts and quota contracts have in common. */
export const contractTexts = defineTexts({
  en: {
    fields: { name: 'Name', startDate: 'Start date', endDate: 'End date', priority: 'Priority' },
    priorityHint: 'Where contracts overlap, the higher one wins',
    needsPackage: 'Add a package first.',
  },
  tr: {
    fields: {
      name: 'Ad',
      startDate: 'Başlangıç tarihi',
      endDate: 'Bitiş tarihi',
      priority: 'Öncelik',
    },
    priorityHint: 'Çakışan sözleşmelerden önceliği yüksek olan geçerlidir',
    needsPackage: 'Önce bir paket ekleyin.',
  },
});
