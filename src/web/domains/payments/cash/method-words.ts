import { defineTexts } from '../../../kit/language';

export const METHOD_WORDS = defineTexts({
  en: {
    method: 'Method',
    methods: {
      CASH: 'Cash',
      TRANSFER: 'Bank transfer',
      TERMINAL: 'Card terminal',
      ONLINE: 'Online',
      AGENT: 'Through the agent',
      ACCOUNT: 'Reseller’s account',
    },
  },
  tr: {
    method: 'Yöntem',
    methods: {
      CASH: 'Nakit',
      TRANSFER: 'Havale veya EFT',
      TERMINAL: 'POS cihazı',
      ONLINE: 'Çevrim içi',
      AGENT: 'Acente aracılığıyla',
      ACCOUNT: 'Aracının cari hesabı',
    },
  },
});
