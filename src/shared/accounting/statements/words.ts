import type { Language } from '../../language';
import { DISCOUNT_WORDS } from '../ledger/discounts';
import type { StatementEntry } from './schemas';

/** The screen, the PDF and the spreadsheet share these words, so that they cannot differ. */
export const STATEMENT_WORDS = {
  en: {
    statement: 'Statement',
    organization: 'Organization',
    month: 'Month',
    currency: 'Currency',
    status: 'Status',
    bankReference: 'Bank reference',
    line: 'Line',
    reservation: 'Reservation',
    name: 'Product or package',
    date: 'Date',
    amount: 'Amount',
    payout: 'Payout',
    hasTestPayments:
      'This counts payments made on a test terminal, for which no real money came in.',
    testPayment: 'Test payment',
    owedToPlatform: 'Owed to the platform',
    statuses: { OPEN: 'Open', CLOSED: 'Closed', PAID: 'Paid', CARRIED: 'Carried forward' },
    lines: {
      CARRIED: 'Carried from the statement before',
      SALES: 'Marketplace sales that the platform collected, less refunds',
      PLATFORM_CODES: 'Promo codes that the platform funds',
      COMMISSION: 'Commission',
      FEE: 'Supplier’s share of the service fee',
      WITHHOLDING: 'Withholding',
      WEBSITE_SALES: 'Website sales that the platform collected, less refunds',
      CORRECTIONS: 'Corrections to closed months',
      TEST_PAYMENTS: 'Test payments reversed after closing',
      SUPPLIER_COLLECTED: 'Commission and fee on sales that the supplier collects',
      PLANS: 'SaaS packages',
      ADJUSTMENTS: 'Adjustments by the platform',
    },
  },
  tr: {
    statement: 'Hesap özeti',
    organization: 'Kuruluş',
    month: 'Ay',
    currency: 'Para birimi',
    status: 'Durum',
    bankReference: 'Dekont numarası',
    line: 'Kalem',
    reservation: 'Rezervasyon',
    name: 'Ürün veya paket',
    date: 'Tarih',
    amount: 'Tutar',
    payout: 'Hakediş',
    hasTestPayments: 'Bu özette deneme POS’uyla yapılan, gerçek para girişi olmayan ödemeler var.',
    testPayment: 'Deneme ödemesi',
    owedToPlatform: 'Platforma borç',
    statuses: { OPEN: 'Açık', CLOSED: 'Kapandı', PAID: 'Ödendi', CARRIED: 'Devredildi' },
    lines: {
      CARRIED: 'Önceki özetten devreden',
      SALES: 'Platformun tahsil ettiği pazar yeri satışları (iadeler düşülmüş)',
      PLATFORM_CODES: 'Platformun karşıladığı promosyon kodları',
      COMMISSION: 'Komisyon',
      FEE: 'Hizmet bedelinde tedarikçinin payı',
      WITHHOLDING: 'Stopaj',
      WEBSITE_SALES: 'Platformun tahsil ettiği site satışları (iadeler düşülmüş)',
      CORRECTIONS: 'Kapanmış aylara ait düzeltmeler',
      TEST_PAYMENTS: 'Kapanıştan sonra geri alınan deneme ödemeleri',
      SUPPLIER_COLLECTED: 'Tedarikçinin tahsil ettiği satışların komisyonu ve hizmet bedeli',
      PLANS: 'SaaS paketleri',
      ADJUSTMENTS: 'Platformun yaptığı düzeltmeler',
    },
  },
};

/** What is said of an entry beside its name. */
export function remarksOn(
  { hasTestPayments, promoCode }: Pick<StatementEntry, 'hasTestPayments' | 'promoCode'>,
  language: Language,
): string {
  return [
    hasTestPayments && STATEMENT_WORDS[language].testPayment,
    promoCode && DISCOUNT_WORDS[language][promoCode.fundedBy](promoCode.code),
  ]
    .filter(Boolean)
    .join(' · ');
}
