import { defineTexts } from '../../../kit/language';

export const offSaleTexts = defineTexts({
  en: {
    offSale: 'Off sale',
    title: 'Published, but off sale',
    DESK: 'Desk',
    MARKETPLACE: 'Marketplace',
    PARTNER: 'Partners',
    more: (count: number) => `${count} more in the list of products`,
  },
  tr: {
    offSale: 'Satışta değil',
    title: 'Yayında, ancak satışta değil',
    DESK: 'Satış ofisi',
    MARKETPLACE: 'Pazar yeri',
    PARTNER: 'İş ortakları',
    more: (count) => `Ürün listesinde ${count} ürün daha var`,
  },
});
