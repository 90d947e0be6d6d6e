import { defineTexts } from '../../../kit/language';

export const editorTexts = defineTexts({
  en: {
    sections: 'Sections',
    complete: 'complete',
    incomplete: 'incomplete',
    beforePublishing: 'Before it can be published',
    pastActions: {
      submit: 'Submitted',
      approve: 'Approved',
      reject: 'Rejected',
      show: 'Shown',
      remove: 'Removed',
    },
    subjects: {
      GuestType: 'Guest type',
      Package: 'Package',
      PriceContract: 'Price contract',
      QuotaContract: 'Quota contract',
      ResourceNeed: 'Package’s need',
      Listing: 'Marketplace',
    },
  },
  tr: {
    sections: 'Bölümler',
    complete: 'tamam',
    incomplete: 'eksik',
    beforePublishing: 'Yayınlamadan önce',
    pastActions: {
      submit: 'Onaya gönderildi',
      approve: 'Onaylandı',
      reject: 'Reddedildi',
      show: 'Gösterime alındı',
      remove: 'Kaldırıldı',
    },
    subjects: {
      GuestType: 'Misafir tipi',
      Package: 'Paket',
      PriceContract: 'Fiyat sözleşmesi',
      QuotaContract: 'Kontenjan sözleşmesi',
      ResourceNeed: 'Paket ihtiyacı',
      Listing: 'Pazar yeri',
    },
  },
});
