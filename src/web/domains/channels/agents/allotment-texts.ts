import { defineTexts } from '../../../kit/language';

export const allotmentTexts = defineTexts({
  en: {
    title: 'Allotments',
    one: 'Allotment',
    description:
      'Seats that only this agent can sell. Those that it has not sold by the release go on sale to everyone.',
    add: 'Add an allotment',
    none: 'No seats are kept for this agent',
    product: 'Product',
    dates: 'Dates',
    seatsHint: 'On each departure. Where the quota counts vehicles or bookings, so does this.',
    releaseHint: 'Before the start, or before opening.',
    released: (hours: number) =>
      hours === 0 ? 'until the start' : `until ${hours} ${hours === 1 ? 'hour' : 'hours'} before`,
    everyTime: 'With no start time, seats are kept on every departure of the day.',
    addDate: 'Leave out a day',
    skippedDate: (number: number) => `Day left out ${number}`,
    statuses: { ACTIVE: 'In force', SUSPENDED: 'Suspended', ENDED: 'Ended' },
    suspended: 'The agent is switched off, or may not sell this product',
    short: (product: string, count: number) =>
      `${product}: too few seats are free on ${count} ${count === 1 ? 'departure' : 'departures'}`,
    shortHint:
      'Others had already bought them, or the vehicles, baskets or crew that they need are taken. The agent gets them as they come free.',
    missing: (seats: number) => `${seats} short`,
    fields: {
      agent: 'Agent',
      package: 'Package',
      skippedDates: 'Days left out',
      seats: 'Seats',
      releaseHours: 'Release, in hours',
    },
  },
  tr: {
    title: 'Tahsisler',
    one: 'Tahsis',
    description:
      'Yalnızca bu acentenin satabileceği yerler. Serbest bırakma zamanına kadar satılmayanlar herkese açılır.',
    add: 'Tahsis ekle',
    none: 'Bu acenteye ayrılmış yer yok',
    product: 'Ürün',
    dates: 'Tarihler',
    seatsHint: 'Her kalkışta. Kontenjan araç veya rezervasyon sayıyorsa bu da onları sayar.',
    releaseHint: 'Başlangıçtan veya açılıştan önce.',
    released: (hours) => (hours === 0 ? 'başlangıca kadar' : `${hours} saat öncesine kadar`),
    everyTime: 'Başlangıç saati verilmezse günün her kalkışında yer ayrılır.',
    addDate: 'Bir günü hariç tut',
    skippedDate: (number) => `${number}. hariç gün`,
    statuses: { ACTIVE: 'Yürürlükte', SUSPENDED: 'Askıda', ENDED: 'Sona erdi' },
    suspended: 'Acente kapalı veya bu ürünü satamıyor',
    short: (product, count) => `${product}: ${count} kalkışta yeterli boş yer yok`,
    shortHint:
      'Bu yerler daha önce başkalarına satılmış veya gereken araç, sepet ya da ekip dolu. Boşaldıkça acenteye ayrılır.',
    missing: (seats) => `${seats} eksik`,
    fields: {
      agent: 'Acente',
      package: 'Paket',
      skippedDates: 'Hariç günler',
      seats: 'Yer sayısı',
      releaseHours: 'Serbest bırakma (saat)',
    },
  },
});
