import type { Content } from '../../shared/content/fields';
import type { Locale } from '../../shared/language';
import type { productContent } from '../../shared/offer/products/content';

type Texts = Content<typeof productContent>;

/** Each demo product's content, by its code. */
export const TOUR_TEXTS: Record<string, Texts> = {
  BALLOON: {
    EN: {
      summary: 'Drift over the valleys of Göreme for an hour as the sun comes up.',
      fullDescription:
        '<p>We collect you before dawn and serve tea while the balloon fills.</p><p>The flight lasts <strong>about an hour</strong>, and the wind chooses the route.</p>',
      highlights: ['Sunrise from 600 metres', 'Low passes through the valleys'],
      inclusions: ['Hotel pick-up', 'Light breakfast', 'Flight certificate'],
      exclusions: ['Photos and video'],
      whatToBring: ['Passport or ID', 'A warm layer'],
      notAllowed: ['Large bags', 'Smoking'],
      knowBeforeYouGo: 'Flights depend on the weather, and may be called off on the morning.',
      additionalInformation: 'You stand for the whole flight.',
    },
    TR: {
      title: 'Kapadokya’da gün doğumu balon turu',
      summary: 'Güneş doğarken Göreme vadilerinin üzerinde bir saat süzülün.',
      fullDescription:
        '<p>Şafaktan önce sizi alıyor, balon şişerken çay ikram ediyoruz.</p><p>Uçuş <strong>yaklaşık bir saat</strong> sürer; rotayı rüzgâr belirler.</p>',
      highlights: ['600 metreden gün doğumu', 'Vadilerin içinden alçak geçişler'],
      inclusions: ['Otelden alış', 'Hafif kahvaltı', 'Uçuş sertifikası'],
      exclusions: ['Fotoğraf ve video'],
      whatToBring: ['Pasaport veya kimlik', 'Sıcak tutan bir üst'],
      notAllowed: ['Büyük çanta', 'Sigara içmek'],
      knowBeforeYouGo: 'Uçuşlar hava durumuna bağlıdır ve aynı sabah iptal edilebilir.',
      additionalInformation: 'Uçuş boyunca ayakta durulur.',
    },
    RU: {
      title: 'Полёт на воздушном шаре над Каппадокией на рассвете',
      summary: 'Час над долинами Гёреме, пока встаёт солнце.',
      fullDescription:
        '<p>Мы заберём вас до рассвета и угостим чаем, пока наполняется шар.</p><p>Полёт длится <strong>около часа</strong>, а маршрут выбирает ветер.</p>',
      highlights: ['Рассвет с высоты 600 метров', 'Низкие пролёты по долинам'],
      inclusions: ['Трансфер из отеля', 'Лёгкий завтрак', 'Сертификат о полёте'],
      exclusions: ['Фото и видео'],
      whatToBring: ['Паспорт', 'Тёплая одежда'],
      notAllowed: ['Большие сумки', 'Курение'],
      knowBeforeYouGo: 'Полёты зависят от погоды, и их могут отменить в то же утро.',
      additionalInformation: 'Весь полёт проходит стоя.',
    },
    DE: {
      title: 'Ballonfahrt bei Sonnenaufgang in Kappadokien',
      summary: 'Schweben Sie bei Sonnenaufgang eine Stunde über den Tälern von Göreme.',
      fullDescription:
        '<p>Wir holen Sie vor Tagesanbruch ab und reichen Tee, während sich der Ballon füllt.</p><p>Die Fahrt dauert <strong>etwa eine Stunde</strong>, die Route bestimmt der Wind.</p>',
      highlights: ['Sonnenaufgang aus 600 Metern Höhe', 'Tief durch die Täler'],
      inclusions: ['Abholung am Hotel', 'Kleines Frühstück', 'Urkunde'],
      exclusions: ['Fotos und Video'],
      whatToBring: ['Reisepass oder Ausweis', 'Etwas Warmes zum Anziehen'],
      notAllowed: ['Große Taschen', 'Rauchen'],
      knowBeforeYouGo:
        'Die Fahrten hängen vom Wetter ab und können noch am Morgen abgesagt werden.',
      additionalInformation: 'Sie stehen während der ganzen Fahrt.',
    },
    PL: {
      title: 'Lot balonem nad Kapadocją o wschodzie słońca',
      summary: 'Godzina nad dolinami Göreme, gdy wstaje słońce.',
      fullDescription:
        '<p>Odbieramy Cię przed świtem i częstujemy herbatą, gdy balon się napełnia.</p><p>Lot trwa <strong>około godziny</strong>, a trasę wybiera wiatr.</p>',
      highlights: ['Wschód słońca z 600 metrów', 'Niskie przeloty dolinami'],
      inclusions: ['Odbiór z hotelu', 'Lekkie śniadanie', 'Certyfikat lotu'],
      exclusions: ['Zdjęcia i film'],
      whatToBring: ['Paszport lub dowód', 'Ciepłe okrycie'],
      notAllowed: ['Duże torby', 'Palenie'],
      knowBeforeYouGo: 'Loty zależą od pogody i mogą zostać odwołane tego samego ranka.',
      additionalInformation: 'Przez cały lot się stoi.',
    },
  },
  BOAT: {
    EN: {
      summary: 'A day on a wooden boat, with three swims and the ruins of a drowned town.',
      fullDescription:
        '<p>We sail east from Kaş, swim in quiet bays, and pass slowly over the sunken city.</p>',
      highlights: ['The sunken city of Kekova', 'Three swimming stops'],
      whatToBring: ['Swimwear', 'Sun cream'],
    },
    TR: {
      title: 'Kekova batık şehir tekne turu',
      summary: 'Ahşap bir teknede, üç yüzme molası ve batık şehir kalıntılarıyla dolu bir gün.',
      fullDescription:
        '<p>Kaş’tan doğuya açılıyor, sakin koylarda yüzüyor ve batık şehrin üzerinden yavaşça geçiyoruz.</p>',
      highlights: ['Kekova batık şehri', 'Üç yüzme molası'],
      whatToBring: ['Mayo', 'Güneş kremi'],
    },
    RU: {
      title: 'Морская прогулка к затонувшему городу Кекова',
      summary: 'День на деревянной яхте: три купания и руины ушедшего под воду города.',
      fullDescription:
        '<p>Из Каша мы идём на восток, купаемся в тихих бухтах и медленно проходим над затонувшим городом.</p>',
      highlights: ['Затонувший город Кекова', 'Три остановки для купания'],
      whatToBring: ['Купальник', 'Крем от солнца'],
    },
    DE: {
      title: 'Bootstour zur versunkenen Stadt Kekova',
      summary:
        'Ein Tag auf einem Holzboot, mit drei Badestopps und den Ruinen einer versunkenen Stadt.',
      fullDescription:
        '<p>Wir fahren von Kaş nach Osten, baden in stillen Buchten und gleiten langsam über die versunkene Stadt.</p>',
      highlights: ['Die versunkene Stadt Kekova', 'Drei Badestopps'],
      whatToBring: ['Badesachen', 'Sonnencreme'],
    },
    PL: {
      title: 'Rejs do zatopionego miasta Kekova',
      summary: 'Dzień na drewnianej łodzi: trzy kąpiele i ruiny zatopionego miasta.',
      fullDescription:
        '<p>Płyniemy z Kaş na wschód, kąpiemy się w cichych zatokach i powoli mijamy zatopione miasto.</p>',
      highlights: ['Zatopione miasto Kekova', 'Trzy postoje na kąpiel'],
      whatToBring: ['Strój kąpielowy', 'Krem z filtrem'],
    },
  },
  BERLIN: {
    EN: {
      summary: 'Eat your way through Turkish Berlin, from breakfast simit to market gözleme.',
      fullDescription:
        '<p>Six tastings in three hours, with the story of the families behind them.</p>',
      inclusions: ['Six tastings', 'Tea'],
    },
    TR: {
      title: 'Kreuzberg’de Türk lezzetleri yürüyüşü',
      summary: 'Sabah simidinden pazar gözlemesine, Berlin’in Türk lezzetlerini tadın.',
      fullDescription: '<p>Üç saatte altı tadım ve bunların ardındaki ailelerin hikâyesi.</p>',
      inclusions: ['Altı tadım', 'Çay'],
    },
    RU: {
      title: 'Турецкая кухня Кройцберга: прогулка с дегустациями',
      summary: 'Турецкий Берлин на вкус: от утреннего симита до гёзлеме с рынка.',
      fullDescription:
        '<p>Шесть дегустаций за три часа и истории семей, которые всё это готовят.</p>',
      inclusions: ['Шесть дегустаций', 'Чай'],
    },
    DE: {
      title: 'Türkisch essen in Kreuzberg: ein Rundgang',
      summary:
        'Probieren Sie sich durch das türkische Berlin, vom Simit zum Frühstück bis zum Gözleme vom Markt.',
      fullDescription:
        '<p>Sechs Kostproben in drei Stunden, dazu die Geschichte der Familien dahinter.</p>',
      inclusions: ['Sechs Kostproben', 'Tee'],
    },
    PL: {
      title: 'Spacer po tureckich smakach Kreuzbergu',
      summary: 'Turecki Berlin od kuchni: od porannego simitu po gözleme z targu.',
      fullDescription:
        '<p>Sześć degustacji w trzy godziny i historie rodzin, które za nimi stoją.</p>',
      inclusions: ['Sześć degustacji', 'Herbata'],
    },
  },
  MUSEUM: {
    EN: {
      summary: 'Come at any time of the day to see the painted rock churches.',
      fullDescription: '<p>The ticket is valid for one entry on the chosen day.</p>',
      knowBeforeYouGo: 'Citizens of Türkiye show their ID card at the gate.',
    },
    TR: {
      title: 'Göreme Açık Hava Müzesi bileti',
      summary: 'Freskli kaya kiliselerini görmek için günün dilediğiniz saatinde gelin.',
      fullDescription: '<p>Bilet, seçilen günde tek giriş için geçerlidir.</p>',
      knowBeforeYouGo: 'Türkiye vatandaşları girişte kimlik kartlarını gösterir.',
    },
    RU: {
      title: 'Билет в музей под открытым небом Гёреме',
      summary: 'Приходите в любое время дня, чтобы увидеть расписные скальные церкви.',
      fullDescription: '<p>Билет действует на один вход в выбранный день.</p>',
      knowBeforeYouGo: 'Граждане Турции показывают на входе удостоверение личности.',
    },
    DE: {
      title: 'Ticket für das Freilichtmuseum Göreme',
      summary: 'Kommen Sie zu jeder Tageszeit und sehen Sie die bemalten Felsenkirchen.',
      fullDescription: '<p>Das Ticket gilt für einen Eintritt am gewählten Tag.</p>',
      knowBeforeYouGo: 'Türkische Staatsangehörige zeigen am Eingang ihren Ausweis.',
    },
    PL: {
      title: 'Bilet do skansenu w Göreme',
      summary: 'Przyjdź o dowolnej porze dnia i zobacz malowane kościoły skalne.',
      fullDescription: '<p>Bilet uprawnia do jednego wejścia w wybranym dniu.</p>',
      knowBeforeYouGo: 'Obywatele Turcji okazują przy wejściu dowód osobisty.',
    },
  },
  SUNRISE: {
    EN: {
      summary: 'Share a basket of twenty over Göreme, as our four balloons rise together.',
      fullDescription: '<p>We collect you from your hotel, and fly for about an hour.</p>',
    },
    TR: {
      title: 'Paylaşımlı gün doğumu uçuşu',
      summary: 'Dört balonumuz birlikte yükselirken yirmi kişilik bir sepette Göreme’yi seyredin.',
      fullDescription: '<p>Sizi otelinizden alıyor ve yaklaşık bir saat uçuyoruz.</p>',
    },
    RU: {
      title: 'Групповой полёт на рассвете',
      summary:
        'Место в корзине на двадцать человек: четыре наших шара поднимаются над Гёреме вместе.',
      fullDescription: '<p>Мы заберём вас из отеля. Полёт длится около часа.</p>',
    },
    DE: {
      title: 'Gemeinsame Fahrt in den Sonnenaufgang',
      summary:
        'Ein Platz im Korb für zwanzig, wenn unsere vier Ballons zusammen über Göreme aufsteigen.',
      fullDescription: '<p>Wir holen Sie am Hotel ab und fahren etwa eine Stunde.</p>',
    },
    PL: {
      title: 'Wspólny lot o wschodzie słońca',
      summary:
        'Miejsce w koszu dla dwudziestu osób, gdy nasze cztery balony razem wznoszą się nad Göreme.',
      fullDescription: '<p>Odbieramy Cię z hotelu i lecimy około godziny.</p>',
    },
  },
  CHARTER: {
    EN: {
      summary: 'A whole basket for your own party of up to twenty.',
      fullDescription: '<p>Nobody else joins you. We collect you, and fly for about an hour.</p>',
    },
    TR: {
      title: 'Özel balon uçuşu',
      summary: 'En fazla yirmi kişilik grubunuza özel bir sepet.',
      fullDescription:
        '<p>Size başka kimse katılmaz. Sizi alıyor ve yaklaşık bir saat uçuyoruz.</p>',
    },
    RU: {
      title: 'Частный полёт на шаре',
      summary: 'Вся корзина для вашей компании до двадцати человек.',
      fullDescription: '<p>Посторонних не будет. Мы заберём вас, а полёт продлится около часа.</p>',
    },
    DE: {
      title: 'Private Ballonfahrt',
      summary: 'Ein ganzer Korb für Ihre Gruppe von bis zu zwanzig Personen.',
      fullDescription:
        '<p>Sie bleiben unter sich. Wir holen Sie ab und fahren etwa eine Stunde.</p>',
    },
    PL: {
      title: 'Prywatny lot balonem',
      summary: 'Cały kosz dla Twojej grupy, do dwudziestu osób.',
      fullDescription: '<p>Nikt do Was nie dołącza. Odbieramy Was i lecimy około godziny.</p>',
    },
  },
  TRANSFER: {
    EN: {
      summary: 'A van or a minibus of your own, from the arrivals hall to your hotel.',
      fullDescription: '<p>Your driver follows the flight, and waits with your name on a sign.</p>',
      inclusions: ['An hour of waiting', 'One suitcase each'],
    },
    TR: {
      title: 'Göreme’ye özel havalimanı transferi',
      summary: 'Gelen yolcu salonundan otelinize, size özel bir van veya minibüs.',
      fullDescription:
        '<p>Sürücünüz uçuşu takip eder ve adınızın yazılı olduğu bir tabelayla bekler.</p>',
      inclusions: ['Bir saat bekleme', 'Kişi başı bir bavul'],
    },
    RU: {
      title: 'Индивидуальный трансфер из аэропорта в Гёреме',
      summary: 'Минивэн или микроавтобус только для вас, от зала прилёта до отеля.',
      fullDescription: '<p>Водитель следит за рейсом и ждёт вас с именной табличкой.</p>',
      inclusions: ['Час ожидания', 'По одному чемодану'],
    },
    DE: {
      title: 'Privater Flughafentransfer nach Göreme',
      summary: 'Ein eigener Van oder Kleinbus, von der Ankunftshalle bis zu Ihrem Hotel.',
      fullDescription: '<p>Ihr Fahrer verfolgt den Flug und wartet mit einem Namensschild.</p>',
      inclusions: ['Eine Stunde Wartezeit', 'Ein Koffer pro Person'],
    },
    PL: {
      title: 'Prywatny transfer z lotniska do Göreme',
      summary: 'Van lub minibus tylko dla Was, z hali przylotów do hotelu.',
      fullDescription: '<p>Kierowca śledzi lot i czeka z tabliczką z Twoim nazwiskiem.</p>',
      inclusions: ['Godzina oczekiwania', 'Jedna walizka na osobę'],
    },
  },
  POTTERY: {
    EN: {
      summary: 'Throw a bowl from the red clay of the Kızılırmak.',
    },
    TR: {
      title: 'Avanos çömlek atölyesi',
      summary: 'Kızılırmak’ın kırmızı çamurundan bir kâse yapın.',
    },
    RU: {
      title: 'Гончарная мастерская в Аваносе',
      summary: 'Сделайте чашу из красной глины реки Кызылырмак.',
    },
    DE: {
      title: 'Töpferkurs in Avanos',
      summary: 'Drehen Sie eine Schale aus dem roten Ton des Kızılırmak.',
    },
    PL: {
      title: 'Warsztaty garncarskie w Avanos',
      summary: 'Utocz miskę z czerwonej gliny rzeki Kızılırmak.',
    },
  },
  TOAIRPORT: {
    EN: {
      summary: 'A van or a minibus of your own, from your hotel to the departures hall.',
      fullDescription: '<p>Your driver meets you at the reception.</p>',
    },
    TR: {
      title: 'Otelinizden havalimanına özel araç',
      summary: 'Otelinizden giden yolcu salonuna, size özel bir van veya minibüs.',
      fullDescription: '<p>Sürücünüz sizi resepsiyonda karşılar.</p>',
    },
    RU: {
      title: 'Индивидуальная поездка из отеля в аэропорт',
      summary: 'Минивэн или микроавтобус только для вас, от отеля до зала вылета.',
      fullDescription: '<p>Водитель встретит вас у стойки регистрации отеля.</p>',
    },
    DE: {
      title: 'Private Fahrt vom Hotel zum Flughafen',
      summary: 'Ein eigener Van oder Kleinbus, von Ihrem Hotel bis zur Abflughalle.',
      fullDescription: '<p>Ihr Fahrer holt Sie an der Rezeption ab.</p>',
    },
    PL: {
      title: 'Prywatny przejazd z hotelu na lotnisko',
      summary: 'Van lub minibus tylko dla Was, z hotelu do hali odlotów.',
      fullDescription: '<p>Kierowca czeka przy recepcji.</p>',
    },
  },
  PARAGLIDE: {
    EN: {
      summary: 'Fly from Babadağ to the beach with a tandem pilot.',
      fullDescription: '<p>About half an hour in the air, above the lagoon.</p>',
    },
    TR: {
      title: 'Ölüdeniz’de tandem yamaç paraşütü',
      summary: 'Bir tandem pilotuyla Babadağ’dan plaja uçun.',
      fullDescription: '<p>Lagünün üzerinde yaklaşık yarım saat havada kalırsınız.</p>',
    },
    RU: {
      title: 'Полёт на параплане в тандеме над Олюденизом',
      summary: 'Полёт с пилотом с горы Бабадаг на пляж.',
      fullDescription: '<p>Около получаса в воздухе над лагуной.</p>',
    },
    DE: {
      title: 'Tandem-Gleitschirmflug in Ölüdeniz',
      summary: 'Fliegen Sie mit einem Tandempiloten vom Babadağ zum Strand.',
      fullDescription: '<p>Etwa eine halbe Stunde in der Luft, über der Lagune.</p>',
    },
    PL: {
      title: 'Lot paralotnią w tandemie nad Ölüdeniz',
      summary: 'Poleć z pilotem z góry Babadağ na plażę.',
      fullDescription: '<p>Około pół godziny w powietrzu, nad laguną.</p>',
    },
  },
  EPHESUS: {
    EN: {
      summary: 'Half a day in the ancient city, with at most fourteen guests.',
    },
    TR: {
      title: 'Küçük grupla Efes',
      summary: 'En fazla on dört misafirle antik kentte yarım gün.',
    },
    RU: {
      title: 'Эфес в малой группе',
      summary: 'Полдня в античном городе, в группе до четырнадцати человек.',
    },
    DE: {
      title: 'Ephesos in kleiner Gruppe',
      summary: 'Ein halber Tag in der antiken Stadt, mit höchstens vierzehn Gästen.',
    },
    PL: {
      title: 'Efez w małej grupie',
      summary: 'Pół dnia w starożytnym mieście, w grupie do czternastu osób.',
    },
  },
};

