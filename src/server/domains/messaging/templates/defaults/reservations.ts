import type { Locale } from '../../../../../shared/language';
import { endingWith, inEachLocale, type DefaultWording, type DefaultWordings } from './shape';

const LABELS = {
  EN: {
    reference: 'Reference',
    guests: 'Guests',
    contact: 'Booked for',
    pickUp: 'Where to be',
    total: 'Total',
    balance: 'Left to pay',
    refund: 'Refund',
    reason: 'Reason',
    link: 'See or cancel it',
  },
  TR: {
    reference: 'Rezervasyon no',
    guests: 'Misafir sayısı',
    contact: 'Rezervasyon sahibi',
    pickUp: 'Buluşma',
    total: 'Toplam',
    balance: 'Kalan ödeme',
    refund: 'İade',
    reason: 'Neden',
    link: 'Görüntülemek veya iptal etmek için',
  },
  RU: {
    reference: 'Номер брони',
    guests: 'Гостей',
    contact: 'Заказчик',
    pickUp: 'Место встречи',
    total: 'Итого',
    balance: 'Осталось оплатить',
    refund: 'Возврат',
    reason: 'Причина',
    link: 'Посмотреть или отменить',
  },
  DE: {
    reference: 'Buchungsnummer',
    guests: 'Gäste',
    contact: 'Gebucht für',
    pickUp: 'Treffpunkt',
    total: 'Gesamt',
    balance: 'Noch zu zahlen',
    refund: 'Erstattung',
    reason: 'Grund',
    link: 'Ansehen oder stornieren',
  },
  PL: {
    reference: 'Numer rezerwacji',
    guests: 'Liczba gości',
    contact: 'Rezerwacja dla',
    pickUp: 'Miejsce zbiórki',
    total: 'Razem',
    balance: 'Do zapłaty',
    refund: 'Zwrot',
    reason: 'Powód',
    link: 'Zobacz lub anuluj',
  },
};

/** The trip, and then a line for each of these that has a value. */
function details(...names: (keyof typeof LABELS.EN)[]): (locale: Locale) => string {
  return (locale) => {
    const labels = LABELS[locale];
    return [
      '{{ product }} ({{ package }})',
      '{{ date }}, {{ time }}',
      `${labels.reference}: {{ reference }}`,
      `${labels.guests}: {{ guests }}`,
      ...names.map((name) => `{%- if ${name} %}\n${labels[name]}: {{ ${name} }}{% endif %}`),
    ].join('\n');
  };
}

const COMING = details('pickUp', 'total', 'balance', 'link');
const WHEN = '{{ product }}, {{ date }} {{ time }}.';
const WHERE = (locale: Locale): string =>
  `{% if pickUp %} ${LABELS[locale].pickUp}: {{ pickUp }}.{% endif %}`;

/** `news` is all that differs between the short texts. */
function short(news: Record<Locale, string>, more?: typeof WHERE): Record<Locale, string> {
  return inEachLocale((locale) => `${news[locale]} ${WHEN}${more?.(locale) ?? ''}`);
}

function forSupplier(email: DefaultWording['email'], ...more: 'reason'[]): DefaultWording {
  return {
    email: endingWith((locale) => `${details('contact', ...more)(locale)}\n\n{{ link }}`, email),
  };
}

