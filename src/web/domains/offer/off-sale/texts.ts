import { defineTexts } from '../../../kit/language';

export const offSaleTexts = defineTexts({
  en: {
    offSale: 'Off sale',
    title: 'Published, but off sale',
    DESK: 'Desk',
    MARKETPLACE: 'Marketplace',
    PARTNER: 'Partners',
  },
  tr: {
    offSale: 'Satışta değil',
    title: 'Yayında, ancak satışta değil',
    DESK: 'Satış ofisi',
    MARKETPLACE: 'Pazar yeri',
    PARTNER: 'İş ortakları',
  },
});
