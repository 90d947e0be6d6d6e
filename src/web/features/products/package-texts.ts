import { defineTexts } from '../../kit/language';

export const packageTexts = defineTexts({
  en: {
    title: 'Packages',
    description: 'The options that a guest can book. Only a published package is sold.',
    add: 'Add package',
    none: 'No packages yet',
    sharedHint: 'Takes its seats from one pool with the other packages that share.',
    ordinalHint: 'Lower numbers come first',
    fields: {
      name: 'Name',
      code: 'Code',
      ordinal: 'Ordinal',
      durationMinutes: 'Duration',
      sharedQuota: 'Shared quota',
    },
  },
  tr: {
    title: 'Paketler',
    description: 'Misafirin seçebileceği seçenekler. Yalnızca yayındaki paketler satılır.',
    add: 'Paket ekle',
    none: 'Henüz paket yok',
    sharedHint: 'Koltuklarını, ortak kontenjanlı diğer paketlerle aynı havuzdan alır.',
    ordinalHint: 'Küçük sayılar önce gelir',
    fields: {
      name: 'Ad',
      code: 'Kod',
      ordinal: 'Sıra',
      durationMinutes: 'Süre',
      sharedQuota: 'Ortak kontenjan',
    },
  },
});