export const RESERVATION_WORDINGS = {
  reservation_verify: {
    email: endingWith(details('total'), {
      EN: [
        'Please confirm your booking {{ reference }}',
        'Your places are held until {{ deadline }}. To book them, open this link and confirm:',
        '{{ link }}',
        'If you did not ask for this, do nothing, and nothing will be booked.',
      ],
      TR: [
        'Lütfen {{ reference }} numaralı rezervasyonunuzu onaylayın',
        'Yerleriniz {{ deadline }} saatine kadar ayrıldı. Rezervasyonu tamamlamak için bu bağlantıyı açıp onaylayın:',
        '{{ link }}',
        'Bunu siz istemediyseniz bir şey yapmanıza gerek yok; rezervasyon yapılmayacak.',
      ],
      RU: [
        'Подтвердите бронирование {{ reference }}',
        'Места закреплены за вами до {{ deadline }}. Чтобы забронировать их, откройте ссылку и подтвердите:',
        '{{ link }}',
        'Если это были не вы, ничего не делайте: бронирование не будет оформлено.',
      ],
      DE: [
        'Bitte bestätigen Sie Ihre Buchung {{ reference }}',
        'Wir halten Ihre Plätze bis {{ deadline }}. Um sie zu buchen, öffnen Sie diesen Link und bestätigen Sie:',
        '{{ link }}',
        'Falls die Anfrage nicht von Ihnen stammt, müssen Sie nichts tun. Es wird dann nichts gebucht.',
      ],
      PL: [
        'Potwierdź rezerwację {{ reference }}',
        'Miejsca czekają na Ciebie do {{ deadline }}. Aby je zarezerwować, otwórz ten link i potwierdź:',
        '{{ link }}',
        'Jeśli to nie Ty, nic nie rób: rezerwacja nie powstanie.',
      ],
    }),
  },
  reservation_confirmed: {
    email: endingWith(COMING, {
      EN: [
        'Your reservation {{ reference }} is confirmed',
        'We look forward to seeing you. Your voucher is attached: show it on your phone or on paper.',
      ],
      TR: [
        '{{ reference }} numaralı rezervasyonunuz onaylandı',
        'Sizi ağırlamak için sabırsızlanıyoruz. Biletiniz ektedir; telefonunuzdan veya çıktı olarak gösterebilirsiniz.',
      ],
      RU: [
        'Бронирование {{ reference }} подтверждено',
        'Будем рады вас видеть. Ваучер во вложении: покажите его на телефоне или в распечатанном виде.',
      ],
      DE: [
        'Ihre Buchung {{ reference }} ist bestätigt',
        'Wir freuen uns auf Sie. Ihren Voucher finden Sie im Anhang: Zeigen Sie ihn auf dem Handy oder ausgedruckt vor.',
      ],
      PL: [
        'Rezerwacja {{ reference }} jest potwierdzona',
        'Do zobaczenia! Voucher jest w załączniku: pokaż go w telefonie lub na wydruku.',
      ],
    }),
    sms: short(
      {
        EN: 'Reservation {{ reference }} is confirmed:',
        TR: '{{ reference }} numaralı rezervasyonunuz onaylandı:',
        RU: 'Бронь {{ reference }} подтверждена:',
        DE: 'Buchung {{ reference }} ist bestätigt:',
        PL: 'Rezerwacja {{ reference }} potwierdzona:',
      },
      WHERE,
    ),
  },
  reservation_requested: {
    email: endingWith(details('total', 'link'), {
      EN: [
        'We have your request {{ reference }}',
        'Your places are held, but not yet confirmed. We will answer within 24 hours.',
      ],
      TR: [
        '{{ reference }} numaralı talebinizi aldık',
        'Yeriniz ayrıldı, ancak henüz onaylanmadı. En geç 24 saat içinde yanıt vereceğiz.',
      ],
      RU: [
        'Мы получили ваш запрос {{ reference }}',
        'Места за вами закреплены, но ещё не подтверждены. Мы ответим в течение 24 часов.',
      ],
      DE: [
        'Ihre Anfrage {{ reference }} ist eingegangen',
        'Ihre Plätze sind vorgemerkt, aber noch nicht bestätigt. Wir antworten innerhalb von 24 Stunden.',
      ],
      PL: [
        'Otrzymaliśmy Twoje zapytanie {{ reference }}',
        'Miejsca są wstępnie zarezerwowane, ale jeszcze niepotwierdzone. Odpowiemy w ciągu 24 godzin.',
      ],
    }),
    sms: short({
      EN: 'Request {{ reference }} awaits confirmation:',
      TR: '{{ reference }} numaralı talebiniz onay bekliyor:',
      RU: 'Запрос {{ reference }} ждёт подтверждения:',
      DE: 'Anfrage {{ reference }} wartet auf Bestätigung:',
      PL: 'Zapytanie {{ reference }} czeka na potwierdzenie:',
    }),
  },
  reservation_payment_link: {
    email: endingWith((locale) => `{{ link }}\n\n${details()(locale)}`, {
      EN: [
        'Pay {{ amount }} for reservation {{ reference }}',
        'You can pay the {{ amount }} that is left by card, on this page:',
      ],
      TR: [
        '{{ reference }} numaralı rezervasyon için {{ amount }} ödeme',
        'Kalan {{ amount }} tutarını bu sayfadan kartla ödeyebilirsiniz:',
      ],
      RU: [
        'Оплата {{ amount }} по бронированию {{ reference }}',
        'Остаток {{ amount }} можно оплатить картой на этой странице:',
      ],
      DE: [
        'Zahlung von {{ amount }} für die Buchung {{ reference }}',
        'Den offenen Betrag von {{ amount }} können Sie hier mit Karte zahlen:',
      ],
      PL: [
        'Płatność {{ amount }} za rezerwację {{ reference }}',
        'Pozostałą kwotę {{ amount }} możesz zapłacić kartą na tej stronie:',
      ],
    }),
    sms: {
      EN: 'Pay {{ amount }} for reservation {{ reference }}: {{ link }}',
      TR: '{{ reference }} numaralı rezervasyon için {{ amount }} ödeme: {{ link }}',
      RU: 'Оплата {{ amount }} по бронированию {{ reference }}: {{ link }}',
      DE: '{{ amount }} für die Buchung {{ reference }} zahlen: {{ link }}',
      PL: 'Zapłać {{ amount }} za rezerwację {{ reference }}: {{ link }}',
    },
  },
  reservation_paid: {
    email: endingWith(details('balance', 'link'), {
      EN: [
        'Payment received for {{ reference }}',
        'Thank you. We have received {{ amount }} from your card.',
      ],
      TR: [
        '{{ reference }} için ödemeniz alındı',
        'Teşekkürler. Kartınızdan {{ amount }} tahsil edildi.',
      ],
      RU: [
        'Оплата по бронированию {{ reference }} получена',
        'Спасибо. С вашей карты списано {{ amount }}.',
      ],
      DE: [
        'Zahlung für {{ reference }} eingegangen',
        'Vielen Dank. Wir haben {{ amount }} von Ihrer Karte erhalten.',
      ],
      PL: [
        'Otrzymaliśmy płatność za {{ reference }}',
        'Dziękujemy. Z Twojej karty pobrano {{ amount }}.',
      ],
    }),
  },
  reservation_refunded: {
    email: endingWith(details(), {
      EN: [
        'Refund for {{ reference }}',
        'We have returned {{ amount }} to your card. Your bank may take some days to show it.',
      ],
      TR: [
        '{{ reference }} için iade',
        'Kartınıza {{ amount }} iade edildi. Bankanızın bunu yansıtması birkaç gün sürebilir.',
      ],
      RU: [
        'Возврат по бронированию {{ reference }}',
        'Мы вернули {{ amount }} на вашу карту. Зачисление может занять несколько дней.',
      ],
      DE: [
        'Erstattung für {{ reference }}',
        'Wir haben {{ amount }} auf Ihre Karte erstattet. Ihre Bank zeigt das vielleicht erst in einigen Tagen.',
      ],
      PL: [
        'Zwrot za {{ reference }}',
        'Zwróciliśmy {{ amount }} na Twoją kartę. Bank może zaksięgować zwrot za kilka dni.',
      ],
    }),
  },
  reservation_reminder: {
    email: endingWith(COMING, {
      EN: [
        'See you soon: {{ product }}, {{ date }}',
        'It is nearly time. Your voucher is attached again, with what to bring.',
      ],
      TR: [
        'Görüşmek üzere: {{ product }}, {{ date }}',
        'Az kaldı. Yanınızda getirmeniz gerekenleri de gösteren biletiniz yeniden ektedir.',
      ],
      RU: [
        'До скорой встречи: {{ product }}, {{ date }}',
        'Осталось совсем немного. Ещё раз прикладываем ваучер: в нём указано, что взять с собой.',
      ],
      DE: [
        'Bis bald: {{ product }}, {{ date }}',
        'Bald ist es so weit. Im Anhang finden Sie noch einmal Ihren Voucher mit allem, was Sie mitbringen sollten.',
      ],
      PL: [
        'Do zobaczenia: {{ product }}, {{ date }}',
        'To już niedługo. Ponownie załączamy voucher z listą rzeczy do zabrania.',
      ],
    }),
    sms: short(
      {
        EN: 'Reminder for {{ reference }}:',
        TR: '{{ reference }} için hatırlatma:',
        RU: 'Напоминание, бронь {{ reference }}:',
        DE: 'Erinnerung an {{ reference }}:',
        PL: 'Przypomnienie, {{ reference }}:',
      },
      WHERE,
    ),
  },
  reservation_changed: {
    email: endingWith(details('pickUp', 'total', 'balance', 'refund', 'reason', 'link'), {
      EN: [
        'Your reservation {{ reference }} has changed',
        'This is how it stands now. The attached voucher replaces the last one.',
      ],
      TR: [
        '{{ reference }} numaralı rezervasyonunuz değişti',
        'Güncel bilgiler aşağıdadır. Ekteki bilet öncekinin yerine geçer.',
      ],
      RU: [
        'Бронирование {{ reference }} изменено',
        'Ниже актуальные данные. Ваучер во вложении заменяет предыдущий.',
      ],
      DE: [
        'Ihre Buchung {{ reference }} wurde geändert',
        'Dies ist der aktuelle Stand. Der Voucher im Anhang ersetzt den bisherigen.',
      ],
      PL: [
        'Rezerwacja {{ reference }} została zmieniona',
        'Poniżej aktualne dane. Załączony voucher zastępuje poprzedni.',
      ],
    }),
    sms: short(
      {
        EN: 'Reservation {{ reference }} has changed. Now:',
        TR: '{{ reference }} numaralı rezervasyonunuz değişti:',
        RU: 'Бронь {{ reference }} изменена:',
        DE: 'Buchung {{ reference }} wurde geändert. Neu:',
        PL: 'Rezerwacja {{ reference }} zmieniona:',
      },
      WHERE,
    ),
  },
  reservation_cancelled: {
    email: endingWith(details('refund', 'balance', 'reason'), {
      EN: [
        'Your reservation {{ reference }} is cancelled',
        'This reservation is cancelled, and its voucher is no longer valid.',
      ],
      TR: [
        '{{ reference }} numaralı rezervasyonunuz iptal edildi',
        'Bu rezervasyon iptal edildi; bileti artık geçerli değildir.',
      ],
      RU: [
        'Бронирование {{ reference }} отменено',
        'Это бронирование отменено, ваучер больше не действует.',
      ],
      DE: [
        'Ihre Buchung {{ reference }} wurde storniert',
        'Diese Buchung ist storniert, der Voucher ist nicht mehr gültig.',
      ],
      PL: [
        'Rezerwacja {{ reference }} została anulowana',
        'Ta rezerwacja została anulowana, a voucher stracił ważność.',
      ],
    }),
    sms: short({
      EN: 'Reservation {{ reference }} is cancelled:',
      TR: '{{ reference }} numaralı rezervasyonunuz iptal edildi:',
      RU: 'Бронь {{ reference }} отменена:',
      DE: 'Buchung {{ reference }} ist storniert:',
      PL: 'Rezerwacja {{ reference }} anulowana:',
    }),
  },
  reservation_rejected: {
    email: endingWith(details('refund', 'reason'), {
      EN: [
        'We could not confirm your request {{ reference }}',
        'We are sorry: we cannot take you on this departure. You owe nothing.',
      ],
      TR: [
        '{{ reference }} numaralı talebinizi onaylayamadık',
        'Üzgünüz, sizi bu kalkışta ağırlayamıyoruz. Herhangi bir ödeme yapmanız gerekmez.',
      ],
      RU: [
        'Мы не смогли подтвердить запрос {{ reference }}',
        'К сожалению, мы не можем принять вас в это время. Платить ничего не нужно.',
      ],
      DE: [
        'Wir konnten Ihre Anfrage {{ reference }} nicht bestätigen',
        'Leider können wir Sie zu diesem Termin nicht mitnehmen. Ihnen entstehen keine Kosten.',
      ],
      PL: [
        'Nie mogliśmy potwierdzić zapytania {{ reference }}',
        'Niestety nie możemy Cię przyjąć w tym terminie. Nie ponosisz żadnych kosztów.',
      ],
    }),
    sms: short({
      EN: 'Sorry, we cannot confirm {{ reference }}:',
      TR: 'Üzgünüz, {{ reference }} onaylanamadı:',
      RU: 'Запрос {{ reference }} не подтверждён:',
      DE: 'Leider können wir {{ reference }} nicht bestätigen:',
      PL: 'Nie możemy potwierdzić {{ reference }}:',
    }),
  },
  supplier_reservation: forSupplier({
    EN: [
      'New reservation {{ reference }}: {{ product }}, {{ date }}',
      'You have a new confirmed reservation.',
    ],
    TR: [
      'Yeni rezervasyon {{ reference }}: {{ product }}, {{ date }}',
      'Yeni bir onaylı rezervasyonunuz var.',
    ],
    RU: [
      'Новое бронирование {{ reference }}: {{ product }}, {{ date }}',
      'У вас новое подтверждённое бронирование.',
    ],
    DE: [
      'Neue Buchung {{ reference }}: {{ product }}, {{ date }}',
      'Sie haben eine neue bestätigte Buchung.',
    ],
    PL: [
      'Nowa rezerwacja {{ reference }}: {{ product }}, {{ date }}',
      'Masz nową potwierdzoną rezerwację.',
    ],
  }),
  supplier_request: forSupplier({
    EN: [
      'Request {{ reference }} needs your answer',
      'Confirm or reject it by {{ deadline }}, when it lapses.',
    ],
    TR: [
      '{{ reference }} numaralı talep yanıtınızı bekliyor',
      'En geç {{ deadline }} itibarıyla onaylayın veya reddedin; sonra talep düşer.',
    ],
    RU: [
      'Запрос {{ reference }} ждёт вашего ответа',
      'Подтвердите или отклоните его до {{ deadline }}, иначе он будет отменён.',
    ],
    DE: [
      'Anfrage {{ reference }} wartet auf Ihre Antwort',
      'Bitte bestätigen oder lehnen Sie sie bis {{ deadline }} ab, danach verfällt sie.',
    ],
    PL: [
      'Zapytanie {{ reference }} czeka na odpowiedź',
      'Potwierdź je lub odrzuć do {{ deadline }}, potem wygaśnie.',
    ],
  }),
  supplier_request_lapsing: {
    ...forSupplier({
      EN: [
        'Request {{ reference }} is about to lapse',
        'Nobody has answered it yet. At {{ deadline }} it is cancelled and its seats are freed.',
      ],
      TR: [
        '{{ reference }} numaralı talep düşmek üzere',
        'Henüz yanıt verilmedi. {{ deadline }} itibarıyla iptal edilecek ve koltukları satışa açılacak.',
      ],
      RU: [
        'Срок запроса {{ reference }} скоро истечёт',
        'На него ещё никто не ответил. {{ deadline }} он будет отменён, а места освободятся.',
      ],
      DE: [
        'Anfrage {{ reference }} verfällt bald',
        'Sie wurde noch nicht beantwortet. Am {{ deadline }} wird sie storniert und die Plätze werden frei.',
      ],
      PL: [
        'Zapytanie {{ reference }} wkrótce wygaśnie',
        'Nikt jeszcze nie odpowiedział. {{ deadline }} zostanie anulowane, a miejsca zwolnione.',
      ],
    }),
    sms: short({
      EN: 'Kervan: answer {{ reference }} by {{ deadline }}.',
      TR: 'Kervan: {{ reference }} için son yanıt {{ deadline }}.',
      RU: 'Kervan: ответьте на {{ reference }} до {{ deadline }}.',
      DE: 'Kervan: {{ reference }} bis {{ deadline }} beantworten.',
      PL: 'Kervan: odpowiedz na {{ reference }} do {{ deadline }}.',
    }),
  },
  supplier_change: forSupplier({
    EN: [
      'Reservation {{ reference }} has changed',
      'It has another departure or another number of guests.',
    ],
    TR: ['{{ reference }} numaralı rezervasyon değişti', 'Kalkışı veya misafir sayısı değişti.'],
    RU: ['Бронирование {{ reference }} изменено', 'Изменилось время отправления или число гостей.'],
    DE: [
      'Buchung {{ reference }} wurde geändert',
      'Der Termin oder die Zahl der Gäste hat sich geändert.',
    ],
    PL: ['Rezerwacja {{ reference }} została zmieniona', 'Zmienił się termin lub liczba gości.'],
  }),
  supplier_cancellation: forSupplier(
    {
      EN: ['Reservation {{ reference }} is cancelled', 'Its seats are free again.'],
      TR: [
        '{{ reference }} numaralı rezervasyon iptal edildi',
        'Koltukları yeniden satışa açıldı.',
      ],
      RU: ['Бронирование {{ reference }} отменено', 'Места снова свободны.'],
      DE: ['Buchung {{ reference }} wurde storniert', 'Die Plätze sind wieder frei.'],
      PL: ['Rezerwacja {{ reference }} została anulowana', 'Miejsca są znów wolne.'],
    },
    'reason',
  ),
} satisfies DefaultWordings;
