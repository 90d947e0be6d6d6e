import { defineTexts } from '../../../kit/language';

export const adjustmentTexts = defineTexts({
  en: {
    kinds: {
      NET_PRICE: 'Partner’s share',
      KEPT_PRICE: 'Price kept',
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
      OVERRIDE: 'Elle belirlenen fiyat farkı',
      GOODWILL: 'İyi niyet indirimi',
      WRITE_OFF: 'Silinen alacak',
    },
    whyKept: 'Misafir iptali fiyatı artırmadı',
  },
});
