import { defineTexts } from '../../../kit/language';

export const mappingTexts = defineTexts({
  en: {
    titles: {
      PRODUCT: 'Product mapping',
      CATEGORY: 'Category mapping',
      DESTINATION: 'Destination mapping',
      TAG: 'Tag mapping',
    },
    description:
      'A partner’s codes against Kervan’s records. They drive its catalogue feed, and the import of its bookings.',
    kinds: {
      PRODUCT: 'Product',
      PACKAGE: 'Package',
      GUEST_TYPE: 'Guest type',
      CATEGORY: 'Category',
      DESTINATION: 'Destination',
      TAG: 'Tag',
    },
    fields: { code: 'Partner’s code', name: 'Partner’s name', record: 'In Kervan' },
    views: { codes: 'Partner’s codes', records: 'Records with no code' },
    searchHint: 'Code or name',
    add: 'Add a code',
    give: 'Give a code',
    unmapped: 'Unmapped',
    suggested: (name: string) => `Suggested: ${name}`,
    accept: { label: 'Accept', done: 'Mapped' },
    acceptAll: (count: number) => `Accept the suggestions on this page (${count})`,
    someRefused: 'These suggestions were not accepted',
    choosePartner: 'Choose a partner to see what it has no code for.',
    allHaveCodes: 'Every record has a code.',
  },
  tr: {
    titles: {
      PRODUCT: 'Ürün eşleştirme',
      CATEGORY: 'Kategori eşleştirme',
      DESTINATION: 'Destinasyon eşleştirme',
      TAG: 'Etiket eşleştirme',
    },
    description:
      'İş ortağının kodları ile Kervan’daki kayıtlar. Katalog akışı ve rezervasyon aktarımı bunları kullanır.',
    kinds: {
      PRODUCT: 'Ürün',
      PACKAGE: 'Paket',
      GUEST_TYPE: 'Misafir tipi',
      CATEGORY: 'Kategori',
      DESTINATION: 'Destinasyon',
      TAG: 'Etiket',
    },
    fields: { code: 'İş ortağının kodu', name: 'İş ortağındaki ad', record: 'Kervan’daki kayıt' },
    views: { codes: 'İş ortağının kodları', records: 'Kodu olmayan kayıtlar' },
    searchHint: 'Kod veya ad',
    add: 'Kod ekle',
    give: 'Kod ver',
    unmapped: 'Eşleşmemiş',
    suggested: (name) => `Öneri: ${name}`,
    accept: { label: 'Kabul et', done: 'Eşleştirildi' },
    acceptAll: (count) => `Bu sayfadaki önerileri kabul et (${count})`,
    someRefused: 'Bu öneriler kabul edilmedi',
    choosePartner: 'Kodu olmayan kayıtları görmek için bir iş ortağı seçin.',
    allHaveCodes: 'Tüm kayıtların kodu var.',
  },
});
