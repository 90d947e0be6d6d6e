import { namedOr, type DefaultTexts, type Email } from './shape';

function securityNotice(change: string): Email {
  return [
    change,
    `${change}. Jeśli to nie Ty, natychmiast zresetuj hasło lub powiadom administratorów platformy.`,
  ];
}

export const PL: DefaultTexts = {
  greeting: { hello: 'Dzień dobry', beforeName: ', ', end: ',' },
  labels: {
    reference: 'Numer rezerwacji',
    guests: 'Liczba gości',
    contact: 'Rezerwacja dla',
    pickUp: 'Miejsce zbiórki',
    total: 'Razem',
    balance: 'Do zapłaty',
    refund: 'Zwrot',
    reason: 'Powód',
    link: 'Strona rezerwacji',
  },
  choosePassword: 'Ustaw hasło pod tym adresem. Link jest jednorazowy i ważny przez 7 dni.',

  emails: {
    reservation_verify: [
      'Potwierdź rezerwację {{ reference }}',
      'Miejsca czekają na Ciebie do {{ deadline }}. Aby je zarezerwować, otwórz ten link i potwierdź:',
      '{{ link }}',
      'Jeśli to nie Ty, nic nie rób: rezerwacja nie powstanie.',
    ],
    reservation_confirmed: [
      'Rezerwacja {{ reference }} jest potwierdzona',
      'Do zobaczenia! Voucher jest w załączniku: pokaż go w telefonie lub na wydruku.',
    ],
    reservation_requested: [
      'Otrzymaliśmy Twoje zapytanie {{ reference }}',
      'Miejsca są wstępnie zarezerwowane, ale jeszcze niepotwierdzone. Odpowiemy w ciągu 24 godzin.',
    ],
    reservation_payment_link: [
      'Płatność {{ amount }} za rezerwację {{ reference }}',
      'Pozostałą kwotę {{ amount }} możesz zapłacić kartą na tej stronie:',
    ],
    reservation_passengers: [
      'Dane pasażerów: {{ product }}, {{ date }}',
      'Tureckie prawo wymaga, abyśmy przed wyjazdem zgłosili wszystkich pasażerów do Ministerstwa Transportu. Prosimy podać tutaj imię, nazwisko, płeć, obywatelstwo i numer paszportu każdego gościa:',
    ],
    reservation_paid: [
      'Otrzymaliśmy płatność za {{ reference }}',
      'Dziękujemy. Z Twojej karty pobrano {{ amount }}.',
    ],
    reservation_refund_withdrawn: [
      'Zmiana zwrotu za {{ reference }}',
      'Twoja rezerwacja zmieniła się, zanim wysłaliśmy zwrot. Dlatego kwota {{ amount }} została zaliczona na poczet tej zmiany i nie wróci na Twoją kartę.',
    ],
    reservation_refunded: [
      'Zwrot za {{ reference }}',
      'Zwróciliśmy {{ amount }} na Twoją kartę. Bank może zaksięgować zwrot za kilka dni.',
    ],
    reservation_reminder: [
      'Do zobaczenia: {{ product }}, {{ date }}',
      'To już niedługo. Ponownie załączamy voucher z listą rzeczy do zabrania.',
    ],
    reservation_changed: [
      'Rezerwacja {{ reference }} została zmieniona',
      'Poniżej aktualne dane. Załączony voucher zastępuje poprzedni.',
    ],
    reservation_pick_up: [
      'Godzina odbioru: {{ product }}, {{ date }}',
      'Prosimy czekać o tej godzinie i w tym miejscu: {{ pickUp }}. Ta godzina zastępuje podaną wcześniej. Voucher jest w załączniku.',
    ],
    reservation_retimed: [
      'Nowa godzina: {{ product }}, {{ date }}, {{ time }}',
      'Przesunęliśmy początek z {{ formerTime }} na {{ time }}. Cena się nie zmienia. Poniższe dane zastępują podane wcześniej.',
    ],
    reservation_message: ['W sprawie rezerwacji: {{ product }}, {{ date }}', '{{ text }}'],
    reservation_option_moved: [
      'Rezerwacja wstępna {{ reference }} została przeniesiona',
      'Termin został odwołany, dlatego trzymamy miejsca w poniższym terminie, w tej samej cenie. Rezerwacja nie jest jeszcze potwierdzona.',
    ],
    reservation_choice: [
      'Termin {{ date }} został odwołany: wybierz nowy albo zwrot',
      'Niestety ten termin się nie odbędzie. Możesz przenieść rezerwację na późniejszy w tej samej cenie albo ją anulować i odzyskać całą wpłatę.',
      'Prosimy o wybór do {{ deadline }}. Jeśli nie otrzymamy odpowiedzi, anulujemy rezerwację i zwrócimy całą kwotę. O miejscach decyduje kolejność wyboru:',
    ],
    reservation_cancelled: [
      'Rezerwacja {{ reference }} została anulowana',
      'Ta rezerwacja została anulowana, a voucher stracił ważność.',
    ],
    reservation_rejected: [
      'Nie mogliśmy potwierdzić zapytania {{ reference }}',
      'Niestety nie możemy Cię przyjąć w tym terminie. Nie ponosisz żadnych kosztów.',
    ],
    supplier_reservation: [
      'Nowa rezerwacja {{ reference }}: {{ product }}, {{ date }}',
      'Masz nową potwierdzoną rezerwację.',
    ],
    supplier_request: [
      'Zapytanie {{ reference }} czeka na odpowiedź',
      'Potwierdź je lub odrzuć do {{ deadline }}, potem wygaśnie.',
    ],
    supplier_request_lapsing: [
      'Zapytanie {{ reference }} wkrótce wygaśnie',
      'Nikt jeszcze nie odpowiedział. {{ deadline }} zostanie anulowane, a miejsca zwolnione.',
    ],
    supplier_option_lapsing: [
      'Opcja {{ reference }} wkrótce wygaśnie',
      'Potwierdź ją lub przedłuż. W przeciwnym razie {{ deadline }} zostanie anulowana, a miejsca zwolnione.',
    ],
    supplier_change: [
      'Rezerwacja {{ reference }} została zmieniona',
      'Zmienił się termin lub liczba gości.',
    ],
    supplier_cancellation: [
      'Rezerwacja {{ reference }} została anulowana',
      'Miejsca są znów wolne.',
    ],
    filing_due: [
      'U-ETDS: kurs {{ runs }} wymaga uwagi',
      'Zgłoszenie U-ETDS nie zostało ukończone: {{ runs }}. Termin: {{ deadline }}. Szczegóły znajdziesz tutaj:',
    ],
    agent_hand_back: [
      'Zwróć {{ amount }} gościowi z rezerwacji {{ reference }}',
      'Firma {{ organization }} anulowała tę rezerwację lub obniżyła jej cenę. Zwróć gościowi {{ amount }} z pobranej kwoty. Twoje saldo zostało o tyle pomniejszone.',
    ],

    guest_review_request: [
      '{{ product }}: jak było?',
      'Dziękujemy za wspólną wycieczkę. Twoja opinia pomoże innym podróżnym w wyborze. To zajmie minutę, a my nie będziemy pytać ponownie. Możesz ją wystawić do {{ deadline }}:',
    ],
    guest_review_received: [
      'Nowa opinia: {{ product }}, {{ rating }} na 5',
      'Gość wystawił opinię: {{ product }}. Tutaj możesz ją przeczytać i odpowiedzieć:',
    ],
    waiting_confirm: [
      'Potwierdź zapis na listę oczekujących',
      'Aby trafić na listę oczekujących, w ciągu 24 godzin otwórz ten link i potwierdź:',
      '{{ link }}',
      'Ten sam link pokazuje Twój numer na liście i pozwala się z niej wypisać. Jeśli to nie Ty, nic nie rób.',
    ],
    waiting_offer: [
      'Zwolniły się miejsca: {{ product }}, {{ date }}',
      'Przyszła Twoja kolej. Miejsca czekają na Ciebie do {{ deadline }}. Tutaj możesz je zarezerwować albo odstąpić następnej osobie:',
      '{{ link }}',
      'Jeśli nic nie zrobisz, oferta wtedy wygaśnie i nie będzie Cię już na liście.',
    ],
    enquiry_answer: [
      'Odpowiedź od {{ organization }}',
      '{{ answer }}',
      'Twoja wiadomość:\n{{ question }}',
    ],
    subscription_confirm: [
      'Potwierdź subskrypcję {{ organization }}',
      'Aby otrzymywać nasz newsletter, potwierdź w ciągu 7 dni. Jeśli to nie Twoja prośba, nic nie rób.',
    ],
    subscription_welcome: [
      'Subskrypcja {{ organization }} jest aktywna',
      'Dziękujemy. Możesz zrezygnować w każdej chwili:',
    ],

    organization_submitted: [
      namedOr('Otrzymaliśmy zgłoszenie {{ organization }}', 'Otrzymaliśmy Twoje zgłoszenie'),
      'Dziękujemy za zgłoszenie. Sprawdzimy je i odpowiemy do {{ deadline }}.',
      'W tym czasie możesz się zalogować i przygotować wersje robocze produktów:',
    ],
    organization_approved: [
      'Zgłoszenie {{ organization }} zostało zatwierdzone',
      'Zgłoszenie {{ organization }} zostało zatwierdzone. Możesz już publikować i sprzedawać produkty:',
    ],
    organization_rejected: [
      'Zgłoszenie {{ organization }} wymaga poprawek',
      'Nie mogliśmy zatwierdzić zgłoszenia z następującego powodu:',
      '{{ reason }}',
      'Wszystkie dane zostały zachowane. Popraw je i wyślij zgłoszenie ponownie:',
    ],
    organization_banned: [
      'Sprzedaż {{ organization }} została zablokowana',
      'Nowa sprzedaż została wstrzymana z następującego powodu:',
      '{{ reason }}',
      'Potwierdzone rezerwacje pozostają ważne i nadal możesz się logować:',
    ],
    organization_ban_lifted: [
      '{{ organization }} może znów sprzedawać',
      'Blokada sprzedaży {{ organization }} została zniesiona:',
    ],
    organization_change_requested: [
      namedOr(
        'Zgłoszono zmianę danych firmowych lub bankowych {{ organization }}',
        'Zgłoszono zmianę Waszych danych firmowych lub bankowych',
      ),
      'Zacznie obowiązywać po naszej weryfikacji. Jeśli nikt z Was o nią nie prosił, wycofaj ją i natychmiast nas powiadom:',
    ],
    organization_change_approved: [
      'Dane firmowe lub bankowe {{ organization }} zostały zmienione',
      'Zatwierdziliśmy zmianę. Nowe dane już obowiązują:',
    ],
    organization_change_rejected: [
      'Nowe dane firmowe lub bankowe {{ organization }} zostały odrzucone',
      'Nie mogliśmy zatwierdzić zmiany z tego powodu:',
      '{{ reason }}',
      'Dotychczasowe dane nadal obowiązują:',
    ],
    contract_offered: [
      'Umowa dla {{ organization }} czeka na Twoją decyzję',
      'Sprzedaż na platformie wymaga obowiązującej umowy. Przeczytaj warunki, a następnie przyjmij je lub odrzuć:',
    ],
    document_approved: [
      'Dokument zatwierdzony: {{ document }}',
      'Zatwierdziliśmy dokument organizacji {{ organization }}: {{ document }}.',
    ],
    document_rejected: [
      'Dokument odrzucony: {{ document }}',
      'Nie mogliśmy zatwierdzić dokumentu organizacji {{ organization }}: {{ document }}. Powód:',
      '{{ reason }}',
      'Popraw dane lub wymień plik i wyślij dokument ponownie tutaj:',
    ],
    document_corrected: [
      'Dokument poprawiony: {{ document }}',
      'Poprawiliśmy dane zatwierdzonego dokumentu organizacji {{ organization }}: {{ document }}. Jeśli to licencja, od teraz obowiązują poprawione daty. Zmiany zobaczysz tutaj:',
    ],
    document_expiring: [
      '{{ document }} traci ważność {{ date }}',
      'Dokument {{ document }} organizacji {{ organization }} jest ważny do {{ date }} włącznie. Po wygaśnięciu licencji produkty, które jej wymagają, są wycofywane ze sprzedaży.',
      'Prześlij nowy dokument wcześniej, bo liczy się dopiero po naszym zatwierdzeniu:',
    ],
    document_expired: [
      'Dokument {{ document }} stracił ważność',
      'Dokument {{ document }} organizacji {{ organization }} był ważny do {{ date }}. Jeśli to licencja, produkty, które jej wymagają, wycofano ze sprzedaży. Żadna rezerwacja nie została anulowana.',
      'Prześlij nowy dokument tutaj:',
    ],

    staff_invitation: [
      namedOr(
        'Zaproszenie do zespołu {{ organization }} w Kervan',
        'Zaproszenie do zespołu w Kervan',
      ),
      namedOr(
        '{{ inviter }} zaprasza Cię do zespołu {{ organization }}.',
        'Dostawca zaprasza Cię do swojego zespołu. Jeśli się tego nie spodziewasz, zignoruj tę wiadomość.',
      ),
    ],
    agent_invitation: [
      'Zaproszenie do sprzedaży wycieczek {{ organization }} w Kervan',
      '{{ inviter }} zaprasza Cię do rezerwowania wycieczek {{ organization }} w imieniu {{ agent }}.',
      'Przyjmij zaproszenie pod tym adresem, zakładając nowe konto lub używając tego, które masz dla innego dostawcy. Link działa raz, przez 7 dni.',
    ],
    admin_invitation: [
      'Zaproszenie do administrowania Kervan',
      '{{ inviter }} nadaje Ci uprawnienia administratora.',
    ],
    password_reset: [
      'Zresetuj hasło do Kervan',
      'Ustaw nowe hasło pod tym adresem. Link jest jednorazowy i ważny przez godzinę.',
      '{{ link }}',
      'Jeśli to nie Twoja prośba, zignoruj tę wiadomość: hasło się nie zmieni.',
    ],
    password_reset_invited: [
      'Twoje konto Kervan nie jest jeszcze gotowe',
      'Dla tego adresu poproszono o zresetowanie hasła. Masz zaproszenie do Kervan, ale hasło nie zostało jeszcze wybrane, więc nie ma czego resetować.',
      'Wybierz hasło, korzystając z linku w zaproszeniu. Jeśli link zaginął lub już nie działa, poproś osobę zapraszającą o nowe zaproszenie.',
      'Jeśli to nie Twoja prośba, zignoruj tę wiadomość.',
    ],
    password_reset_deactivated: [
      'Twoje konto Kervan jest wyłączone',
      'Dla tego adresu poproszono o zresetowanie hasła. Konto jest wyłączone, więc nie można zresetować hasła. Menedżer Twojej organizacji może je ponownie włączyć.',
      'Jeśli to nie Twoja prośba, zignoruj tę wiadomość.',
    ],
    email_code: [
      'Potwierdź adres e-mail',
      'Wpisz ten kod w ustawieniach konta Kervan. Jest ważny przez godzinę.',
    ],
    password_changed: securityNotice('Twoje hasło do Kervan zostało zmienione'),
    email_changed: securityNotice('Twój adres e-mail w Kervan został zmieniony'),
    two_step_on: securityNotice('Włączono logowanie dwuetapowe'),
    two_step_off: securityNotice('Wyłączono logowanie dwuetapowe'),
  },

  sms: {
    reservation_confirmed: 'Rezerwacja {{ reference }} potwierdzona:',
    reservation_requested: 'Zapytanie {{ reference }} czeka na potwierdzenie:',
    reservation_payment_link: 'Zapłać {{ amount }} za rezerwację {{ reference }}: {{ link }}',
    reservation_reminder: 'Przypomnienie, {{ reference }}:',
    reservation_changed: 'Rezerwacja {{ reference }} zmieniona:',
    reservation_pick_up: 'Odbiór, {{ reference }}: {{ pickUp }}.',
    reservation_retimed: 'Rezerwacja {{ reference }} przesunięta z {{ formerTime }}:',
    reservation_message: 'Rezerwacja {{ reference }}: {{ text }}',
    reservation_option_moved: 'Rezerwacja wstępna {{ reference }} przeniesiona:',
    reservation_choice:
      '{{ reference }}: termin {{ date }} odwołany. Wybierz nowy termin lub zwrot do {{ deadline }}:',
    reservation_cancelled: 'Rezerwacja {{ reference }} anulowana:',
    reservation_rejected: 'Nie możemy potwierdzić {{ reference }}:',
    supplier_request_lapsing: 'Kervan: odpowiedz na {{ reference }} do {{ deadline }}.',
    reservation_passengers: 'Do transferu ({{ reference }}) prawo wymaga danych paszportowych:',
    filing_due:
      'Kervan: zgłoszenie U-ETDS nie zostało ukończone: {{ runs }}. Termin: {{ deadline }}.',
    document_expiring: 'Kervan: {{ document }} wygasa {{ date }}. Prześlij nowy dokument.',
    document_expired: 'Kervan: {{ document }} stracił ważność. Prześlij nowy dokument.',
  },
};
