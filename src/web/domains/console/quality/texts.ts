import { QUALITY_DAYS } from '../../../../shared/console/quality/rules';
import { defineTexts } from '../../../kit/language';

export const qualityTexts = defineTexts({
  en: {
    title: 'Supplier quality',
    description: `Marketplace bookings of the last ${QUALITY_DAYS} days, and those still to come. The supplier and the platform see the same figures.`,
    empty: 'Approved suppliers are listed here.',
    flaggedOnly: 'Past a threshold',
    figures: {
      cancellations: 'Cancelled by the supplier',
      requests: 'Requests answered in time',
      noShows: 'No-shows',
    },
    rating: 'Guests’ rating',
    ratingNote: 'All shown reviews of marketplace bookings',
    share: (count: string, of: string) => `${count} of ${of}`,
    atMost: (rate: string) => `should be at most ${rate}`,
    atLeast: (rate: string) => `should be at least ${rate}`,
    lists: {
      cancellations: 'Bookings that the supplier cancelled',
      requests: 'Requests that were not answered in time',
      noShows: 'Bookings of which nobody came',
    },
    listHints: {
      cancellations:
        'A cancelled departure counts unless its cause is weather. A single booking that the guest or the platform cancels does not count.',
      requests: 'Accepting and rejecting both count as an answer.',
      noShows: 'A guest was marked as a no-show, and nobody in the party was checked in.',
    },
    none: 'No booking counts against this figure.',
    searchHint: 'Reference or product',
    reference: 'Reference',
    product: 'Product',
    date: 'Departure',
  },
  tr: {
    title: 'Tedarikçi kalitesi',
    description: `Son ${QUALITY_DAYS} günün ve ileri tarihlerin pazar yeri rezervasyonları. Tedarikçi ile platform aynı rakamları görür.`,
    empty: 'Onaylı tedarikçiler burada listelenir.',
    flaggedOnly: 'Eşiği aşanlar',
    figures: {
      cancellations: 'Tedarikçi iptalleri',
      requests: 'Zamanında yanıtlanan talepler',
      noShows: 'Gelmeyenler',
    },
    rating: 'Misafir puanı',
    ratingNote: 'Pazar yeri rezervasyonlarının yayındaki tüm değerlendirmeleri',
    share: (count, of) => `${count} / ${of}`,
    atMost: (rate) => `en fazla ${rate} olmalı`,
    atLeast: (rate) => `en az ${rate} olmalı`,
    lists: {
      cancellations: 'Tedarikçinin iptal ettiği rezervasyonlar',
      requests: 'Zamanında yanıtlanmayan talepler',
      noShows: 'Kimsenin gelmediği rezervasyonlar',
    },
    listHints: {
      cancellations:
        'İptal edilen kalkışlar, nedeni hava koşulları değilse sayılır. Misafirin veya platformun tek tek iptal ettiği rezervasyonlar sayılmaz.',
      requests: 'Kabul de ret de yanıt sayılır.',
      noShows: 'Bir misafir gelmedi olarak işaretlenmiş, gruptan kimsenin bileti okutulmamış.',
    },
    none: 'Bu orana giren rezervasyon yok.',
    searchHint: 'Referans veya ürün',
    reference: 'Referans',
    product: 'Ürün',
    date: 'Kalkış',
  },
});