/** The translations of each package's English name. */
export const PACKAGE_NAMES: Record<string, Record<Exclude<Locale, 'EN'>, string>> = {
  'Standard flight': {
    TR: 'Standart uçuş',
    RU: 'Стандартный полёт',
    DE: 'Standardfahrt',
    PL: 'Lot standardowy',
  },
  Standard: { TR: 'Standart', RU: 'Стандарт', DE: 'Standard', PL: 'Standardowy' },
  'With lunch': { TR: 'Öğle yemekli', RU: 'С обедом', DE: 'Mit Mittagessen', PL: 'Z obiadem' },
  'Snorkel set': {
    TR: 'Şnorkel takımı',
    RU: 'Маска и трубка',
    DE: 'Schnorchelset',
    PL: 'Zestaw do snorkelingu',
  },
  'Morning walk': {
    TR: 'Sabah yürüyüşü',
    RU: 'Утренняя прогулка',
    DE: 'Rundgang am Vormittag',
    PL: 'Poranny spacer',
  },
  'Day ticket': {
    TR: 'Günlük bilet',
    RU: 'Билет на день',
    DE: 'Tagesticket',
    PL: 'Bilet jednodniowy',
  },
  'One way': { TR: 'Tek yön', RU: 'В одну сторону', DE: 'Einfache Fahrt', PL: 'W jedną stronę' },
  'Child seat': {
    TR: 'Çocuk koltuğu',
    RU: 'Детское кресло',
    DE: 'Kindersitz',
    PL: 'Fotelik dziecięcy',
  },
  'At the wheel': {
    TR: 'Çark başında',
    RU: 'За гончарным кругом',
    DE: 'An der Töpferscheibe',
    PL: 'Przy kole',
  },
  'Tandem flight': {
    TR: 'Tandem uçuş',
    RU: 'Полёт в тандеме',
    DE: 'Tandemflug',
    PL: 'Lot w tandemie',
  },
  'Half day': { TR: 'Yarım gün', RU: 'Полдня', DE: 'Halber Tag', PL: 'Pół dnia' },
  'Shared basket': {
    TR: 'Paylaşımlı sepet',
    RU: 'Место в корзине',
    DE: 'Platz im Korb',
    PL: 'Miejsce w koszu',
  },
  'Whole basket': { TR: 'Sepetin tamamı', RU: 'Вся корзина', DE: 'Ganzer Korb', PL: 'Cały kosz' },
};
