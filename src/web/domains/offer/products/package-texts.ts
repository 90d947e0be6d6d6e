import { defineTexts } from '../../../kit/language';

export const packageTexts = defineTexts({
  en: {
    title: 'Packages',
    description: 'The options that a guest can book. Only a published package is sold.',
    add: 'Add package',
    none: 'No packages yet',
    sharedHint: 'Takes its seats from one pool with the other packages that share.',
    ordinalHint: 'Lower numbers come first',
    types: { PRIMARY: 'Primary', ADD_ON: 'Add-on', EXTRA_SERVICE: 'Extra service' },
    typeHints: {
      PRIMARY: 'What a guest books. It has departures and takes seats.',
      ADD_ON: 'Sold per guest with a primary package, such as photos.',
      EXTRA_SERVICE: 'Sold per unit with a primary package, such as a child seat.',
    },
    fields: {
      type: 'Type',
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
    types: { PRIMARY: 'Ana paket', ADD_ON: 'İlave paket', EXTRA_SERVICE: 'Ek hizmet' },
    typeHints: {
      PRIMARY: 'Misafirin rezervasyon yaptığı pakettir; kalkışları vardır ve koltuk kullanır.',
      ADD_ON: 'Ana paketle birlikte misafir başına satılır; örneğin fotoğraf çekimi.',
      EXTRA_SERVICE: 'Ana paketle birlikte adet başına satılır; örneğin çocuk koltuğu.',
    },
    fields: {
      type: 'Tür',
      name: 'Ad',
      code: 'Kod',
      ordinal: 'Sıra',
      durationMinutes: 'Süre',
      sharedQuota: 'Ortak kontenjan',
    },
  },
});
