import { formatMonth } from '../../format';
import type { Language } from '../../language';
import type { Reconciliation } from './schemas';

/** The screen and the spreadsheet share these words, so that they cannot differ. */
export const RECONCILIATION_WORDS = {
  en: {
    title: 'Reconciliation',
    bySaleDay: 'Net sales by day of sale',
    byTravelMonth: 'Net sales by month of travel',
    total: 'Total of the statements',
    difference: 'Not explained',
    timing: {
      SOLD_FOR_OTHER_MONTHS: (month: string): string => `Sold this month, and counted in ${month}`,
      SOLD_IN_OTHER_MONTHS: (month: string): string =>
        `Sold or changed in ${month}, and counted here`,
      MOVED: (): string => 'Reservations moved from or to another month',
    },
    settlement: {
      SUPPLIER_COLLECTED: 'Collected by suppliers themselves',
      AGENT_COLLECTED: 'Collected by agents, or put on their accounts',
      UNPAID: 'Not yet paid by guests and resellers',
      COMMISSION: 'Commission',
      FEE: 'Suppliers’ share of the service fee',
      WITHHOLDING: 'Withholding',
      PLANS: 'SaaS packages',
      ADJUSTMENTS: 'Adjustments',
      CARRIED: 'Carried from earlier statements',
    },
  },
  tr: {
    title: 'Mutabakat',
    bySaleDay: 'Satış gününe göre net satış',
    byTravelMonth: 'Seyahat ayına göre net satış',
    total: 'Hesap özetlerinin toplamı',
    difference: 'Açıklanamayan fark',
    timing: {
      SOLD_FOR_OTHER_MONTHS: (month: string): string => `Bu ay satılıp ${month} ayına yazılan`,
      SOLD_IN_OTHER_MONTHS: (month: string): string =>
        `${month} ayında satılıp veya değişip bu aya yazılan`,
      MOVED: (): string => 'Başka aydan veya başka aya taşınan rezervasyonlar',
    },
    settlement: {
      SUPPLIER_COLLECTED: 'Tedarikçilerin kendi tahsil ettiği',
      AGENT_COLLECTED: 'Acentelerin tahsil ettiği veya cari hesaba yazılan',
      UNPAID: 'Misafirlerin ve aracıların henüz ödemediği',
      COMMISSION: 'Komisyon',
      FEE: 'Hizmet bedelinde tedarikçilerin payı',
      WITHHOLDING: 'Stopaj',
      PLANS: 'SaaS paketleri',
      ADJUSTMENTS: 'Düzeltmeler',
      CARRIED: 'Önceki özetlerden devreden',
    },
  },
};

type Step = [label: string, amount: number];

/** The two halves of a reconciliation. In each, the steps add up to the result. */
export function halvesOf(
  { bySaleDay, timing, byTravelMonth, settlement, difference, total }: Reconciliation,
  language: Language,
): Record<'timing' | 'settlement', { steps: Step[]; result: Step }> {
  const words = RECONCILIATION_WORDS[language];
  const byTravel: Step = [words.byTravelMonth, byTravelMonth];
  const unexplained: Step[] = difference === 0 ? [] : [[words.difference, difference]];
  return {
    timing: {
      steps: [
        [words.bySaleDay, bySaleDay],
        ...timing.map(({ line, month, amount }): Step => [
          words.timing[line](month ? formatMonth(month, language) : ''),
          amount,
        ]),
      ],
      result: byTravel,
    },
    settlement: {
      steps: [
        byTravel,
        ...settlement.map(({ line, amount }): Step => [words.settlement[line], amount]),
        ...unexplained,
      ],
      result: [words.total, total],
    },
  };
}
