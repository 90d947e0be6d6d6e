import { defineTexts } from '../../../kit/language';

export const adjustmentTexts = defineTexts({
  en: {
    kinds: {
      NET_PRICE: 'Partner’s share',
      KEPT_PRICE: 'Price kept',
      SUPPLIER_CODE: 'Promo code',
      PLATFORM_CODE: 'Platform’s promo code',
      OVERRIDE: 'Price override',
      GOODWILL: 'Goodwill',
      WRITE_OFF: 'Written off',
    },
    whyKept: 'Cancelling a guest did not raise the price',
  },
  tr: {
    kinds: {
      NET_PRICE: 'İş ortağının payı',
      KEPT_PRICE: 'Korunan fiyat',
      SUPPLIER_CODE: 'Promosyon kodu',
      PLATFORM_CODE: 'Platformun promosyon kodu',
      OVERRIDE: 'Elle belirlenen fiyat farkı',
      GOODWILL: 'İyi niyet indirimi',
      WRITE_OFF: 'Silinen alacak',
    },
    whyKept: 'Misafir iptali fiyatı artırmadı',
  },
});
