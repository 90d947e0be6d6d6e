import { defineTexts } from './language';

/** Words that every feature needs, so that they read the same everywhere. */
export const commonTexts = defineTexts({
  en: {
    save: 'Save',
    cancel: 'Cancel',
    close: 'Close',
    edit: 'Edit',
    delete: 'Delete',
    actions: 'Actions',
    status: 'Status',
    history: 'History',
    reason: 'Reason',
    name: 'Name',
    details: 'Details',
    updated: 'Updated',
    weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
    yes: 'Yes',
    no: 'No',
  },
  tr: {
    save: 'Kaydet',
    cancel: 'Vazgeç',
    close: 'Kapat',
    edit: 'Düzenle',
    delete: 'Sil',
    actions: 'İşlemler',
    status: 'Durum',
    history: 'Geçmiş',
    reason: 'Gerekçe',
    name: 'Ad',
    details: 'Bilgiler',
    updated: 'Güncellenme',
    weekdays: ['Pzt', 'Sal', 'Çar', 'Per', 'Cum', 'Cmt', 'Paz'],
    yes: 'Evet',
    no: 'Hayır',
  },
});
