import { defineTexts } from '../../../kit/language';

export const termsTexts = defineTexts({
  en: {
    fields: {
      products: 'Products',
      commissionRate: 'Commission',
      commissions: 'Other rates by product or season',
      netPrices: 'Net prices',
    },
    allProducts: 'Every published product',
    commissionHint: 'You are owed the retail price less this.',
    from: 'First day',
    to: 'Last day',
    rates: {
      hint: 'A rate for a product beats one for all products. Then a season beats all year. Seasons go by the day of travel.',
      add: 'Add a rate',
      row: (number: number) => `Rate ${number}`,
      product: 'Product',
      rate: 'Rate',
      every: 'Every product',
    },
    net: {
      hint: 'A net price replaces the commission for one guest type or group size.',
      add: 'Add a net price for a product',
      addSeason: 'Add a season',
      season: 'In the season',
      group: (size: number) => `Group of ${size}`,
      noPrices: 'This product has no prices yet.',
    },
  },
  tr: {
    fields: {
      products: 'Ürünler',
      commissionRate: 'Komisyon',
      commissions: 'Ürüne veya sezona göre diğer oranlar',
      netPrices: 'Net fiyatlar',
    },
    allProducts: 'Yayındaki tüm ürünler',
    commissionHint: 'Size satış fiyatının bu oran düşülmüş kısmı ödenir.',
    from: 'İlk gün',
    to: 'Son gün',
    rates: {
      hint: 'Bir ürüne özel oran, tüm ürünler için olandan; sezonluk oran da yıllık olandan önce gelir. Sezonda seyahat günü esas alınır.',
      add: 'Oran ekle',
      row: (number) => `${number}. oran`,
      product: 'Ürün',
      rate: 'Oran',
      every: 'Tüm ürünler',
    },
    net: {
      hint: 'Net fiyat, bir misafir tipi veya grup büyüklüğü için komisyonun yerine geçer.',
      add: 'Bir ürün için net fiyat ekle',
      addSeason: 'Sezon ekle',
      season: 'Sezonda',
      group: (size) => `${size} kişilik grup`,
      noPrices: 'Bu ürünün henüz fiyatı yok.',
    },
  },
});
