import { endingWith, namedOr, type DefaultWording, type DefaultWordings } from './shape';

function linked(email: DefaultWording['email']): DefaultWording {
  return { email: endingWith('{{ link }}', email) };
}

export const ORGANIZATION_WORDINGS = {
  organization_submitted: linked({
    EN: [
      namedOr(
        'We have received your application for {{ organization }}',
        'We have received your application',
      ),
      'Thank you for applying. We will review it and answer by {{ deadline }}.',
      'Meanwhile you can sign in and prepare your products as drafts:',
    ],
    TR: [
      namedOr('{{ organization }} başvurusunu aldık', 'Başvurunuzu aldık'),
      'Başvurunuz için teşekkür ederiz. İnceleme sonucunu en geç {{ deadline }} tarihinde bildireceğiz.',
      'Bu sırada giriş yapıp ürünlerinizi taslak olarak hazırlayabilirsiniz:',
    ],
    RU: [
      namedOr('Мы получили заявку {{ organization }}', 'Мы получили вашу заявку'),
      'Спасибо за заявку. Мы рассмотрим её и ответим до {{ deadline }}.',
      'А пока вы можете войти и подготовить черновики своих продуктов:',
    ],
    DE: [
      namedOr('Ihr Antrag für {{ organization }} ist eingegangen', 'Ihr Antrag ist eingegangen'),
      'Vielen Dank für Ihren Antrag. Wir prüfen ihn und antworten bis {{ deadline }}.',
      'Bis dahin können Sie sich anmelden und Ihre Produkte als Entwürfe vorbereiten:',
    ],
    PL: [
      namedOr('Otrzymaliśmy zgłoszenie {{ organization }}', 'Otrzymaliśmy Twoje zgłoszenie'),
      'Dziękujemy za zgłoszenie. Sprawdzimy je i odpowiemy do {{ deadline }}.',
      'W tym czasie możesz się zalogować i przygotować wersje robocze produktów:',
    ],
  }),
  organization_approved: linked({
    EN: [
      '{{ organization }} is approved',
      '{{ organization }} is approved. You can now publish products and sell them:',
    ],
    TR: [
      '{{ organization }} onaylandı',
      '{{ organization }} onaylandı. Artık ürünlerinizi yayınlayıp satabilirsiniz:',
    ],
    RU: [
      'Заявка {{ organization }} одобрена',
      'Заявка {{ organization }} одобрена. Теперь вы можете публиковать и продавать продукты:',
    ],
    DE: [
      '{{ organization }} ist freigegeben',
      '{{ organization }} ist freigegeben. Sie können jetzt Produkte veröffentlichen und verkaufen:',
    ],
    PL: [
      'Zgłoszenie {{ organization }} zostało zatwierdzone',
      'Zgłoszenie {{ organization }} zostało zatwierdzone. Możesz już publikować i sprzedawać produkty:',
    ],
  }),
  organization_rejected: linked({
    EN: [
      'Your application for {{ organization }} needs changes',
      'We could not approve {{ organization }}, for this reason:',
      '{{ reason }}',
      'All that you entered is kept. Correct it and submit it again here:',
    ],
    TR: [
      '{{ organization }} başvurusunda düzeltme gerekiyor',
      '{{ organization }} başvurusunu şu nedenle onaylayamadık:',
      '{{ reason }}',
      'Girdiğiniz tüm bilgiler duruyor. Buradan düzeltip yeniden gönderebilirsiniz:',
    ],
    RU: [
      'Заявку {{ organization }} нужно исправить',
      'Мы не смогли одобрить заявку по следующей причине:',
      '{{ reason }}',
      'Все введённые данные сохранены. Исправьте их и отправьте заявку снова:',
    ],
    DE: [
      'Ihr Antrag für {{ organization }} muss geändert werden',
      'Wir konnten {{ organization }} aus diesem Grund nicht freigeben:',
      '{{ reason }}',
      'Ihre Angaben bleiben erhalten. Hier können Sie sie korrigieren und erneut einreichen:',
    ],
    PL: [
      'Zgłoszenie {{ organization }} wymaga poprawek',
      'Nie mogliśmy zatwierdzić zgłoszenia z następującego powodu:',
      '{{ reason }}',
      'Wszystkie dane zostały zachowane. Popraw je i wyślij zgłoszenie ponownie:',
    ],
  }),
  organization_banned: linked({
    EN: [
      '{{ organization }} is banned from selling',
      '{{ organization }} can make no new sales, for this reason:',
      '{{ reason }}',
      'Your confirmed reservations stand, and you can still sign in:',
    ],
    TR: [
      '{{ organization }} için satış yasağı getirildi',
      '{{ organization }} şu nedenle yeni satış yapamaz:',
      '{{ reason }}',
      'Onaylı rezervasyonlarınız geçerlidir ve giriş yapmaya devam edebilirsiniz:',
    ],
    RU: [
      'Продажи {{ organization }} запрещены',
      'Новые продажи {{ organization }} остановлены по следующей причине:',
      '{{ reason }}',
      'Подтверждённые бронирования остаются в силе, и вы по-прежнему можете войти:',
    ],
    DE: [
      '{{ organization }} ist für den Verkauf gesperrt',
      '{{ organization }} kann aus diesem Grund nichts mehr verkaufen:',
      '{{ reason }}',
      'Bestätigte Buchungen bleiben bestehen, und Sie können sich weiterhin anmelden:',
    ],
    PL: [
      'Sprzedaż {{ organization }} została zablokowana',
      'Nowa sprzedaż została wstrzymana z następującego powodu:',
      '{{ reason }}',
      'Potwierdzone rezerwacje pozostają ważne i nadal możesz się logować:',
    ],
  }),
  organization_ban_lifted: linked({
    EN: ['{{ organization }} can sell again', 'The ban on {{ organization }} is lifted:'],
    TR: [
      '{{ organization }} yeniden satış yapabilir',
      '{{ organization }} için satış yasağı kaldırıldı:',
    ],
    RU: ['{{ organization }} снова может продавать', 'Запрет на продажи {{ organization }} снят:'],
    DE: [
      '{{ organization }} kann wieder verkaufen',
      'Die Sperre für {{ organization }} ist aufgehoben:',
    ],
    PL: [
      '{{ organization }} może znów sprzedawać',
      'Blokada sprzedaży {{ organization }} została zniesiona:',
    ],
  }),
  organization_change_requested: linked({
    EN: [
      namedOr(
        'A change to the legal or bank details of {{ organization }} was requested',
        'A change to your legal or bank details was requested',
      ),
      'It counts once we have reviewed it. If none of you asked for it, withdraw it and tell us at once:',
    ],
    TR: [
      namedOr(
        '{{ organization }} için yasal veya banka bilgisi değişikliği istendi',
        'Yasal veya banka bilgileriniz için değişiklik istendi',
      ),
      'Değişiklik, incelememizden sonra geçerli olur. Bunu kuruluşunuzdan kimse istemediyse geri çekin ve hemen bize bildirin:',
    ],
    RU: [
      namedOr(
        'Запрошено изменение реквизитов {{ organization }}',
        'Запрошено изменение ваших реквизитов',
      ),
      'Оно вступит в силу после нашей проверки. Если никто из вас его не запрашивал, отзовите запрос и сразу сообщите нам:',
    ],
    DE: [
      namedOr(
        'Für {{ organization }} wurde eine Änderung der Firmen- oder Bankdaten beantragt',
        'Eine Änderung Ihrer Firmen- oder Bankdaten wurde beantragt',
      ),
      'Sie gilt nach unserer Prüfung. Hat niemand von Ihnen sie beantragt, ziehen Sie sie zurück und informieren Sie uns sofort:',
    ],
    PL: [
      namedOr(
        'Zgłoszono zmianę danych firmowych lub bankowych {{ organization }}',
        'Zgłoszono zmianę Waszych danych firmowych lub bankowych',
      ),
      'Zacznie obowiązywać po naszej weryfikacji. Jeśli nikt z Was o nią nie prosił, wycofaj ją i natychmiast nas powiadom:',
    ],
  }),
  organization_change_approved: linked({
    EN: [
      'The legal or bank details of {{ organization }} have changed',
      'We have approved the change, and the new details count from now:',
    ],
    TR: [
      '{{ organization }} için yasal veya banka bilgileri değişti',
      'Değişikliği onayladık; yeni bilgiler artık geçerli:',
    ],
    RU: [
      'Реквизиты {{ organization }} изменены',
      'Мы одобрили изменение, новые реквизиты уже действуют:',
    ],
    DE: [
      'Die Firmen- oder Bankdaten von {{ organization }} wurden geändert',
      'Wir haben die Änderung freigegeben. Die neuen Angaben gelten ab sofort:',
    ],
    PL: [
      'Dane firmowe lub bankowe {{ organization }} zostały zmienione',
      'Zatwierdziliśmy zmianę. Nowe dane już obowiązują:',
    ],
  }),
  contract_offered: linked({
    EN: [
      'A contract for {{ organization }} is waiting for you',
      'Selling on the marketplace needs a contract in force. Read the terms, and accept or decline them:',
    ],
    TR: [
      '{{ organization }} için bir sözleşme onayınızı bekliyor',
      'Pazar yerinde satış için yürürlükte bir sözleşme gerekir. Koşulları okuyup kabul edin veya reddedin:',
    ],
    RU: [
      'Договор для {{ organization }} ждёт вашего решения',
      'Для продаж на маркетплейсе нужен действующий договор. Прочитайте условия и примите или отклоните их:',
    ],
    DE: [
      'Ein Vertrag für {{ organization }} wartet auf Sie',
      'Für den Verkauf auf dem Marktplatz ist ein gültiger Vertrag nötig. Bitte lesen Sie die Bedingungen und nehmen Sie sie an oder lehnen Sie sie ab:',
    ],
    PL: [
      'Umowa dla {{ organization }} czeka na Twoją decyzję',
      'Sprzedaż na platformie wymaga obowiązującej umowy. Przeczytaj warunki, a następnie przyjmij je lub odrzuć:',
    ],
  }),
  document_expiring: {
    ...linked({
      EN: [
        '{{ document }} expires on {{ date }}',
        'The document {{ document }} of {{ organization }} is valid through {{ date }}. Products that need a licence go off sale when it expires.',
        'Upload the renewal early, since it counts only once we have approved it:',
      ],
      TR: [
        '{{ document }} için son gün: {{ date }}',
        '{{ organization }} adına kayıtlı {{ document }}, {{ date }} tarihine kadar geçerlidir. Bir yetki belgesinin süresi dolunca ona bağlı ürünler satıştan kalkar.',
        'Yeni belge ancak onayımızdan sonra geçerli olur; lütfen erkenden yükleyin:',
      ],
      RU: [
        'Срок действия {{ document }} истекает {{ date }}',
        'Документ {{ document }} организации {{ organization }} действует по {{ date }} включительно. Когда срок лицензии истекает, продукты, для которых она нужна, снимаются с продажи.',
        'Загрузите новый документ заранее: он учитывается только после нашей проверки.',
      ],
      DE: [
        '{{ document }} läuft am {{ date }} ab',
        'Das Dokument {{ document }} von {{ organization }} gilt bis einschließlich {{ date }}. Läuft eine Lizenz ab, werden die Produkte, die sie benötigen, nicht mehr verkauft.',
        'Laden Sie die Verlängerung frühzeitig hoch, denn sie zählt erst nach unserer Freigabe:',
      ],
      PL: [
        '{{ document }} traci ważność {{ date }}',
        'Dokument {{ document }} organizacji {{ organization }} jest ważny do {{ date }} włącznie. Po wygaśnięciu licencji produkty, które jej wymagają, są wycofywane ze sprzedaży.',
        'Prześlij nowy dokument wcześniej, bo liczy się dopiero po naszym zatwierdzeniu:',
      ],
    }),
    sms: {
      EN: 'Kervan: {{ document }} expires on {{ date }}. Please upload its renewal.',
      TR: 'Kervan: {{ document }} için son gün: {{ date }}. Lütfen yenisini yükleyin.',
      RU: 'Kervan: {{ document }} истекает {{ date }}. Загрузите новый документ.',
      DE: 'Kervan: {{ document }} läuft am {{ date }} ab. Bitte laden Sie die Verlängerung hoch.',
      PL: 'Kervan: {{ document }} wygasa {{ date }}. Prześlij nowy dokument.',
    },
  },
  document_expired: {
    ...linked({
      EN: [
        '{{ document }} has expired',
        'The document {{ document }} of {{ organization }} was valid through {{ date }}. If it is a licence, the products that need it are off sale. No reservation was cancelled.',
        'Upload the renewal here:',
      ],
      TR: [
        '{{ document }} artık geçerli değil',
        '{{ organization }} adına kayıtlı {{ document }}, {{ date }} tarihine kadar geçerliydi. Bu bir yetki belgesiyse, onu gerektiren ürünler satıştan kalktı. Hiçbir rezervasyon iptal edilmedi.',
        'Yeni belgeyi buradan yükleyin:',
      ],
      RU: [
        'Срок действия {{ document }} истёк',
        'Документ {{ document }} организации {{ organization }} действовал по {{ date }}. Если это лицензия, продукты, для которых она нужна, сняты с продажи. Бронирования не отменены.',
        'Загрузите новый документ здесь:',
      ],
      DE: [
        '{{ document }} ist abgelaufen',
        'Das Dokument {{ document }} von {{ organization }} galt bis {{ date }}. Handelt es sich um eine Lizenz, werden die Produkte, die sie benötigen, nicht mehr verkauft. Keine Buchung wurde storniert.',
        'Laden Sie die Verlängerung hier hoch:',
      ],
      PL: [
        'Dokument {{ document }} stracił ważność',
        'Dokument {{ document }} organizacji {{ organization }} był ważny do {{ date }}. Jeśli to licencja, produkty, które jej wymagają, wycofano ze sprzedaży. Żadna rezerwacja nie została anulowana.',
        'Prześlij nowy dokument tutaj:',
      ],
    }),
    sms: {
      EN: 'Kervan: {{ document }} has expired. Please upload its renewal.',
      TR: 'Kervan: {{ document }} artık geçerli değil. Lütfen yenisini yükleyin.',
      RU: 'Kervan: срок {{ document }} истёк. Загрузите новый документ.',
      DE: 'Kervan: {{ document }} ist abgelaufen. Bitte laden Sie die Verlängerung hoch.',
      PL: 'Kervan: {{ document }} stracił ważność. Prześlij nowy dokument.',
    },
  },
} satisfies DefaultWordings;
