import { namedOr, type DefaultTexts, type Email } from './shape';

function securityNotice(change: string): Email {
  return [
    change,
    `${change}. Falls Sie das nicht waren, setzen Sie sofort Ihr Passwort zurück oder informieren Sie die Administratoren der Plattform.`,
  ];
}

export const DE: DefaultTexts = {
  greeting: { hello: 'Guten Tag', beforeName: ' ', end: ',' },
  labels: {
    reference: 'Buchungsnummer',
    guests: 'Gäste',
    contact: 'Gebucht für',
    pickUp: 'Treffpunkt',
    total: 'Gesamt',
    balance: 'Noch zu zahlen',
    refund: 'Erstattung',
    reason: 'Grund',
    link: 'Ihre Buchung online',
  },
  choosePassword:
    'Wählen Sie unter dieser Adresse Ihr Passwort. Der Link gilt einmal und 7 Tage lang.',

  emails: {
    reservation_verify: [
      'Bitte bestätigen Sie Ihre Buchung {{ reference }}',
      'Wir halten Ihre Plätze bis {{ deadline }}. Um sie zu buchen, öffnen Sie diesen Link und bestätigen Sie:',
      '{{ link }}',
      'Falls die Anfrage nicht von Ihnen stammt, müssen Sie nichts tun. Es wird dann nichts gebucht.',
    ],
    reservation_confirmed: [
      'Ihre Buchung {{ reference }} ist bestätigt',
      'Wir freuen uns auf Sie. Ihren Voucher finden Sie im Anhang: Zeigen Sie ihn auf dem Handy oder ausgedruckt vor.',
    ],
    reservation_requested: [
      'Ihre Anfrage {{ reference }} ist eingegangen',
      'Ihre Plätze sind vorgemerkt, aber noch nicht bestätigt. Wir antworten innerhalb von 24 Stunden.',
    ],
    reservation_payment_link: [
      'Zahlung von {{ amount }} für die Buchung {{ reference }}',
      'Den offenen Betrag von {{ amount }} können Sie hier mit Karte zahlen:',
    ],
    reservation_passengers: [
      'Fahrgastdaten für {{ product }}, {{ date }}',
      'Nach türkischem Recht müssen wir vor der Abfahrt alle Fahrgäste dem Verkehrsministerium melden. Bitte geben Sie hier für jeden Gast Name, Geschlecht, Staatsangehörigkeit und Passnummer an:',
    ],
    reservation_paid: [
      'Zahlung für {{ reference }} eingegangen',
      'Vielen Dank. Wir haben {{ amount }} von Ihrer Karte erhalten.',
    ],
    reservation_refund_withdrawn: [
      'Ihre Erstattung für {{ reference }} hat sich geändert',
      'Ihre Buchung wurde geändert, bevor wir die Erstattung gesendet hatten. Deshalb werden {{ amount }} davon mit der Änderung verrechnet und nicht auf Ihre Karte erstattet.',
    ],
    reservation_refunded: [
      'Erstattung für {{ reference }}',
      'Wir haben {{ amount }} auf Ihre Karte erstattet. Ihre Bank zeigt das vielleicht erst in einigen Tagen.',
    ],
    reservation_reminder: [
      'Bis bald: {{ product }}, {{ date }}',
      'Bald ist es so weit. Im Anhang finden Sie noch einmal Ihren Voucher mit allem, was Sie mitbringen sollten.',
    ],
    reservation_changed: [
      'Ihre Buchung {{ reference }} wurde geändert',
      'Dies ist der aktuelle Stand. Der Voucher im Anhang ersetzt den bisherigen.',
    ],
    reservation_pick_up: [
      'Ihre Abholung: {{ product }}, {{ date }}',
      'Bitte halten Sie sich zu dieser Zeit an diesem Ort bereit: {{ pickUp }}. Diese Angabe ersetzt alle früher genannten Zeiten. Ihren Voucher finden Sie im Anhang.',
    ],
    reservation_retimed: [
      'Neue Uhrzeit: {{ product }}, {{ date }}, {{ time }}',
      'Wir haben den Beginn von {{ formerTime }} auf {{ time }} verlegt. Ihr Preis bleibt gleich. Diese Angaben ersetzen alle früheren.',
    ],
    reservation_message: ['Zu Ihrer Buchung: {{ product }}, {{ date }}', '{{ text }}'],
    reservation_option_moved: [
      'Ihre Option {{ reference }} wurde auf einen anderen Termin verlegt',
      'Der Termin fällt aus. Wir halten Ihre Plätze zum selben Preis für den folgenden Termin frei. Die Option ist noch nicht bestätigt.',
    ],
    reservation_choice: [
      'Ihr Termin am {{ date }} fällt aus: Wählen Sie einen neuen oder die Erstattung',
      'Leider findet dieser Termin nicht statt. Sie können zum selben Preis auf einen späteren Termin umbuchen oder stornieren und alles zurückerhalten, was Sie bezahlt haben.',
      'Bitte wählen Sie bis {{ deadline }}. Hören wir nichts von Ihnen, stornieren wir und erstatten den vollen Betrag. Die Plätze gehen an diejenigen, die zuerst wählen:',
    ],
    reservation_cancelled: [
      'Ihre Buchung {{ reference }} wurde storniert',
      'Diese Buchung ist storniert, der Voucher ist nicht mehr gültig.',
    ],
    reservation_rejected: [
      'Wir konnten Ihre Anfrage {{ reference }} nicht bestätigen',
      'Leider können wir Sie zu diesem Termin nicht mitnehmen. Ihnen entstehen keine Kosten.',
    ],
    supplier_reservation: [
      'Neue Buchung {{ reference }}: {{ product }}, {{ date }}',
      'Sie haben eine neue bestätigte Buchung.',
    ],
    supplier_request: [
      'Anfrage {{ reference }} wartet auf Ihre Antwort',
      'Bitte bestätigen oder lehnen Sie sie bis {{ deadline }} ab, danach verfällt sie.',
    ],
    supplier_request_lapsing: [
      'Anfrage {{ reference }} verfällt bald',
      'Sie wurde noch nicht beantwortet. Am {{ deadline }} wird sie storniert und die Plätze werden frei.',
    ],
    supplier_option_lapsing: [
      'Option {{ reference }} verfällt bald',
      'Bitte bestätigen oder verlängern Sie sie. Sonst wird sie am {{ deadline }} storniert und die Plätze werden frei.',
    ],
    supplier_change: [
      'Buchung {{ reference }} wurde geändert',
      'Der Termin oder die Zahl der Gäste hat sich geändert.',
    ],
    supplier_cancellation: [
      'Buchung {{ reference }} wurde storniert',
      'Die Plätze sind wieder frei.',
    ],
    filing_due: [
      'U-ETDS: Meldung für {{ runs }} ist offen',
      'Die U-ETDS-Meldung für {{ runs }} ist nicht abgeschlossen. Die Frist endet: {{ deadline }}. Hier sehen Sie, was fehlt:',
    ],
    agent_hand_back: [
      'Bitte erstatten Sie dem Gast von {{ reference }} {{ amount }}',
      '{{ organization }} hat diese Reservierung storniert oder ihren Preis gesenkt. Bitte geben Sie dem Gast {{ amount }} von dem zurück, was Sie kassiert haben. Der Betrag wurde Ihrem Konto gutgeschrieben.',
    ],

    guest_review_request: [
      'Wie war {{ product }}?',
      'Danke, dass Sie mit uns unterwegs waren. Ihre Bewertung hilft anderen Reisenden bei der Wahl. Sie dauert eine Minute, und wir fragen nicht noch einmal. Bis zum {{ deadline }} können Sie sie hier abgeben:',
    ],
    guest_review_received: [
      'Neue Bewertung: {{ rating }} von 5 für {{ product }}',
      'Ein Gast hat {{ product }} bewertet. Hier können Sie die Bewertung lesen und beantworten:',
    ],
    waiting_confirm: [
      'Bitte bestätigen Sie Ihren Platz auf der Warteliste',
      'Um auf die Warteliste zu kommen, öffnen Sie innerhalb von 24 Stunden diesen Link und bestätigen Sie:',
      '{{ link }}',
      'Derselbe Link zeigt Ihren Platz auf der Liste, und Sie können sich dort austragen. Falls die Anfrage nicht von Ihnen stammt, müssen Sie nichts tun.',
    ],
    waiting_offer: [
      'Es sind Plätze frei geworden: {{ product }}, {{ date }}',
      'Sie sind an der Reihe. Wir halten Ihre Plätze bis {{ deadline }}. Hier können Sie sie buchen oder den Nächsten überlassen:',
      '{{ link }}',
      'Wenn Sie nichts tun, endet das Angebot dann, und Sie stehen nicht mehr auf der Liste.',
    ],
    enquiry_answer: [
      'Antwort von {{ organization }}',
      '{{ answer }}',
      'Ihre Nachricht:\n{{ question }}',
    ],
    subscription_confirm: [
      'Bestätigen Sie Ihr Abonnement bei {{ organization }}',
      'Bestätigen Sie hier innerhalb von 7 Tagen, um unseren Newsletter zu erhalten. Falls Sie ihn nicht bestellt haben, müssen Sie nichts tun.',
    ],
    subscription_welcome: [
      'Sie haben {{ organization }} abonniert',
      'Vielen Dank. Sie können sich jederzeit abmelden:',
    ],

    organization_submitted: [
      namedOr('Ihr Antrag für {{ organization }} ist eingegangen', 'Ihr Antrag ist eingegangen'),
      'Vielen Dank für Ihren Antrag. Wir prüfen ihn und antworten bis {{ deadline }}.',
      'Bis dahin können Sie sich anmelden und Ihre Produkte als Entwürfe vorbereiten:',
    ],
    organization_approved: [
      '{{ organization }} ist freigegeben',
      '{{ organization }} ist freigegeben. Sie können jetzt Produkte veröffentlichen und verkaufen:',
    ],
    organization_rejected: [
      'Ihr Antrag für {{ organization }} muss geändert werden',
      'Wir konnten {{ organization }} aus diesem Grund nicht freigeben:',
      '{{ reason }}',
      'Ihre Angaben bleiben erhalten. Hier können Sie sie korrigieren und erneut einreichen:',
    ],
    organization_banned: [
      '{{ organization }} ist für den Verkauf gesperrt',
      '{{ organization }} kann aus diesem Grund nichts mehr verkaufen:',
      '{{ reason }}',
      'Bestätigte Buchungen bleiben bestehen, und Sie können sich weiterhin anmelden:',
    ],
    organization_ban_lifted: [
      '{{ organization }} kann wieder verkaufen',
      'Die Sperre für {{ organization }} ist aufgehoben:',
    ],
    organization_change_requested: [
      namedOr(
        'Für {{ organization }} wurde eine Änderung der Firmen- oder Bankdaten beantragt',
        'Eine Änderung Ihrer Firmen- oder Bankdaten wurde beantragt',
      ),
      'Sie gilt nach unserer Prüfung. Hat niemand von Ihnen sie beantragt, ziehen Sie sie zurück und informieren Sie uns sofort:',
    ],
    organization_change_approved: [
      'Die Firmen- oder Bankdaten von {{ organization }} wurden geändert',
      'Wir haben die Änderung freigegeben. Die neuen Angaben gelten ab sofort:',
    ],
    organization_change_rejected: [
      'Die neuen Firmen- oder Bankdaten von {{ organization }} wurden abgelehnt',
      'Wir konnten die Änderung aus diesem Grund nicht freigeben:',
      '{{ reason }}',
      'Ihre bisherigen Angaben gelten weiter:',
    ],
    contract_offered: [
      'Ein Vertrag für {{ organization }} wartet auf Sie',
      'Für den Verkauf auf dem Marktplatz ist ein gültiger Vertrag nötig. Bitte lesen Sie die Bedingungen und nehmen Sie sie an oder lehnen Sie sie ab:',
    ],
    document_approved: [
      'Dokument freigegeben: {{ document }}',
      'Wir haben dieses Dokument von {{ organization }} freigegeben: {{ document }}.',
    ],
    document_rejected: [
      'Dokument abgelehnt: {{ document }}',
      'Wir konnten dieses Dokument von {{ organization }} nicht freigeben: {{ document }}. Der Grund:',
      '{{ reason }}',
      'Korrigieren Sie die Angaben oder ersetzen Sie die Datei, und reichen Sie es hier erneut ein:',
    ],
    document_corrected: [
      'Dokument korrigiert: {{ document }}',
      'Wir haben die Angaben dieses freigegebenen Dokuments von {{ organization }} korrigiert: {{ document }}. Handelt es sich um eine Lizenz, gelten ab sofort die korrigierten Daten. Die Änderungen sehen Sie hier:',
    ],
    document_expiring: [
      '{{ document }} läuft am {{ date }} ab',
      'Das Dokument {{ document }} von {{ organization }} gilt bis einschließlich {{ date }}. Läuft eine Lizenz ab, werden die Produkte, die sie benötigen, nicht mehr verkauft.',
      'Laden Sie die Verlängerung frühzeitig hoch, denn sie zählt erst nach unserer Freigabe:',
    ],
    document_expired: [
      '{{ document }} ist abgelaufen',
      'Das Dokument {{ document }} von {{ organization }} galt bis {{ date }}. Handelt es sich um eine Lizenz, werden die Produkte, die sie benötigen, nicht mehr verkauft. Keine Buchung wurde storniert.',
      'Laden Sie die Verlängerung hier hoch:',
    ],

    staff_invitation: [
      namedOr(
        'Einladung ins Team von {{ organization }} bei Kervan',
        'Einladung in ein Team bei Kervan',
      ),
      namedOr(
        '{{ inviter }} hat Sie zum Team von {{ organization }} hinzugefügt.',
        'Ein Anbieter hat Sie zu seinem Team hinzugefügt. Wenn Sie das nicht erwartet haben, müssen Sie nichts tun.',
      ),
    ],
    agent_invitation: [
      'Einladung zum Verkauf für {{ organization }} bei Kervan',
      '{{ inviter }} lädt Sie ein, für {{ agent }} die Touren von {{ organization }} zu buchen.',
      'Nehmen Sie die Einladung unter dieser Adresse an, mit einem neuen Zugang oder mit dem, den Sie für einen anderen Anbieter nutzen. Der Link gilt einmal und 7 Tage lang.',
    ],
    admin_invitation: [
      'Einladung zur Verwaltung von Kervan',
      '{{ inviter }} hat Ihnen Administratorrechte gegeben.',
    ],
    password_reset: [
      'Kervan-Passwort zurücksetzen',
      'Wählen Sie unter dieser Adresse ein neues Passwort. Der Link gilt einmal und eine Stunde lang.',
      '{{ link }}',
      'Wenn Sie das nicht angefordert haben, müssen Sie nichts tun: Ihr Passwort bleibt unverändert.',
    ],
    password_reset_invited: [
      'Ihr Kervan-Konto ist noch nicht eingerichtet',
      'Für diese Adresse wurde ein neues Passwort angefordert. Sie wurden zu Kervan eingeladen, haben aber noch kein Passwort gewählt. Es gibt also keines zum Zurücksetzen.',
      'Wählen Sie eines über den Link in Ihrer Einladung. Fehlt der Link oder funktioniert er nicht mehr, bitten Sie die Person, die Sie eingeladen hat, um eine neue Einladung.',
      'Falls Sie das nicht angefordert haben, ignorieren Sie diese E-Mail.',
    ],
    password_reset_deactivated: [
      'Ihr Kervan-Konto ist deaktiviert',
      'Für diese Adresse wurde ein neues Passwort angefordert. Das Konto ist deaktiviert, daher lässt sich das Passwort nicht zurücksetzen. Ein Manager Ihrer Organisation kann es wieder aktivieren.',
      'Falls Sie das nicht angefordert haben, ignorieren Sie diese E-Mail.',
    ],
    email_code: [
      'Bestätigen Sie Ihre E-Mail-Adresse',
      'Geben Sie diesen Code in Ihren Kervan-Kontoeinstellungen ein. Er gilt eine Stunde lang.',
    ],
    password_changed: securityNotice('Ihr Kervan-Passwort wurde geändert'),
    email_changed: securityNotice('Ihre E-Mail-Adresse bei Kervan wurde geändert'),
    two_step_on: securityNotice('Die zweistufige Anmeldung wurde eingeschaltet'),
    two_step_off: securityNotice('Die zweistufige Anmeldung wurde ausgeschaltet'),
  },

  sms: {
    reservation_confirmed: 'Buchung {{ reference }} ist bestätigt:',
    reservation_requested: 'Anfrage {{ reference }} wartet auf Bestätigung:',
    reservation_payment_link: '{{ amount }} für die Buchung {{ reference }} zahlen: {{ link }}',
    reservation_reminder: 'Erinnerung an {{ reference }}:',
    reservation_changed: 'Buchung {{ reference }} wurde geändert. Neu:',
    reservation_pick_up: 'Abholung für {{ reference }}: {{ pickUp }}.',
    reservation_retimed: '{{ reference }} beginnt nicht mehr um {{ formerTime }}. Neu:',
    reservation_message: 'Buchung {{ reference }}: {{ text }}',
    reservation_option_moved: 'Option {{ reference }} wurde verlegt. Neu:',
    reservation_choice:
      '{{ reference }}: Der Termin am {{ date }} fällt aus. Neuen Termin oder Erstattung wählen bis {{ deadline }}:',
    reservation_cancelled: 'Buchung {{ reference }} ist storniert:',
    reservation_rejected: 'Leider können wir {{ reference }} nicht bestätigen:',
    supplier_request_lapsing: 'Kervan: {{ reference }} bis {{ deadline }} beantworten.',
    reservation_passengers:
      'Für Ihren Transfer ({{ reference }}) sind Passdaten gesetzlich vorgeschrieben:',
    filing_due:
      'Kervan: Die U-ETDS-Meldung für {{ runs }} ist nicht abgeschlossen. Frist: {{ deadline }}.',
    document_expiring:
      'Kervan: {{ document }} läuft am {{ date }} ab. Bitte laden Sie die Verlängerung hoch.',
    document_expired:
      'Kervan: {{ document }} ist abgelaufen. Bitte laden Sie die Verlängerung hoch.',
  },
};
