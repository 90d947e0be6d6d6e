import { defineTexts } from '../../../kit/language';

export const auditTexts = defineTexts({
  en: {
    title: 'Audit log',
    description: 'Who changed what, and when. Nobody can edit or delete an entry.',
    searchHint: 'Record, person or reason',
    when: 'When',
    record: 'Record',
    kind: 'Kind of record',
    change: 'Change',
    from: 'From',
    to: 'To',
  },
  tr: {
    title: 'Denetim kaydı',
    description: 'Kimin, neyi, ne zaman değiştirdiği. Kayıtlar düzenlenemez ve silinemez.',
    searchHint: 'Kayıt, kişi veya gerekçe',
    when: 'Zaman',
    record: 'Kayıt',
    kind: 'Kayıt türü',
    change: 'Değişiklik',
    from: 'Başlangıç',
    to: 'Bitiş',
  },
});
