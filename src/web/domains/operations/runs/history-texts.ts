import { defineTexts } from '../../../kit/language';

export const runHistoryTexts = defineTexts({
  en: {
    actions: {
      publish: 'Published',
      crew_link: 'Crew link made',
      crew_link_revoked: 'Crew link revoked',
    },
    fields: {
      name: 'Name',
      carrier: 'Vehicle',
      driver: 'Driver',
      guide: 'Guide',
      start: 'Start',
      end: 'End',
      parties: 'Reservations',
    },
  },
  tr: {
    actions: {
      publish: 'Yayınlandı',
      crew_link: 'Ekip bağlantısı oluşturuldu',
      crew_link_revoked: 'Ekip bağlantısı iptal edildi',
    },
    fields: {
      name: 'Ad',
      carrier: 'Araç',
      driver: 'Şoför',
      guide: 'Rehber',
      start: 'Başlangıç',
      end: 'Bitiş',
      parties: 'Rezervasyonlar',
    },
  },
});
