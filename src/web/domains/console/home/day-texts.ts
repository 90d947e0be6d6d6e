import { defineTexts } from '../../../kit/language';

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const dayTexts = defineTexts({
  en: {
    title: 'Needs you now',
    nothing: 'Nothing is waiting for you.',
    days: { TODAY: 'Today', TOMORROW: 'Tomorrow' },
    requests: (count: number) => `${counted(count, 'request')} to answer`,
    lapses: (moment: string) => `Lapses ${moment}`,
    choosing: (count: number) =>
      `${count} ${count === 1 ? 'party' : 'parties'} of a cancelled departure still choosing`,
    unreachable: (count: number) => `No message reaches ${count} of them: tell them yourself`,
    chooseBy: (moment: string) => `Until ${moment}`,
    toCollect: (sums: string) => `${sums} to collect`,
    reservations: (count: number) => counted(count, 'reservation'),
    missingDetails: (count: number) =>
      `${counted(count, 'reservation')} with missing guest details`,
    withoutRun: {
      RIDE: (count: number) => `${counted(count, 'guest')} with no pick-up run`,
      LOAD: (count: number) => `${counted(count, 'guest')} with no basket or boat`,
    },
    unpublishedRuns: (count: number) => `${counted(count, 'run')} to publish`,
    departures: { TODAY: 'Today’s departures', TOMORROW: 'Tomorrow’s departures' },
    nobody: {
      TODAY: 'No guests are travelling today.',
      TOMORROW: 'No guests are booked for tomorrow yet.',
    },
    time: 'Time',
    zone: (city: string) => `${city} time`,
    product: 'Product',
    guests: 'Guests',
    load: 'Load',
    loadIn: { PER_UNIT: 'vehicles', PER_BOOKING: 'bookings' },
    showAll: (count: number) => `Show all ${count}`,
    showFewer: 'Show fewer',
  },
  tr: {
    title: 'Sizi bekleyen işler',
    nothing: 'Şu an sizi bekleyen bir iş yok.',
    days: { TODAY: 'Bugün', TOMORROW: 'Yarın' },
    requests: (count) => `${count} talep yanıt bekliyor`,
    lapses: (moment) => `Son yanıt: ${moment}`,
    choosing: (count) => `İptal edilen kalkışta ${count} grup henüz seçim yapmadı`,
    unreachable: (count) => `${count} gruba mesaj ulaşmıyor: siz haber verin`,
    chooseBy: (moment) => `Son seçim: ${moment}`,
    toCollect: (sums) => `${sums} tahsil edilecek`,
    reservations: (count) => `${count} rezervasyon`,
    missingDetails: (count) => `${count} rezervasyonda misafir bilgileri eksik`,
    withoutRun: {
      RIDE: (count) => `${count} misafir alış seferine atanmadı`,
      LOAD: (count) => `${count} misafir sepete veya tekneye atanmadı`,
    },
    unpublishedRuns: (count) => `${count} sefer henüz yayınlanmadı`,
    departures: { TODAY: 'Bugünkü kalkışlar', TOMORROW: 'Yarınki kalkışlar' },
    nobody: {
      TODAY: 'Bugün yola çıkan misafir yok.',
      TOMORROW: 'Yarın için henüz misafir yok.',
    },
    time: 'Saat',
    zone: (city) => `${city} saatiyle`,
    product: 'Ürün',
    guests: 'Misafir',
    load: 'Doluluk',
    loadIn: { PER_UNIT: 'araç', PER_BOOKING: 'rezervasyon' },
    showAll: (count) => `Tümünü göster (${count})`,
    showFewer: 'Daha az göster',
  },
});
