import { defineTexts } from '../../../kit/language';

export const reconciliationTexts = defineTexts({
  en: {
    title: 'Reconciliation',
    description:
      'The dashboard counts a sale on the day it is made, and a statement in the month of travel. This leads from one to the other.',
    everyone: 'All organizations',
    export: 'Export',
    timing: 'From day of sale to month of travel',
    timingHint: 'A change to a closed month counts in the first open one.',
    settlement: 'From sales to statements',
    settlementHint: 'Statements hold only the money that the platform collected or is owed.',
    agrees: 'Agrees to the cent',
    differs: (amount: string) => `${amount} is not explained`,
    differsHint: 'The ledger and the statements disagree. Run “kervan check” to see where.',
    statements: (count: number) => `${count} ${count === 1 ? 'statement' : 'statements'}`,
    days: 'By day of sale',
    noSales: 'Nothing was sold in this month and currency.',
    day: 'Day',
    netSales: 'Net sales',
    ownMonth: 'For this month',
    otherMonths: 'For other months',
  },
  tr: {
    title: 'Mutabakat',
    description:
      'Gösterge paneli satışı yapıldığı güne, hesap özeti ise seyahat ayına yazar. Bu sayfa birinden diğerine nasıl ulaşıldığını gösterir.',
    everyone: 'Tüm kuruluşlar',
    export: 'Dışa aktar',
    timing: 'Satış gününden seyahat ayına',
    timingHint: 'Kapanmış bir aya ait değişiklik, ilk açık aya yazılır.',
    settlement: 'Satışlardan hesap özetlerine',
    settlementHint:
      'Özetlerde yalnızca platformun tahsil ettiği veya alacaklı olduğu tutarlar yer alır.',
    agrees: 'Kuruşu kuruşuna tutuyor',
    differs: (amount) => `${amount} fark açıklanamıyor`,
    differsHint:
      'Defter ile özetler uyuşmuyor. Farkın yerini görmek için “kervan check” çalıştırın.',
    statements: (count) => `${count} özet`,
    days: 'Satış gününe göre',
    noSales: 'Bu ayda bu para biriminde satış yok.',
    day: 'Gün',
    netSales: 'Net satış',
    ownMonth: 'Bu ay için',
    otherMonths: 'Diğer aylar için',
  },
});
