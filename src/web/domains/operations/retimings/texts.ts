import { defineTexts } from '../../../kit/language';

export const retimingTexts = defineTexts({
  en: {
    departure: 'Departure',
    to: 'New time',
    toHint: 'For this day only. Prices, capacity and the contract stay as they are.',
    reason: 'Reason for the guests (optional)',
    movesPast: 'Nobody has been fetched yet: move all pick-ups',
    movesPastHint:
      'Otherwise a pick-up whose time has passed stays as it is, and so does a ride that has set out.',
    pickUp: 'Pick-up',
    stays: (time: string) => `${time}, unchanged`,
    reservations: 'Reservations',
    later: (minutes: number) => `It leaves ${minutes} min later.`,
    earlier: (minutes: number) => `It leaves ${minutes} min earlier.`,
    moving: (parties: number, runs: number) =>
      `Reservations that move: ${parties}.${runs > 0 ? ` Runs that move: ${runs}.` : ''}`,
    holds: (holds: number) => `Checkouts under way, which move too: ${holds}.`,
    unreached: (parties: number) => `Reservations that no message will reach: ${parties}.`,
    losingRuns:
      'These parties share a run with guests who have another time, and will need a new run',
    submit: 'Change the time',
    submitTo: (time: string) => `Move to ${time}`,
    done: 'The departure has its new time',
    toCall: 'No message reached these guests. Please tell them yourself.',
    toManifest: 'Open the manifest',
    toPlan: 'Open the plan',
  },
  tr: {
    departure: 'Kalkış',
    to: 'Yeni saat',
    toHint: 'Yalnızca bu gün için. Fiyatlar, kapasite ve sözleşme değişmez.',
    reason: 'Misafirlere bildirilecek neden (isteğe bağlı)',
    movesPast: 'Henüz kimse alınmadı: tüm alış saatleri kaysın',
    movesPastHint:
      'İşaretlenmezse saati geçmiş alışlar ve yola çıkmış seferlerin durakları değişmez.',
    pickUp: 'Alış',
    stays: (time) => `${time}, değişmez`,
    reservations: 'Rezervasyonlar',
    later: (minutes) => `${minutes} dk daha geç kalkar.`,
    earlier: (minutes) => `${minutes} dk daha erken kalkar.`,
    moving: (parties, runs) =>
      `${parties} rezervasyon${runs > 0 ? ` ve ${runs} sefer` : ''} yeni saate alınır.`,
    holds: (holds) => `Sürmekte olan ${holds} satın alma da taşınır.`,
    unreached: (parties) => `${parties} rezervasyona ileti ulaşmayacak.`,
    losingRuns:
      'Bu gruplar, saati farklı misafirlerle aynı seferde olduğu için yeni bir sefere atanmalıdır',
    submit: 'Saati değiştir',
    submitTo: (time) => `${time} olarak değiştir`,
    done: 'Kalkışın saati değişti',
    toCall: 'Bu misafirlere ileti ulaşmadı. Lütfen kendiniz haber verin.',
    toManifest: 'Yolcu listesini aç',
    toPlan: 'Planı aç',
  },
});
