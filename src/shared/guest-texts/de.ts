import type { GuestTexts } from './en';
import { pluralIn } from './plural';

const plural = pluralIn('DE');

export const DE: GuestTexts = {
  site: {
    ownName: 'Deutsch',
    headline: 'Touren, Aktivitäten und Transfers',
    preview: 'Vorschau. Hier kann nichts gebucht oder gesendet werden.',
    license: ({ number }) => `Lizenznummer ${number}`,
    home: 'Startseite',
    notFound: 'Diese Seite gibt es nicht',
    failed: 'Das hat nicht geklappt. Bitte versuchen Sie es gleich noch einmal.',

    search: 'Suchen',
    searchHint: 'Wohin oder was?',
    destination: 'Reiseziel',
    destinations: 'Reiseziele',
    category: 'Kategorie',
    events: 'Veranstaltungen',
    all: 'Alle',
    offers: 'Erlebnisse',
    seeAll: 'Alle ansehen',
    sort: 'Sortierung',
    newest: 'Neueste zuerst',
    cheapest: 'Günstigste zuerst',
    results: ({ count }) => `${count} Treffer`,
    nothing: 'Dafür gibt es zurzeit kein Angebot.',
    previous: 'Zurück',
    goOn: 'Weiter',
    next: 'Weiter',
    from: ({ price }) => `Ab ${price}`,
    perGroup: 'pro Gruppe',
    perPerson: 'pro Person',
    chargedAs: ({ price }) => `Zu zahlen: ${price}`,
    feeIncluded: 'Die Preise enthalten die Servicegebühr.',
    pickCurrency: 'Währung',
    categories: 'Kategorien',
    filters: 'Filtern und sortieren',
    priceFrom: ({ currency }) => `Ab (${currency})`,
    priceUpTo: ({ currency }) => `Bis (${currency})`,
    notCompared: ({ currencies }) =>
      `Mangels Wechselkurs fehlen in dieser Preisspanne Angebote in ${currencies}.`,
    recommended: 'Empfohlen',
    howRanked: 'So entsteht diese Reihenfolge',
    ranking: ({ bookings, rating, completeness, days }) =>
      `Buchungen der letzten ${days} Tage zählen zu ${bookings}, Bewertungen der Gäste zu ${rating} und die Vollständigkeit der Beschreibung zu ${completeness}. Eine bessere Platzierung kann niemand kaufen.`,
    freeCancellation: 'Kostenlose Stornierung',
    freeUntilStart: 'Volle Erstattung bei Stornierung bis zum Beginn.',
    confirmation: 'Bestätigung',
    atOnce: 'Kein Warten auf die Zusage des Veranstalters.',
    closePictures: 'Schließen',
    seeDates: 'Tag wählen',
    calendarPrices: ({ currency }) => `Niedrigster Preis des Tages, in ${currency}`,
    calendarConverted: ({ currency, charged }) =>
      `Niedrigster Preis des Tages, ungefähr in ${currency}. Sie zahlen in ${charged}.`,
    soldOutNow: 'Ausgebucht',
    fullDay: 'Voll',
    daySoldOut: 'Dieser Tag ist ausgebucht.',
    recount: 'Summe aktualisieren',
    directions: 'Route planen',
    centreOf: ({ name }) => `Zentrum von ${name}`,
    fromCentre: ({ name, distance }) => `${distance} vom Zentrum von ${name}`,
    north: 'N',
    showStreets: 'Straßen anzeigen',
    hideStreets: 'Straßen ausblenden',
    streetsFrom: ({ host }) => `Ihr Browser lädt sie dann von ${host}.`,
    freeUntil: ({ count }) => `Volle Erstattung bei Stornierung bis ${count} Std. vor Beginn.`,

    onMap: 'Auf der Karte zeigen',
    pictures: 'Bilder',
    video: 'Video ansehen',
    highlights: 'Höhepunkte',
    about: 'Beschreibung',
    inclusions: 'Inbegriffen',
    exclusions: 'Nicht inbegriffen',
    notAllowed: 'Nicht erlaubt',
    additionalInformation: 'Weitere Hinweise',
    itinerary: 'Ablauf',
    passBy: 'im Vorbeifahren',
    optional: 'optional',
    INCLUDED: 'Eintritt inbegriffen',
    NOT_INCLUDED: 'Eintritt nicht inbegriffen',
    duration: 'Dauer',
    guideLanguages: 'Sprachen',
    citizens: ({ share, country }) =>
      `${share} Rabatt für Staatsangehörige von: ${country}. Der Ausweis wird geprüft.`,

    book: 'Buchen',
    chooseDay: 'Wählen Sie einen Tag.',
    noDays: 'In diesem Monat ist nichts frei.',
    left: ({ count }) => `nur noch ${count} frei`,
    timeIfKnown: 'Uhrzeit, falls bekannt',
    localTime: 'Geben Sie die Ortszeit an, zu der Sie starten möchten.',
    forEveryone: 'für alle Gäste',
    payLater: 'Jetzt reservieren und vor Ort beim Veranstalter zahlen.',
    onRequest: 'Der Veranstalter bestätigt innerhalb von 24 Stunden.',
    noOnlinePayment:
      'Dieses Angebot wird im Voraus bezahlt, und diese Seite nimmt keine Karten an. Schreiben Sie uns, um zu buchen.',

    dueOnTheDay: ({ price }) => `Sie zahlen ${price} vor Ort beim Veranstalter.`,
    payNow: 'Sie zahlen bei der Buchung mit Karte.',
    toPayment: ({ price }) => `Weiter zur Zahlung: ${price}`,
    payment: 'Zahlung',
    howToPay: 'Wie möchten Sie zahlen?',
    single: 'in einer Zahlung',
    instalments: ({ count }) =>
      plural(count, {
        one: `in ${count} Rate`,
        other: `in ${count} Raten`,
      }),
    surcharge: ({ amount }) => `(mit ${amount} Aufschlag der Bank)`,
    cardDigits: 'Für Raten: die ersten 6 bis 8 Ziffern einer türkischen Karte',
    showInstalments: 'Raten anzeigen',
    noInstalments: 'Mit dieser Karte sind keine Raten möglich.',
    chooseLira: 'Wählen Sie mit der Karte einer türkischen Bank bitte Türkische Lira.',
    noLira:
      'Karten türkischer Banken zahlen nur in Lira, und das ist hierfür zurzeit nicht möglich. Bitte verwenden Sie eine Karte aus einem anderen Land.',
    payByCard: 'Jetzt mit Karte bezahlen',
    bankPage: 'Ihre Karte geben Sie auf der Seite der Bank ein.',
    testMode: 'Testzahlung: Es wird kein echtes Geld abgebucht.',
    declined:
      'Die Zahlung ist nicht erfolgt. Versuchen Sie es mit dieser oder einer anderen Karte erneut.',
    paidThanks: 'Vielen Dank, Ihre Zahlung ist eingegangen',
    onCard: 'Von der Karte abgebucht',
    backOnCard: 'Auf die Karte erstattet',
    dueToCard: 'Wird auf die Karte erstattet',
    changeDetails: 'Angaben ändern',
    askAgain: 'Erneut bei der Bank nachfragen',
    refunded: 'Erstattet',

    checkout: 'Buchung abschließen',
    held: 'Wir halten Ihre Plätze noch',
    minutes: 'Minuten',
    yourDetails: 'Ihre Angaben',
    name: 'Vor- und Nachname',
    email: 'E-Mail',
    phone: 'Telefon mit Ländervorwahl',
    note: 'Nachricht an den Veranstalter',
    where: 'Abholung oder Treffpunkt',
    fromHotel: 'Von meinem Hotel, siehe unten',
    birthDate: 'Geburtsdatum',
    passengers: 'Fahrgastdaten',
    passengersInvite:
      'Bitte geben Sie die Fahrgastdaten an, die für Ihren Transfer gesetzlich vorgeschrieben sind',
    passengersWhy: ({ operator, days }) =>
      `Nach türkischem Recht muss ${operator} vor der Abfahrt alle Fahrgäste dem Verkehrsministerium melden. Schreiben Sie die Namen wie im Pass, in lateinischen Buchstaben. Ihre Angaben werden nur dafür verwendet und ${days} Tage nach Ihrer Fahrt gelöscht.`,
    passengersSaved: 'Gespeichert. Für einige Gäste fehlen noch Angaben.',
    passengersComplete:
      'Vielen Dank, wir haben alle nötigen Angaben. Sie können sie hier weiterhin korrigieren.',
    passengersClosed: 'Für diese Buchung werden keine Angaben mehr benötigt.',
    passenger: ({ number }) => `Gast ${number}`,
    firstName: 'Vorname',
    lastName: 'Nachname',
    sex: 'Geschlecht',
    FEMALE: 'Weiblich',
    MALE: 'Männlich',
    passportNumber: 'Passnummer (türkische Staatsangehörige: Identitätsnummer)',
    numberKept: ({ end }) =>
      `Die gespeicherte Nummer endet auf ${end}. Lassen Sie das Feld leer, um sie zu behalten. Wenn Sie den Namen oder die Staatsangehörigkeit ändern, geben Sie sie erneut ein.`,
    savePassengers: 'Speichern',
    nationality: 'Staatsangehörigkeit',
    passport: 'Pass- oder Ausweisnummer',
    height: 'Größe (cm)',
    weight: 'Gewicht (kg)',
    accept:
      'Ich akzeptiere die Geschäfts- und Stornobedingungen und habe die Datenschutzhinweise gelesen.',
    bookFor: ({ price }) => `Zahlungspflichtig buchen: ${price} vor Ort`,
    release: 'Auswahl ändern',
    discount: 'Staatsbürgerrabatt',
    promoCode: 'Aktionscode',
    promoAsk: 'Haben Sie einen Aktionscode?',
    promoApply: 'Einlösen',
    promoNotThatDay:
      'Ihr Aktionscode gilt an diesem Tag nicht und ist im neuen Gesamtpreis nicht enthalten.',
    promoRemove: 'Code entfernen',
    adjustment: 'Anpassung',
    fee: 'Servicegebühr',
    charge: 'Stornogebühr',
    refund: 'Wird erstattet',

    linkFollows:
      'Wir senden Ihnen einen Link per E-Mail. Die Buchung gilt, sobald Sie dort bestätigen.',
    checkMail: 'Noch ein Schritt: Sehen Sie in Ihr Postfach',
    linkSent: ({ email }) =>
      `Wir haben einen Link an ${email} gesendet. Öffnen Sie ihn und bestätigen Sie, sonst wird nichts gebucht.`,
    demoLink: 'Dies ist die Demo, deshalb steht der Link hier.',
    openLink: 'Link aus der E-Mail öffnen',
    noMail: 'Keine E-Mail erhalten?',
    sentAgain: 'Wir haben den Link erneut gesendet.',
    noMailHint: 'Sehen Sie im Spam-Ordner nach oder korrigieren Sie hier die Adresse.',
    sendAgain: 'Link erneut senden',
    confirmBooking: 'Bestätigen Sie Ihre Buchung',
    linkReplaced: 'Dieser Link gilt nicht mehr',
    useNewestLink:
      'Die E-Mail-Adresse der Buchung wurde geändert. Wenn es Ihre Buchung ist, nutzen Sie den Link an die neue Adresse.',

    CONFIRMED: 'Ihre Buchung ist bestätigt',
    PENDING_CONFIRMATION: 'Ihre Anfrage liegt beim Veranstalter',
    REJECTED: 'Der Veranstalter konnte Ihre Anfrage nicht bestätigen',
    CANCELLED: 'Diese Buchung ist storniert',
    replaced: 'Ihre neuere Auswahl hat diese ersetzt',
    keepAddress:
      'Bewahren Sie die Adresse dieser Seite auf: Hier sehen Sie stets den Stand Ihrer Buchung. Wer die Adresse hat, kann sie öffnen.',
    keepLink:
      'Diese Seite ist auch in unserer E-Mail verlinkt. Wer die Adresse hat, kann sie öffnen.',
    download: 'Voucher herunterladen',
    again: 'Erneut buchen',
    cancel: 'Buchung stornieren',
    cancelNow: 'Ja, stornieren',

    payBalance: ({ price }) => `${price} jetzt mit Karte zahlen`,
    manageBooking: 'Buchung verwalten',
    stillNeeded: 'Fehlt noch',
    guestDetails: 'Namen und Angaben',
    passportKept:
      'Eine Nummer liegt vor. Lassen Sie das Feld leer, um sie zu behalten. Wenn Sie den Namen ändern, geben Sie sie erneut ein.',
    answersOnce:
      'Namen lassen sich später korrigieren. Bitte prüfen Sie die übrigen Angaben vor dem Speichern.',
    detailsCost: ({ price }) =>
      `Mit diesen Angaben beträgt die Summe ${price}. Noch ist nichts gespeichert: Speichern Sie erneut, um zuzustimmen.`,
    saveDetails: 'Angaben speichern',
    savePickUp: 'Abholung speichern',
    roomNumber: 'Zimmernummer',
    changesSaved: 'Gespeichert. Der Veranstalter kann es sehen.',
    pickUpPlanned:
      'Die Abholungen werden bereits geplant. Für eine Änderung wenden Sie sich bitte an den Veranstalter.',
    changeDate: 'Datum oder Uhrzeit ändern',
    moveRule:
      'Sie können umbuchen, solange Sie kostenlos stornieren könnten. Für den neuen Termin gilt der aktuelle Preis; einen Unterschied sehen Sie vorher.',
    seeDepartures: 'Andere Termine ansehen',
    THROUGH_SELLER:
      'Zum Umbuchen oder Stornieren wenden Sie sich bitte an die Stelle, bei der Sie gebucht haben.',
    NEEDS_CONFIRMATION:
      'Den Termin dieser Buchung bestätigt der Veranstalter selbst. Für einen anderen wenden Sie sich bitte an ihn.',
    AGREED_PRICE:
      'Ihr Preis wurde mit dem Veranstalter vereinbart. Für einen anderen Termin wenden Sie sich bitte an ihn.',
    NOT_FREE:
      'Hier lässt sich nur umbuchen, solange die Stornierung kostenlos ist. Bitte wenden Sie sich an den Veranstalter.',
    PLANNED:
      'Ihr Ausflug wird bereits vorbereitet. Für einen anderen Termin wenden Sie sich bitte an den Veranstalter.',
    bookedFor: 'Bisher gebucht',
    newDeparture: 'Neuer Termin',
    samePrice: 'Gleicher Preis',
    severalTimes: 'Uhrzeit wählen',
    priceDifference: 'Unterschied',
    totalBefore: 'Bisherige Summe',
    totalAfter: 'Neue Summe',
    endsFreeCancellation:
      'Dieser Termin ist so nah, dass er sich weder kostenlos stornieren noch erneut umbuchen lässt.',
    moveNow: 'Jetzt umbuchen',
    backToBooking: 'Zurück zur Buchung',
    bookingMoved: 'Ihre Buchung wurde umgebucht. Bitte verwenden Sie den neuen Voucher.',
    movedFrom: ({ date }) => `Der Termin am ${date} fällt aus.`,
    departureCancelled: 'Ihr Termin fällt aus',
    cancelledFor: 'Grund',
    chooseBy: ({ deadline }) =>
      `Bitte wählen Sie bis ${deadline}. Danach stornieren wir Ihre Buchung und erstatten alles, was Sie bezahlt haben.`,
    chooseDeparture: 'Auf einen anderen Termin umbuchen',
    choiceRule:
      'Ihr Preis bleibt gleich. Die Plätze gehen an diejenigen, die zuerst wählen; für den neuen Termin gelten dann die üblichen Stornobedingungen.',
    nothingOffered: 'Bei keinem der angebotenen Termine ist derzeit Platz für Ihre Gruppe.',
    orRefund: ({ price }) => `Stornieren und ${price} zurückerhalten`,
    orCancel: 'Kostenlos stornieren',
    refundWay:
      'Was Sie online bezahlt haben, geht auf Ihre Karte zurück. Alles andere erstattet der Veranstalter selbst.',
    choiceOver:
      'Die Frist ist abgelaufen. Wir stornieren Ihre Buchung und erstatten alles, was Sie bezahlt haben.',

    contact: 'Kontakt',
    subject: 'Anliegen',
    GENERAL: 'Eine Frage',
    RESERVATION: 'Eine Buchung',
    GROUP: 'Eine Gruppe',
    COMPLAINT: 'Eine Beschwerde',
    message: 'Nachricht',
    send: 'Senden',
    sent: 'Vielen Dank. Wir antworten per E-Mail.',

    waitingList: 'Warteliste',
    waitingInvite: 'Kein Platz mehr? Wir melden uns, wenn etwas frei wird.',
    waitingJoin: 'Auf die Warteliste setzen',
    waitingHow:
      'Frei werdende Plätze bieten wir der Reihe nach per E-Mail der ersten Gruppe an, für die sie reichen. Wir halten sie 12 Stunden, in den letzten drei Tagen kürzer. Das Warten ist kostenlos und unverbindlich.',
    waitingNone: 'Für diesen Tag gibt es keine Warteliste.',
    waitingFull: 'ausgebucht',
    waitingMailed:
      'Öffnen Sie innerhalb von 24 Stunden den Link in unserer E-Mail und bestätigen Sie. Erst dann stehen Sie auf der Liste. Falls nichts ankommt, sehen Sie im Spam-Ordner nach.',
    waitingConfirm: 'Meinen Platz auf der Liste bestätigen',
    waitingPlace: ({ place }) =>
      `Sie stehen auf Platz ${place} der Liste. Wir schreiben Ihnen, wenn Plätze frei werden.`,
    waitingLeave: 'Von der Liste streichen',
    waitingOffer: ({ deadline }) =>
      `Es sind Plätze frei geworden. Wir halten sie bis ${deadline} für Sie.`,
    waitingDecline: 'Nein, den Nächsten anbieten',
    waitingBooked: 'Sie haben die angebotenen Plätze gebucht.',
    waitingSeeBooking: 'Zur Buchung',
    waitingLapsed: 'Das Angebot ist beendet, und die Plätze werden nicht mehr für Sie gehalten.',
    waitingDeclined: 'Sie haben das Angebot abgelehnt und stehen nicht mehr auf der Liste.',
    waitingLeft: 'Sie stehen nicht mehr auf der Liste.',
    waitingRemoved: 'Der Veranstalter hat Sie von der Liste genommen.',
    waitingExpired: 'Die Liste ist geschlossen. Leider wurden nicht rechtzeitig Plätze frei.',
    waitingGone: 'Dieser Link ist nicht mehr gültig.',
    waitingOtherDays: 'Zum Kalender',

    newsletter: 'Newsletter',
    consent: ({ site }) =>
      `Ich möchte Neuigkeiten und Angebote von ${site} per E-Mail erhalten und kann mich jederzeit abmelden.`,
    subscribe: 'Abonnieren',
    lookInMail:
      'Falls diese Adresse noch nicht angemeldet ist, bestätigen Sie bitte über den Link in unserer E-Mail. Wir senden sie höchstens einmal am Tag. Wenn Sie sie in den letzten 24 Stunden angefordert haben, nutzen Sie diese E-Mail.',
    cannotMail:
      'Wir haben Ihre Anfrage notiert. Diese Website kann zurzeit aber keine E-Mails senden, daher wurde kein Bestätigungslink verschickt. Bitte versuchen Sie es an einem anderen Tag erneut.',
    confirm: 'Anmeldung bestätigen',
    subscribed: 'Sie sind angemeldet.',
    linkExpired: 'Dieser Link gilt nicht mehr. Bitte melden Sie sich neu an.',
    unsubscribe: 'Abmelden',
    unsubscribed: 'Sie sind abgemeldet.',

    next_free_departure: ({ departures }) => `Noch frei: ${departures}.`,
  },

  refusals: {
    lapsed: 'Die Zeit ist abgelaufen, es wurde nichts gebucht',
    invalid_input: 'Bitte prüfen Sie die markierten Felder.',
    invalid: 'Diese Angabe stimmt so nicht.',
    required: 'Diese Angabe fehlt.',
    too_long: ({ maximum }) => `Höchstens ${maximum} Zeichen.`,
    select: 'Bitte wählen Sie aus.',
    repeated: 'Diese Nummer hat bereits ein anderer Gast.',
    not_latin_name: 'Bitte wie im Pass in lateinischen Buchstaben schreiben.',
    invalid_identity_number: 'Das ist keine gültige türkische Identitätsnummer.',
    invalid_passport: 'Eine Passnummer hat 5 bis 30 lateinische Buchstaben und Ziffern.',
    departure_gone:
      'Dieser Termin ist für Ihre Gruppe nicht mehr verfügbar. Hier sehen Sie, was noch frei ist.',
    choice_closed: 'Diese Wahl ist nicht mehr möglich. Hier sehen Sie den Stand Ihrer Buchung.',
    ask_the_operator:
      'Das lässt sich hier nicht ändern. Bitte wenden Sie sich an den Veranstalter.',
    booking_changed:
      'Ihre Buchung wurde geändert, seit diese Seite geöffnet wurde. Bitte prüfen Sie sie und versuchen Sie es erneut.',
    pick_up_too_soon: 'Die Abholzeit an diesem Ort ist vorbei.',
    details_closed: 'Für diese Buchung werden keine Angaben mehr benötigt.',
    too_many_attempts:
      'Das waren zu viele Versuche. Kommen Sie später wieder oder schreiben Sie uns.',
    too_many_seats: 'Für so viele Plätze schreiben Sie uns bitte.',
    network_busy:
      'In Ihrem Netzwerk buchen gerade andere diesen Termin. Versuchen Sie es in einigen Minuten erneut oder nutzen Sie mobile Daten.',
    too_many_unpaid: ({ most }) =>
      plural(most, {
        one: `Sie haben bei diesem Veranstalter schon ${most} anstehende Buchung, die noch nicht bezahlt ist.`,
        other: `Sie haben bei diesem Veranstalter schon ${most} anstehende Buchungen, die noch nicht bezahlt sind.`,
      }) + ' Bitte stornieren Sie zuerst eine oder schreiben Sie uns.',
    too_many_links:
      'Für diese Buchung können wir keinen weiteren Link senden. Nutzen Sie einen der gesendeten oder beginnen Sie neu.',
    waiting_has_room:
      'Für Ihre Gruppe ist Platz, Sie müssen nicht warten. Bitte buchen Sie im Kalender.',
    waiting_closed:
      'Diese Warteliste nimmt niemanden mehr auf. Bitte wählen Sie einen anderen Tag.',
    waiting_already:
      'Diese Adresse steht schon auf der Liste oder war bereits an der Reihe. Den Stand zeigt der Link in unserer früheren E-Mail.',
    waiting_too_many:
      'Sie stehen auf zu vielen Listen dieses Veranstalters. Bitte verlassen Sie zuerst eine, oder schreiben Sie uns.',
    waiting_network:
      'Aus Ihrem Netzwerk haben sich zu viele eingetragen. Bitte nutzen Sie mobile Daten, oder schreiben Sie uns.',
    waiting_limit: 'Heute kann sich niemand mehr eintragen. Bitte kommen Sie morgen wieder.',
    subscription_limit: ({ most }) =>
      plural(most, {
        one: `Diese Website nimmt pro Tag ${most} neues Abonnement an, und für heute sind alle vergeben.`,
        other: `Diese Website nimmt pro Tag ${most} neue Abonnements an, und für heute sind alle vergeben.`,
      }) + ' Bitte kommen Sie morgen wieder.',
    not_on_sale:
      'Das ist nicht mehr buchbar. Bitte wählen Sie einen anderen Tag oder eine andere Option.',
    outside_opening_hours: ({ opens, closes }) =>
      `An diesem Tag muss die Uhrzeit zwischen ${opens} und ${closes} liegen.`,
    past_cutoff: 'Für diese Uhrzeit ist keine Buchung mehr möglich. Bitte wählen Sie eine spätere.',
    sold_out: ({ left, strategy }) => {
      if (strategy === 'PER_BOOKING') return 'Dieser Termin ist ausgebucht.';
      if (strategy === 'PER_UNIT' && left > 0)
        return 'Für eine Gruppe dieser Größe ist nicht genug Platz.';
      return left > 0
        ? plural(left, {
            one: `Es ist nicht genug Platz. Nur noch ${left} Platz ist frei.`,
            other: `Es ist nicht genug Platz. Nur noch ${left} Plätze sind frei.`,
          })
        : 'Es sind keine Plätze mehr frei.';
    },
    needs_adult: 'Kinder müssen von einem Erwachsenen begleitet werden.',
    nobody_seated: 'Bitte geben Sie an, wer mitkommt.',
    party_too_small: ({ minimum }) =>
      plural(minimum, {
        one: `Mindestens ${minimum} Person.`,
        other: `Mindestens ${minimum} Personen.`,
      }),
    party_too_large: ({ maximum }) =>
      plural(maximum, {
        one: `Höchstens ${maximum} Person.`,
        other: `Höchstens ${maximum} Personen.`,
      }),
    age_not_allowed: ({ guest }) => `Gast ${guest} kann in diesem Alter nicht teilnehmen.`,
    below_min_height: ({ guest, minimum }) =>
      `Gast ${guest} muss mindestens ${minimum} cm groß sein.`,
    above_max_height: ({ guest, maximum }) =>
      `Gast ${guest} darf höchstens ${maximum} cm groß sein.`,
    charge_changed: 'Der Betrag hat sich geändert. Bitte prüfen Sie ihn und bestätigen Sie erneut.',
    balance_changed:
      'Der Betrag hat sich geändert. Bitte prüfen Sie ihn und bestätigen Sie erneut.',
    promo_code_not_valid: 'Dieser Code kann für diese Buchung nicht verwendet werden.',
    promo_code_email:
      'Dieser Aktionscode wurde mit dieser E-Mail-Adresse bereits eingelöst. Entfernen Sie den Code, um fortzufahren.',
    promo_code_while_paying:
      'Eine Zahlung wurde bereits begonnen, daher lässt sich der Aktionscode nicht mehr ändern. Ändern Sie Ihre Auswahl und beginnen Sie neu, um einen anderen zu verwenden.',
    invalid_card_prefix: 'Geben Sie nur die ersten 6 bis 8 Ziffern ein.',
    payment_unknown:
      'Die Bank hat das Ergebnis noch nicht gemeldet. Bitte zahlen Sie nicht erneut: Wenn es geklappt hat, schreiben wir Ihnen.',
    gateway_unreachable:
      'Die Bank ist nicht erreichbar, es wurde nichts abgebucht. Bitte versuchen Sie es gleich noch einmal.',
    no_terminal: 'Dafür ist zurzeit keine Kartenzahlung möglich.',
    nothing_to_pay: 'Es ist nichts mehr zu zahlen',
    time_changed:
      'Die Uhrzeit wurde gerade geändert. Bitte prüfen Sie sie und bestätigen Sie erneut.',
    terms_changed:
      'Die Bedingungen wurden gerade geändert. Bitte lesen Sie sie und bestätigen Sie erneut.',
  },

  trip: {
    voucher: 'Voucher',
    show: 'Zeigen Sie diesen Code auf dem Handy oder ausgedruckt vor.',
    testPayment: 'Enthält eine Testzahlung: Dafür wurde kein echtes Geld abgebucht.',
    reference: 'Buchungsnummer',
    name: 'Gebucht für',
    package: 'Option',
    date: 'Datum',
    time: 'Uhrzeit',
    PICK_UP: 'Abholung',
    MEETING: 'Treffpunkt',
    hotel: 'Hotel',
    flight: 'Flug',
    guests: 'Gäste',
    extras: 'Extras',
    total: 'Gesamt',
    paid: 'Bezahlt',
    balance: 'Noch zu zahlen',
    supplier: 'Veranstalter',
    whatToBring: 'Bitte mitbringen',
    knowBeforeYouGo: 'Gut zu wissen',
    cancellation: 'Stornierung',
    idChecks: (count) =>
      plural(count, {
        one: `${count} Gast mit Staatsbürgerrabatt muss seinen Ausweis vorzeigen.`,
        other: `${count} Gäste mit Staatsbürgerrabatt müssen ihren Ausweis vorzeigen.`,
      }),
    tier: (hours, share) =>
      plural(hours, {
        one: `Bis ${hours} Stunde vor Beginn: ${share} Erstattung`,
        other: `Bis ${hours} Stunden vor Beginn: ${share} Erstattung`,
      }),
    later: 'Danach: keine Erstattung',
    never: 'Keine Erstattung',
    countsFrom: (start) => `Diese Fristen gelten ab dem Beginn vor der Verlegung: ${start}.`,
    types: {
      ADULT: 'Erwachsene',
      YOUTH: 'Jugendliche',
      CHILD: 'Kind',
      INFANT: 'Kleinkind',
      SENIOR: 'Senioren',
      STUDENT: 'Studierende',
    },
  },

  guestReviews: {
    title: 'Bewertungen',
    whose: 'Bewerten kann nur, wer gebucht hat: einmal und erst nach dem Reisetag.',
    aGuest: 'Ein Gast',
    newer: 'Neuere Bewertungen',
    older: 'Ältere Bewertungen',
    travelled: ({ month }) => `Gereist im ${month}`,
    answerOf: ({ operator }) => `Antwort von ${operator}`,
    rated: ({ average, count }) =>
      plural(count, {
        one: `${average} von 5, aus ${count} Bewertung`,
        other: `${average} von 5, aus ${count} Bewertungen`,
      }),
    stars: ({ count }) => `${count} von 5 Sternen`,
    ask: 'Wie war Ihr Ausflug?',
    verdicts: ['Sehr schlecht', 'Schlecht', 'Mittelmäßig', 'Gut', 'Ausgezeichnet'],
    yourRating: 'Ihre Bewertung',
    yourText: 'Was sollten andere Reisende wissen? (freiwillig)',
    yourName: 'Name, der bei Ihrer Bewertung steht',
    nameHint: ({ operator }) =>
      `Ihre Bewertung erscheint öffentlich, mit diesem Namen und Ihrem Reisemonat. Lassen Sie den Namen leer, um als „Ein Gast“ zu erscheinen. ${operator} sieht, zu welcher Buchung sie gehört, und kann antworten. Sie können sie später nicht ändern.`,
    send: 'Bewertung veröffentlichen',
    write: 'Ausflug bewerten',
    see: 'Ihre Bewertung ansehen',
    byMail:
      'Damit nur Sie diesen Ausflug bewerten können, geht der Link an die E-Mail-Adresse, mit der Sie gebucht haben.',
    mailAgain: 'Link noch einmal senden',
    mailed: 'Der Link ist unterwegs.',
    notMailed:
      'Wir können keine weitere E-Mail senden. Bitte suchen Sie die frühere, auch im Spam-Ordner.',
    thanks: 'Vielen Dank. Das ist Ihre Bewertung.',
    hidden: ({ reason }) => `Ihre Bewertung wird anderen nicht angezeigt. Der Grund: ${reason}`,
    closed: 'Dieser Ausflug kann nicht bewertet werden, oder die Frist ist abgelaufen.',
  },

  party: {
    ADULT: (count) =>
      plural(count, {
        one: `${count} Erwachsener`,
        other: `${count} Erwachsene`,
      }),
    YOUTH: (count) =>
      plural(count, {
        one: `${count} Jugendlicher`,
        other: `${count} Jugendliche`,
      }),
    CHILD: (count) =>
      plural(count, {
        one: `${count} Kind`,
        other: `${count} Kinder`,
      }),
    INFANT: (count) =>
      plural(count, {
        one: `${count} Kleinkind`,
        other: `${count} Kleinkinder`,
      }),
    SENIOR: (count) =>
      plural(count, {
        one: `${count} Senior`,
        other: `${count} Senioren`,
      }),
    STUDENT: (count) =>
      plural(count, {
        one: `${count} Studierender`,
        other: `${count} Studierende`,
      }),
  },

  causes: {
    WEATHER: 'Schlechtes Wetter',
    TECHNICAL: 'Ein technischer Defekt',
    TOO_FEW_GUESTS: 'Zu wenige Teilnehmer',
    OTHER: 'Der Termin kann nicht stattfinden',
  },
};
