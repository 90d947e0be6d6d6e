import { defineTexts } from '../../../kit/language';

export const bankTexts = defineTexts({
  en: {
    title: 'Banks',
    description: 'The banks that issue cards and run terminals.',
    add: 'New bank',
    searchHint: 'Name, code or programme',
    fields: {
      name: 'Name',
      code: 'Bank code',
      swift: 'SWIFT code',
      country: 'Country',
      programme: 'Card programme',
      active: 'Active',
    },
    programmeHint: 'Banks of one programme give instalments to each other’s cards.',
    activeHint: 'The terminals of a bank that is not active take no payments.',
  },
  tr: {
    title: 'Bankalar',
    description: 'Kart çıkaran ve POS sağlayan bankalar.',
    add: 'Yeni banka',
    searchHint: 'Ad, kod veya program',
    fields: {
      name: 'Ad',
      code: 'Banka kodu',
      swift: 'SWIFT kodu',
      country: 'Ülke',
      programme: 'Kart programı',
      active: 'Etkin',
    },
    programmeHint: 'Aynı programdaki bankalar birbirinin kartlarına taksit yapar.',
    activeHint: 'Etkin olmayan bankanın POS’ları ödeme almaz.',
  },
});

export const binTexts = defineTexts({
  en: {
    title: 'Card ranges',
    description:
      'A card’s first digits tell its bank and type. The longest match wins, and a card in no range counts as foreign.',
    add: 'New card range',
    searchHint: 'Digits, bank or scheme',
    range: 'Range',
    unknown: 'Unknown',
    fields: {
      prefix: 'First digits',
      prefixEnd: 'Through',
      bank: 'Bank',
      issuer: 'Issuer’s name',
      scheme: 'Scheme',
      type: 'Card type',
      commercial: 'Commercial card',
    },
    prefixHint: '6 to 8 digits',
    endHint: 'Empty for a single prefix',
    issuerHint: 'For an issuer that is not among the banks',
    types: { CREDIT: 'Credit', DEBIT: 'Debit', PREPAID: 'Prepaid', UNKNOWN: 'Unknown' },
  },
  tr: {
    title: 'Kart aralıkları',
    description:
      'Kartın ilk haneleri bankasını ve türünü gösterir. En uzun eşleşme geçerlidir; hiçbir aralığa uymayan kart yabancı sayılır.',
    add: 'Yeni kart aralığı',
    searchHint: 'Haneler, banka veya şema',
    range: 'Aralık',
    unknown: 'Bilinmiyor',
    fields: {
      prefix: 'İlk haneler',
      prefixEnd: 'Aralığın sonu',
      bank: 'Banka',
      issuer: 'Kartı çıkaran',
      scheme: 'Kart şeması',
      type: 'Kart türü',
      commercial: 'Ticari kart',
    },
    prefixHint: '6 ila 8 hane',
    endHint: 'Tek numara için boş bırakın',
    issuerHint: 'Bankalar arasında olmayan kuruluşlar için',
    types: {
      CREDIT: 'Kredi kartı',
      DEBIT: 'Banka kartı',
      PREPAID: 'Ön ödemeli',
      UNKNOWN: 'Bilinmiyor',
    },
  },
});
