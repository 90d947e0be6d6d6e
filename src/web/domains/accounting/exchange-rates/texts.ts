import { defineTexts } from '../../../kit/language';

export const rateTexts = defineTexts({
  en: {
    title: 'Exchange rates',
    description:
      'A card payment in another currency than the price’s is converted, never at a rate over 10 days old. The payment keeps its rate, and so does its refund.',
    inForce: 'In force today',
    none: 'No rate',
    usableUntil: (day: string) => `Until ${day}`,
    add: 'Type in a rate',
    rate: 'Lira for one unit',
    advice: 'Write a number, like 50.25',
    from: 'From',
    source: 'Source',
    sources: { TYPED: 'Typed in', CENTRAL_BANK: 'Central bank' },
    fetchDaily: 'Fetch the selling rates daily from the Central Bank of Türkiye',
    fetchNow: { label: 'Fetch now', done: 'The central bank’s rates are in' },
  },
  tr: {
    title: 'Döviz kurları',
    description:
      'Fiyattan farklı bir para birimindeki kart ödemesi çevrilir; 10 günden eski kur kullanılmaz. Ödeme de iadesi de ödeme anındaki kuru kullanır.',
    inForce: 'Bugün geçerli',
    none: 'Kur yok',
    usableUntil: (day) => `Son gün ${day}`,
    add: 'Kur gir',
    rate: 'Bir birimin lira karşılığı',
    advice: '50,25 gibi bir sayı yazın',
    from: 'Başlangıç',
    source: 'Kaynak',
    sources: { TYPED: 'Elle girildi', CENTRAL_BANK: 'Merkez Bankası' },
    fetchDaily: 'Döviz satış kurlarını her gün Merkez Bankası’ndan al',
    fetchNow: { label: 'Şimdi al', done: 'Merkez Bankası kurları alındı' },
  },
});
