import type { GuestTexts } from './en';
import { pluralIn } from './plural';

const plural = pluralIn('PL');

export const PL: GuestTexts = {
  site: {
    ownName: 'Polski',
    headline: 'Wycieczki, atrakcje i transfery',
    preview: 'Podgląd. Tutaj nie można rezerwować ani wysyłać formularzy.',
    license: ({ number }) => `Licencja nr ${number}`,
    home: 'Strona główna',
    notFound: 'Nie ma takiej strony',
    failed: 'Nie udało się. Spróbuj ponownie za chwilę.',

    search: 'Szukaj',
    searchHint: 'Dokąd lub co?',
    destination: 'Miejsce',
    destinations: 'Miejsca',
    category: 'Kategoria',
    events: 'Wydarzenia',
    all: 'Wszystkie',
    offers: 'Co warto zrobić',
    seeAll: 'Zobacz wszystkie',
    sort: 'Kolejność',
    newest: 'Od najnowszych',
    cheapest: 'Od najtańszych',
    results: ({ count }) =>
      plural(count, {
        one: `${count} wynik`,
        few: `${count} wyniki`,
        many: `${count} wyników`,
      }),
    nothing: 'Obecnie nie ma pasujących ofert.',
    previous: 'Wstecz',
    goOn: 'Dalej',
    next: 'Dalej',
    from: ({ price }) => `Od ${price}`,
    perGroup: 'za grupę',
    perPerson: 'za osobę',
    chargedAs: ({ price }) => `Do zapłaty ${price}`,
    feeIncluded: 'Ceny zawierają opłatę serwisową.',
    pickCurrency: 'Waluta',
    categories: 'Kategorie',
    filters: 'Filtruj i sortuj',
    priceFrom: ({ currency }) => `Od (${currency})`,
    priceUpTo: ({ currency }) => `Do (${currency})`,
    notCompared: ({ currencies }) =>
      `Brakuje aktualnego kursu, więc ten przedział cen pomija oferty w ${currencies}.`,
    recommended: 'Polecane',
    howRanked: 'Skąd ta kolejność',
    ranking: ({ bookings, rating, completeness, days }) =>
      `Rezerwacje z ostatnich ${days} dni ważą ${bookings}, oceny gości ${rating}, a kompletność opisu ${completeness}. Wyższej pozycji nie można kupić.`,
    freeCancellation: 'Bezpłatne odwołanie',
    freeUntilStart: 'Pełny zwrot przy odwołaniu do chwili rozpoczęcia.',
    confirmation: 'Potwierdzenie',
    atOnce: 'Bez czekania na odpowiedź organizatora.',
    closePictures: 'Zamknij',
    seeDates: 'Zobacz terminy',
    calendarPrices: ({ currency }) => `Najniższa cena danego dnia, w ${currency}`,
    calendarConverted: ({ currency, charged }) =>
      `Najniższa cena danego dnia, w przybliżeniu w ${currency}. Płatność w ${charged}.`,
    soldOutNow: 'Brak miejsc',
    fullDay: 'Brak',
    daySoldOut: 'Na ten dzień nie ma już miejsc.',
    recount: 'Przelicz sumę',
    directions: 'Wyznacz trasę',
    centreOf: ({ name }) => `${name}, centrum`,
    fromCentre: ({ name, distance }) => `${distance} od centrum (${name})`,
    north: 'Pn',
    showStreets: 'Pokaż ulice',
    hideStreets: 'Ukryj ulice',
    streetsFrom: ({ host }) => `Przeglądarka pobierze je z ${host}.`,
    freeUntil: ({ count }) => `Pełny zwrot przy odwołaniu do ${count} godz. przed rozpoczęciem.`,

    onMap: 'Pokaż na mapie',
    pictures: 'Zdjęcia',
    video: 'Obejrzyj film',
    highlights: 'Najciekawsze',
    about: 'Opis',
    inclusions: 'W cenie',
    exclusions: 'Poza ceną',
    notAllowed: 'Niedozwolone',
    additionalInformation: 'Dodatkowe informacje',
    itinerary: 'Plan wycieczki',
    passBy: 'przejazdem',
    optional: 'opcjonalnie',
    INCLUDED: 'wstęp w cenie',
    NOT_INCLUDED: 'wstęp płatny osobno',
    duration: 'Czas trwania',
    guideLanguages: 'Języki',
    citizens: ({ share, country }) =>
      `Zniżka ${share} dla obywateli kraju: ${country}. Wymagany dokument.`,

    book: 'Zarezerwuj',
    chooseDay: 'Wybierz dzień.',
    noDays: 'W tym miesiącu brak miejsc.',
    left: ({ count }) =>
      plural(count, {
        one: `zostało ${count} miejsce`,
        few: `zostały ${count} miejsca`,
        many: `zostało ${count} miejsc`,
      }),
    timeIfKnown: 'Godzina, jeśli jest znana',
    localTime: 'Podaj godzinę rozpoczęcia według czasu lokalnego.',
    forEveryone: 'dla każdego gościa',
    payLater: 'Zarezerwuj teraz, a zapłać organizatorowi na miejscu.',
    onRequest: 'Organizator potwierdza w ciągu 24 godzin.',
    noOnlinePayment:
      'Ta oferta wymaga przedpłaty, a strona nie przyjmuje kart. Napisz do nas, aby zarezerwować.',

    dueOnTheDay: ({ price }) => `Zapłacisz organizatorowi ${price} na miejscu.`,
    payNow: 'Płatność kartą przy rezerwacji.',
    toPayment: ({ price }) => `Przejdź do płatności ${price}`,
    payment: 'Płatność',
    howToPay: 'Jak chcesz zapłacić?',
    single: 'jednorazowo',
    instalments: ({ count }) =>
      plural(count, {
        one: `w ${count} racie`,
        few: `w ${count} ratach`,
        many: `w ${count} ratach`,
      }),
    surcharge: ({ amount }) => `(w tym prowizja banku ${amount})`,
    cardDigits: 'Raty: pierwsze 6–8 cyfr tureckiej karty',
    showInstalments: 'Pokaż raty',
    noInstalments: 'Tą kartą można zapłacić tylko jednorazowo.',
    chooseLira: 'Jeśli masz kartę tureckiego banku, wybierz liry tureckie.',
    noLira:
      'Kartami tureckich banków można płacić tylko w lirach, a to jest teraz niedostępne. Użyj karty z innego kraju.',
    payByCard: 'Płacę kartą',
    bankPage: 'Dane karty podasz na stronie banku.',
    testMode: 'Płatność testowa: prawdziwe pieniądze nie są pobierane.',
    declined: 'Płatność się nie powiodła. Spróbuj ponownie tą samą lub inną kartą.',
    paidThanks: 'Dziękujemy, płatność dotarła',
    onCard: 'Pobrano z karty',
    backOnCard: 'Zwrócono na kartę',
    dueToCard: 'Do zwrotu na kartę',
    changeDetails: 'Zmień swoje dane',
    askAgain: 'Zapytaj bank ponownie',
    refunded: 'Zwrócono',

    checkout: 'Dokończ rezerwację',
    held: 'Miejsca czekają na Ciebie jeszcze',
    minutes: 'min',
    yourDetails: 'Twoje dane',
    name: 'Imię i nazwisko',
    email: 'E-mail',
    phone: 'Telefon z numerem kierunkowym',
    note: 'Uwagi dla organizatora',
    where: 'Miejsce odbioru lub zbiórki',
    fromHotel: 'Z mojego hotelu (podam niżej)',
    birthDate: 'Data urodzenia',
    passengers: 'Dane pasażerów',
    passengersInvite: 'Prosimy podać dane pasażerów, których prawo wymaga do transferu',
    passengersWhy: ({ operator, days }) =>
      `Zgodnie z tureckim prawem ${operator} musi przed wyjazdem zgłosić wszystkich pasażerów do Ministerstwa Transportu. Wpisz imiona i nazwiska tak jak w paszporcie, alfabetem łacińskim. Te dane służą tylko do tego i są usuwane ${days} dni po wycieczce.`,
    passengersSaved: 'Zapisano. Nadal brakuje danych niektórych gości.',
    passengersComplete: 'Dziękujemy, mamy wszystkie potrzebne dane. Nadal można je tutaj poprawić.',
    passengersClosed: 'Do tej rezerwacji dane nie są już potrzebne.',
    passenger: ({ number }) => `Gość ${number}`,
    firstName: 'Imię',
    lastName: 'Nazwisko',
    sex: 'Płeć',
    FEMALE: 'Kobieta',
    MALE: 'Mężczyzna',
    passportNumber: 'Numer paszportu (obywatele Turcji: numer identyfikacyjny)',
    numberKept: ({ end }) =>
      `Zapisany numer kończy się na ${end}. Zostaw pole puste, aby go zachować. Jeśli zmieniasz imię, nazwisko lub obywatelstwo, wpisz go ponownie.`,
    savePassengers: 'Zapisz',
    nationality: 'Obywatelstwo',
    passport: 'Numer paszportu lub dowodu',
    height: 'Wzrost (cm)',
    weight: 'Waga (kg)',
    accept: 'Akceptuję regulamin i zasady anulowania oraz znam informację o prywatności.',
    bookFor: ({ price }) => `Rezerwuję z obowiązkiem zapłaty ${price} na miejscu`,
    release: 'Zmień wybór',
    discount: 'Zniżka dla obywateli',
    promoCode: 'Kod promocyjny',
    promoAsk: 'Masz kod promocyjny?',
    promoApply: 'Zastosuj',
    promoNotThatDay:
      'Twój kod promocyjny nie obejmuje tego dnia, więc nowa suma go nie uwzględnia.',
    promoRemove: 'Usuń kod',
    adjustment: 'Korekta',
    fee: 'Opłata serwisowa',
    charge: 'Opłata za anulowanie',
    refund: 'Do zwrotu',

    linkFollows: 'Wyślemy Ci link e-mailem. Rezerwacja będzie ważna, gdy ją tam potwierdzisz.',
    checkMail: 'Jeszcze jeden krok: sprawdź pocztę',
    linkSent: ({ email }) =>
      `Wysłaliśmy link na adres ${email}. Otwórz go i potwierdź, inaczej rezerwacja nie powstanie.`,
    demoLink: 'To wersja demonstracyjna, więc link jest pokazany tutaj.',
    openLink: 'Otwórz link z e-maila',
    noMail: 'E-mail nie dotarł?',
    sentAgain: 'Wysłaliśmy link ponownie.',
    noMailHint: 'Zajrzyj do spamu albo popraw adres tutaj.',
    sendAgain: 'Wyślij link ponownie',
    confirmBooking: 'Potwierdź rezerwację',
    linkReplaced: 'Ten link jest już nieważny',
    useNewestLink:
      'Adres e-mail rezerwacji został zmieniony. Jeśli to Twoja rezerwacja, użyj linku wysłanego na nowy adres.',

    CONFIRMED: 'Rezerwacja jest potwierdzona',
    PENDING_CONFIRMATION: 'Zapytanie trafiło do organizatora',
    REJECTED: 'Organizator nie mógł potwierdzić rezerwacji',
    CANCELLED: 'Rezerwacja została anulowana',
    replaced: 'Ten wybór został zastąpiony Twoim nowszym',
    keepAddress:
      'Zachowaj adres tej strony: zawsze pokazuje stan rezerwacji. Otworzy ją każdy, kto zna adres.',
    keepLink: 'Link do tej strony jest też w naszym e-mailu. Otworzy ją każdy, kto zna adres.',
    download: 'Pobierz voucher',
    again: 'Zarezerwuj ponownie',
    cancel: 'Anuluj rezerwację',
    cancelNow: 'Tak, anuluj',

    payBalance: ({ price }) => `Zapłać teraz kartą ${price}`,
    manageBooking: 'Zarządzaj rezerwacją',
    stillNeeded: 'Do uzupełnienia',
    guestDetails: 'Imiona i dane',
    passportKept:
      'Mamy już numer. Zostaw pole puste, aby go zachować. Jeśli zmieniasz imię lub nazwisko, wpisz go ponownie.',
    answersOnce:
      'Imiona i nazwiska można później poprawić. Pozostałe dane sprawdź przed zapisaniem.',
    detailsCost: ({ price }) =>
      `Z tymi danymi suma wyniesie ${price}. Nic jeszcze nie zapisano: zapisz ponownie, aby to zaakceptować.`,
    saveDetails: 'Zapisz dane',
    savePickUp: 'Zapisz miejsce odbioru',
    roomNumber: 'Numer pokoju',
    changesSaved: 'Zapisano. Organizator widzi te dane.',
    pickUpPlanned: 'Odbiory są już planowane. Aby zmienić swój, skontaktuj się z organizatorem.',
    changeDate: 'Zmień datę lub godzinę',
    moveRule:
      'Rezerwację można przenieść, dopóki można ją bezpłatnie anulować. Nowy termin ma aktualną cenę, a różnicę zobaczysz wcześniej.',
    seeDepartures: 'Zobacz inne terminy',
    THROUGH_SELLER:
      'Aby przenieść lub anulować rezerwację, zwróć się do miejsca, w którym została kupiona.',
    NEEDS_CONFIRMATION:
      'Termin tej rezerwacji potwierdza sam organizator. W sprawie innego skontaktuj się z nim.',
    AGREED_PRICE:
      'Twoja cena została uzgodniona z organizatorem. W sprawie innego terminu skontaktuj się z nim.',
    NOT_FREE:
      'Tutaj można przenieść rezerwację tylko wtedy, gdy anulowanie jest bezpłatne. Skontaktuj się z organizatorem.',
    PLANNED:
      'Twój wyjazd jest już przygotowywany. W sprawie innego terminu skontaktuj się z organizatorem.',
    bookedFor: 'Obecny termin',
    newDeparture: 'Nowy termin',
    samePrice: 'Ta sama cena',
    severalTimes: 'Wybierz godzinę',
    priceDifference: 'Różnica',
    totalBefore: 'Dotychczasowa suma',
    totalAfter: 'Nowa suma',
    endsFreeCancellation:
      'Ten termin jest zbyt bliski, by można go było bezpłatnie anulować lub ponownie zmienić.',
    moveNow: 'Przenieś rezerwację',
    backToBooking: 'Wróć do rezerwacji',
    bookingMoved: 'Rezerwacja została przeniesiona. Użyj nowego vouchera.',
    movedFrom: ({ date }) => `Termin ${date} został odwołany.`,
    departureCancelled: 'Twój termin został odwołany',
    cancelledFor: 'Powód',
    chooseBy: ({ deadline }) =>
      `Wybierz do ${deadline}. Potem anulujemy rezerwację i zwrócimy całą wpłatę.`,
    chooseDeparture: 'Przenieś na inny termin',
    choiceRule:
      'Cena się nie zmienia. O miejscach decyduje kolejność wyboru, a do nowego terminu stosuje się zwykłe zasady anulowania.',
    nothingOffered: 'W żadnym z proponowanych terminów nie ma teraz miejsca dla Twojej grupy.',
    orRefund: ({ price }) => `Anuluj i odzyskaj ${price}`,
    orCancel: 'Anuluj bezpłatnie',
    refundWay: 'Kwota zapłacona online wróci na kartę. Pozostałe wpłaty zwraca sam organizator.',
    choiceOver: 'Czas na wybór minął. Anulujemy rezerwację i zwracamy całą wpłatę.',

    contact: 'Kontakt',
    subject: 'Temat',
    GENERAL: 'Pytanie',
    RESERVATION: 'Rezerwacja',
    GROUP: 'Grupa',
    COMPLAINT: 'Reklamacja',
    message: 'Wiadomość',
    send: 'Wyślij',
    sent: 'Dziękujemy. Odpowiemy e-mailem.',

    waitingList: 'Lista oczekujących',
    waitingInvite: 'Brak miejsc? Damy Ci znać, gdy się zwolnią.',
    waitingJoin: 'Zapisz się na listę oczekujących',
    waitingHow:
      'Zwolnione miejsca proponujemy e-mailem, po kolei, pierwszej grupie, dla której wystarczą. Trzymamy je 12 godzin, a w ostatnich trzech dniach krócej. Oczekiwanie jest bezpłatne i do niczego nie zobowiązuje.',
    waitingNone: 'Na ten dzień nie ma listy oczekujących.',
    waitingFull: 'brak miejsc',
    waitingMailed:
      'W ciągu 24 godzin otwórz link z naszego e-maila i potwierdź. Dopiero wtedy trafisz na listę. Jeśli nic nie przyjdzie, sprawdź folder ze spamem.',
    waitingConfirm: 'Potwierdź zapis na listę',
    waitingPlace: ({ place }) =>
      `Twój numer na liście: ${place}. Napiszemy, gdy zwolnią się miejsca.`,
    waitingLeave: 'Wypisz się z listy',
    waitingOffer: ({ deadline }) => `Zwolniły się miejsca. Czekają na Ciebie do ${deadline}.`,
    waitingDecline: 'Nie, zaproponuj je następnej osobie',
    waitingBooked: 'Zaproponowane miejsca zostały przez Ciebie zarezerwowane.',
    waitingSeeBooking: 'Zobacz rezerwację',
    waitingLapsed: 'Oferta wygasła i miejsca już na Ciebie nie czekają.',
    waitingDeclined: 'Oferta została odrzucona i nie ma Cię już na liście.',
    waitingLeft: 'Nie ma Cię już na liście.',
    waitingRemoved: 'Organizator usunął Cię z listy.',
    waitingExpired: 'Lista jest zamknięta. Niestety miejsca nie zwolniły się na czas.',
    waitingGone: 'Ten link jest już nieważny.',
    waitingOtherDays: 'Zobacz kalendarz',

    newsletter: 'Newsletter',
    consent: ({ site }) =>
      `Chcę otrzymywać e-mailem nowości i oferty od ${site}. Mogę zrezygnować w każdej chwili.`,
    subscribe: 'Zapisz się',
    lookInMail:
      'Jeśli ten adres nie jest jeszcze zapisany, potwierdź zapis linkiem z naszego e-maila. Wysyłamy go najwyżej raz na dobę, więc po prośbie z ostatnich 24 godzin użyj tamtej wiadomości.',
    cannotMail:
      'Zapisaliśmy Twoją prośbę, ale ta strona nie może teraz wysyłać e-maili, więc link potwierdzający nie został wysłany. Spróbuj ponownie innego dnia.',
    confirm: 'Potwierdź zapis',
    subscribed: 'Zapis został potwierdzony.',
    linkExpired: 'Ten link już nie działa. Zapisz się ponownie.',
    unsubscribe: 'Zrezygnuj',
    unsubscribed: 'Rezygnacja została przyjęta.',

    next_free_departure: ({ departures }) => `Wolne terminy: ${departures}.`,
  },

  refusals: {
    lapsed: 'Czas minął, rezerwacja nie powstała',
    invalid_input: 'Sprawdź zaznaczone pola.',
    invalid: 'Ta wartość wygląda na błędną.',
    required: 'To pole jest wymagane.',
    too_long: ({ maximum }) =>
      plural(maximum, {
        one: `Maksymalnie ${maximum} znak.`,
        few: `Maksymalnie ${maximum} znaki.`,
        many: `Maksymalnie ${maximum} znaków.`,
      }),
    select: 'Wybierz wartość.',
    repeated: 'Ten numer ma już inny gość.',
    not_latin_name: 'Wpisz alfabetem łacińskim, tak jak w paszporcie.',
    invalid_identity_number: 'To nie jest prawidłowy turecki numer identyfikacyjny.',
    invalid_passport: 'Numer paszportu ma od 5 do 30 liter łacińskich i cyfr.',
    departure_gone: 'Ten termin nie jest już dostępny dla Twojej grupy. Oto, co zostało.',
    choice_closed: 'Tego wyboru nie można już dokonać. Oto aktualny stan rezerwacji.',
    ask_the_operator: 'Tego nie można tutaj zmienić. Skontaktuj się z organizatorem.',
    booking_changed:
      'Rezerwacja zmieniła się od otwarcia tej strony. Sprawdź ją i spróbuj ponownie.',
    pick_up_too_soon: 'Godzina odbioru z tego miejsca już minęła.',
    details_closed: 'Do tej rezerwacji dane nie są już potrzebne.',
    too_many_attempts: 'Zbyt wiele prób. Wróć później lub napisz do nas.',
    too_many_seats: 'Aby zarezerwować tyle miejsc, napisz do nas.',
    network_busy:
      'Inne osoby w Twojej sieci właśnie rezerwują ten termin. Spróbuj za kilka minut albo użyj danych komórkowych.',
    too_many_unpaid: ({ most }) =>
      plural(most, {
        one: `Masz już ${most} nieopłaconą rezerwację u tego organizatora.`,
        few: `Masz już ${most} nieopłacone rezerwacje u tego organizatora.`,
        many: `Masz już ${most} nieopłaconych rezerwacji u tego organizatora.`,
      }) + ' Najpierw anuluj jedną z nich albo napisz do nas.',
    too_many_links:
      'Nie możemy wysłać kolejnego linku do tej rezerwacji. Użyj jednego z wysłanych albo zacznij od nowa.',
    waiting_has_room: 'Dla Twojej grupy są miejsca, nie musisz czekać. Zarezerwuj je w kalendarzu.',
    waiting_closed: 'Ta lista nie przyjmuje już zapisów. Wybierz inny dzień.',
    waiting_already:
      'Ten adres już jest na liście albo jego kolej minęła. Stan pokazuje link z naszego wcześniejszego e-maila.',
    waiting_too_many:
      'Jesteś na zbyt wielu listach tego organizatora. Wypisz się z jednej albo napisz do nas.',
    waiting_network:
      'Z Twojej sieci zapisało się zbyt wiele osób. Użyj danych komórkowych albo napisz do nas.',
    waiting_limit: 'Dziś nie przyjmujemy już zapisów. Wróć jutro.',
    subscription_limit: ({ most }) =>
      plural(most, {
        one: `Ta strona przyjmuje dziennie ${most} nową subskrypcję i dzisiejszy limit się wyczerpał.`,
        few: `Ta strona przyjmuje dziennie ${most} nowe subskrypcje i dzisiejszy limit się wyczerpał.`,
        many: `Ta strona przyjmuje dziennie ${most} nowych subskrypcji i dzisiejszy limit się wyczerpał.`,
      }) + ' Wróć jutro.',
    not_on_sale: 'Tego nie można już zarezerwować. Wybierz inny dzień lub wariant.',
    outside_opening_hours: ({ opens, closes }) =>
      `W tym dniu godzina musi mieścić się między ${opens} a ${closes}.`,
    past_cutoff: 'Na tę godzinę jest już za późno na rezerwację. Wybierz późniejszą.',
    sold_out: ({ left, strategy }) => {
      if (strategy === 'PER_BOOKING') return 'Ten termin jest już w pełni zarezerwowany.';
      if (strategy === 'PER_UNIT' && left > 0)
        return 'Dla tak dużej grupy nie ma wystarczającej liczby miejsc.';
      return left > 0
        ? plural(left, {
            one: `Za mało miejsc. Zostało tylko ${left} miejsce.`,
            few: `Za mało miejsc. Zostały tylko ${left} miejsca.`,
            many: `Za mało miejsc. Zostało tylko ${left} miejsc.`,
          })
        : 'Nie ma już wolnych miejsc.';
    },
    needs_adult: 'Dzieciom musi towarzyszyć osoba dorosła.',
    nobody_seated: 'Podaj, kto weźmie udział.',
    party_too_small: ({ minimum }) =>
      plural(minimum, {
        one: `Co najmniej ${minimum} osoba.`,
        few: `Co najmniej ${minimum} osoby.`,
        many: `Co najmniej ${minimum} osób.`,
      }),
    party_too_large: ({ maximum }) =>
      plural(maximum, {
        one: `Najwyżej ${maximum} osoba.`,
        few: `Najwyżej ${maximum} osoby.`,
        many: `Najwyżej ${maximum} osób.`,
      }),
    age_not_allowed: ({ guest }) => `Gość ${guest} nie może wziąć udziału w tym wieku.`,
    below_min_height: ({ guest, minimum }) =>
      `Gość ${guest} musi mieć co najmniej ${minimum} cm wzrostu.`,
    above_max_height: ({ guest, maximum }) =>
      `Gość ${guest} może mieć najwyżej ${maximum} cm wzrostu.`,
    charge_changed: 'Kwota się zmieniła. Sprawdź ją i potwierdź ponownie.',
    balance_changed: 'Kwota się zmieniła. Sprawdź ją i potwierdź ponownie.',
    promo_code_not_valid: 'Tego kodu nie można użyć w tej rezerwacji.',
    promo_code_email:
      'Ten kod promocyjny został już użyty z tym adresem e-mail. Usuń kod, aby kontynuować.',
    promo_code_while_paying:
      'Płatność została już rozpoczęta, więc nie można zmienić kodu promocyjnego. Aby użyć innego, zmień wybór i zacznij od nowa.',
    invalid_card_prefix: 'Wpisz tylko pierwsze 6–8 cyfr.',
    payment_unknown:
      'Bank nie podał jeszcze wyniku. Nie płać ponownie: napiszemy, jeśli płatność się powiodła.',
    gateway_unreachable: 'Bank jest niedostępny i nic nie pobrano. Spróbuj ponownie za chwilę.',
    no_terminal: 'Płatność kartą jest teraz niedostępna.',
    nothing_to_pay: 'Nie ma nic więcej do zapłaty',
    time_changed: 'Godzina rozpoczęcia właśnie się zmieniła. Sprawdź ją i potwierdź ponownie.',
    terms_changed: 'Regulamin właśnie się zmienił. Przeczytaj go i potwierdź ponownie.',
  },

  trip: {
    voucher: 'Voucher',
    show: 'Pokaż ten kod w telefonie lub na wydruku.',
    testPayment: 'Zawiera płatność testową: nie pobrano za nią prawdziwych pieniędzy.',
    reference: 'Numer rezerwacji',
    name: 'Rezerwacja dla',
    package: 'Wariant',
    date: 'Data',
    time: 'Godzina',
    PICK_UP: 'Odbiór',
    MEETING: 'Miejsce zbiórki',
    hotel: 'Hotel',
    flight: 'Lot',
    guests: 'Goście',
    extras: 'Dodatki',
    total: 'Razem',
    paid: 'Zapłacono',
    balance: 'Do zapłaty',
    supplier: 'Organizator',
    whatToBring: 'Co zabrać',
    knowBeforeYouGo: 'Warto wiedzieć',
    cancellation: 'Anulowanie',
    idChecks: (count) =>
      plural(count, {
        one: `${count} osoba ze zniżką dla obywateli musi okazać dokument tożsamości.`,
        few: `${count} osoby ze zniżką dla obywateli muszą okazać dokument tożsamości.`,
        many: `${count} osób ze zniżką dla obywateli musi okazać dokument tożsamości.`,
      }),
    tier: (hours, share) =>
      plural(hours, {
        one: `Co najmniej ${hours} godzinę przed rozpoczęciem: zwrot ${share}`,
        few: `Co najmniej ${hours} godziny przed rozpoczęciem: zwrot ${share}`,
        many: `Co najmniej ${hours} godzin przed rozpoczęciem: zwrot ${share}`,
      }),
    later: 'Później: bez zwrotu',
    never: 'Bez zwrotu',
    countsFrom: (start) => `Terminy te liczy się od godziny rozpoczęcia sprzed zmiany: ${start}.`,
    types: {
      ADULT: 'Dorosły',
      YOUTH: 'Młodzież',
      CHILD: 'Dziecko',
      INFANT: 'Niemowlę',
      SENIOR: 'Senior',
      STUDENT: 'Student',
    },
  },

  guestReviews: {
    title: 'Opinie',
    whose: 'Opinię może wystawić tylko gość z rezerwacją: raz, po dniu wycieczki.',
    aGuest: 'Gość',
    newer: 'Nowsze opinie',
    older: 'Starsze opinie',
    travelled: ({ month }) => `Termin wycieczki: ${month}`,
    answerOf: ({ operator }) => `Odpowiedź organizatora ${operator}`,
    rated: ({ average, count }) =>
      plural(count, {
        one: `Ocena ${average} na 5, ${count} opinia`,
        few: `Ocena ${average} na 5, ${count} opinie`,
        many: `Ocena ${average} na 5, ${count} opinii`,
      }),
    stars: ({ count }) =>
      plural(count, {
        one: `${count} gwiazdka na 5`,
        few: `${count} gwiazdki na 5`,
        many: `${count} gwiazdek na 5`,
      }),
    ask: 'Jak udała się wycieczka?',
    verdicts: ['Bardzo źle', 'Źle', 'Średnio', 'Dobrze', 'Znakomicie'],
    yourRating: 'Twoja ocena',
    yourText: 'Co powinni wiedzieć inni podróżni? (opcjonalnie)',
    yourName: 'Podpis widoczny przy opinii',
    nameHint: ({ operator }) =>
      `Opinia będzie publiczna, z tym podpisem i miesiącem wycieczki. Zostaw podpis pusty, aby wystąpić jako „Gość”. Organizator ${operator} widzi, której rezerwacji dotyczy opinia, i może odpowiedzieć. Opinii nie można później zmienić.`,
    send: 'Opublikuj opinię',
    write: 'Oceń wycieczkę',
    see: 'Zobacz swoją opinię',
    byMail:
      'Aby nikt inny nie mógł ocenić tej wycieczki, link wysyłamy na adres e-mail podany przy rezerwacji.',
    mailAgain: 'Wyślij link ponownie',
    mailed: 'Link jest w drodze.',
    notMailed:
      'Nie możemy wysłać kolejnego e-maila. Poszukaj poprzedniego, także w folderze ze spamem.',
    thanks: 'Dziękujemy. Oto Twoja opinia.',
    hidden: ({ reason }) => `Twoja opinia nie jest widoczna dla innych. Powód: ${reason}`,
    closed: 'Tej wycieczki nie można ocenić albo minął na to czas.',
  },

  party: {
    ADULT: (count) =>
      plural(count, {
        one: `${count} osoba dorosła`,
        few: `${count} osoby dorosłe`,
        many: `${count} osób dorosłych`,
      }),
    YOUTH: (count) =>
      plural(count, {
        one: `${count} nastolatek`,
        few: `${count} nastolatków`,
        many: `${count} nastolatków`,
      }),
    CHILD: (count) =>
      plural(count, {
        one: `${count} dziecko`,
        few: `${count} dzieci`,
        many: `${count} dzieci`,
      }),
    INFANT: (count) =>
      plural(count, {
        one: `${count} niemowlę`,
        few: `${count} niemowlęta`,
        many: `${count} niemowląt`,
      }),
    SENIOR: (count) =>
      plural(count, {
        one: `${count} senior`,
        few: `${count} seniorów`,
        many: `${count} seniorów`,
      }),
    STUDENT: (count) =>
      plural(count, {
        one: `${count} student`,
        few: `${count} studentów`,
        many: `${count} studentów`,
      }),
  },

  causes: {
    WEATHER: 'Zła pogoda',
    TECHNICAL: 'Usterka techniczna',
    TOO_FEW_GUESTS: 'Zbyt mało uczestników',
    OTHER: 'Termin nie może się odbyć',
  },
};
