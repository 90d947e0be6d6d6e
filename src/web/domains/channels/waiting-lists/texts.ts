import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { defineTexts, useTexts } from '../../../kit/language';

export const waitingTexts = defineTexts({
  en: {
    title: 'Waiting lists',
    description:
      'Travellers who wait for a sold-out departure. Freed seats are held for the first party that fits, and offered by e-mail.',
    empty: 'When a departure is sold out, travellers can join its list on the product’s page.',
    needsMail: 'Waiting lists need a mail server, and this installation has none.',
    searchHint: 'Name, e-mail or product',
    past: 'Past days too',
    traveller: 'Traveller',
    email: 'E-mail',
    language: 'Language',
    product: 'Product',
    package: 'Package',
    departure: 'Departure',
    date: 'Date',
    guests: 'Guests',
    joined: 'Joined',
    channel: 'Channel',
    channels: { WEBSITE: 'Website', MARKETPLACE: 'Marketplace' },
    reservation: 'Reservation',
    place: (place: number) => `No. ${place} in line`,
    until: (moment: string) => `Held until ${moment}`,
    statuses: {
      WAITING: 'Waiting',
      OFFERED: 'Offered',
      BOOKED: 'Booked',
      DECLINED: 'Declined',
      LAPSED: 'Offer ended',
      LEFT: 'Left',
      REMOVED: 'Removed',
      EXPIRED: 'No seats in time',
    },
    unconfirmed: 'Not confirmed',
    remove: {
      label: 'Remove',
      done: 'Removed from the list',
      confirm:
        'Seats that are held for the traveller go to the next in line. The traveller gets no e-mail, and cannot join this list again.',
    },
    happened: {
      confirm: 'Joined the list',
      offer: 'Seats offered',
      withdraw: 'Left the list',
      remove: 'Removed from the list',
      erase: 'Personal data erased',
    },
  },
  tr: {
    title: 'Bekleme listeleri',
    description:
      'Dolu bir kalkış için bekleyen yolcular. Açılan yerler, sığan ilk grup için ayrılır ve e-postayla önerilir.',
    empty: 'Bir kalkış dolduğunda yolcular ürün sayfasından bekleme listesine katılabilir.',
    needsMail: 'Bekleme listeleri için e-posta sunucusu gerekir; bu kurulumda yok.',
    searchHint: 'Ad, e-posta veya ürün',
    past: 'Geçmiş günler de',
    traveller: 'Yolcu',
    email: 'E-posta',
    language: 'Dil',
    product: 'Ürün',
    package: 'Paket',
    departure: 'Kalkış',
    date: 'Tarih',
    guests: 'Misafirler',
    joined: 'Katılma',
    channel: 'Kanal',
    channels: { WEBSITE: 'Web sitesi', MARKETPLACE: 'Pazar yeri' },
    reservation: 'Rezervasyon',
    place: (place) => `${place}. sırada`,
    until: (moment) => `Son geçerlilik: ${moment}`,
    statuses: {
      WAITING: 'Bekliyor',
      OFFERED: 'Yer önerildi',
      BOOKED: 'Rezervasyon yaptı',
      DECLINED: 'Reddetti',
      LAPSED: 'Öneri sona erdi',
      LEFT: 'Listeden çıktı',
      REMOVED: 'Çıkarıldı',
      EXPIRED: 'Yer açılmadı',
    },
    unconfirmed: 'Onaylanmadı',
    remove: {
      label: 'Çıkar',
      done: 'Listeden çıkarıldı',
      confirm:
        'Yolcu için ayrılan yerler sıradakine geçer. Yolcuya e-posta gönderilmez ve bu listeye yeniden katılamaz.',
    },
    happened: {
      confirm: 'Listeye katıldı',
      offer: 'Yer önerildi',
      withdraw: 'Listeden çıktı',
      remove: 'Listeden çıkarıldı',
      erase: 'Kişisel veriler silindi',
    },
  },
});

export function useEntryWording(): HistoryWording {
  const { statuses, unconfirmed, happened } = useTexts(waitingTexts);
  const status = coded(useTexts(commonTexts).status, { ...statuses, UNCONFIRMED: unconfirmed });
  return { fields: { status }, actions: happened };
}
