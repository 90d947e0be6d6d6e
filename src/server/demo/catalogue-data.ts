import type { Scene } from './pictures';

/** Each name is in English, Turkish, Russian, German and Polish, as far as it goes. */
export const SUBCATEGORIES = {
  BALLOONS: {
    parent: 'AERIAL_SIGHTSEEING',
    names: ['Balloon flights', 'Balon turları', 'Полёты на шаре', 'Ballonfahrten', 'Loty balonem'],
  },
  DAY_BOATS: {
    parent: 'CRUISES',
    names: [
      'Day boat trips',
      'Günübirlik tekne turları',
      'Морские прогулки',
      'Bootsausflüge',
      'Rejsy jednodniowe',
    ],
  },
  MUSEUMS: {
    parent: 'TICKETS',
    names: ['Museums and sites', 'Müzeler ve ören yerleri', 'Музеи', 'Museen', 'Muzea'],
  },
  AIRPORT: {
    parent: 'TRANSPORTATION',
    names: [
      'Airport transfers',
      'Havalimanı transferleri',
      'Трансферы из аэропорта',
      'Flughafentransfers',
      'Transfery z lotniska',
    ],
  },
  HISTORY: {
    parent: 'TOURS',
    names: [
      'History tours',
      'Tarih turları',
      'Исторические экскурсии',
      'Geschichtstouren',
      'Wycieczki historyczne',
    ],
  },
  ANCIENT: {
    parent: 'HISTORY',
    names: [
      'Ancient cities',
      'Antik kentler',
      'Античные города',
      'Antike Städte',
      'Starożytne miasta',
    ],
  },
};

export const TAGS = {
  SUNRISE: ['Sunrise', 'Gün doğumu', 'Рассвет', 'Sonnenaufgang', 'Wschód słońca'],
  FAMILY: ['For families', 'Aileler için', 'Для семей', 'Für Familien', 'Dla rodzin'],
  SMALL: ['Small group', 'Küçük grup', 'Малая группа', 'Kleingruppe', 'Mała grupa'],
  PRIVATE: ['Private', 'Size özel', 'Индивидуально', 'Privat', 'Prywatnie'],
  RAIN: ['Rainy day', 'Yağmurlu gün', 'В дождливый день', 'Bei Regen', 'Na deszczowy dzień'],
};

export interface DemoDestination {
  name: string;
  parent?: string;
  type?: 'COUNTRY';
  timeZone?: string;
  at: [latitude: number, longitude: number];
  categories?: string[];
  scenes?: Scene[];
}

export const DESTINATIONS: Record<string, DemoDestination> = {
  GOREME: {
    name: 'Göreme',
    parent: 'TR-50',
    at: [38.6431, 34.8289],
    categories: ['BALLOONS', 'MUSEUMS', 'CLASSES'],
    scenes: [
      ['chimneys', 'dawn', 'Fairy chimneys at dawn'],
      ['balloons', 'dusk', 'Balloons in the evening sky'],
      ['pots', 'noon', 'Jars outside a workshop'],
    ],
  },
  KAS: {
    name: 'Kaş',
    parent: 'TR-07',
    at: [36.1999, 29.6396],
    categories: ['DAY_BOATS', 'WATER_SPORTS'],
    scenes: [['boat', 'dusk', 'A gulet at sunset']],
  },
  FETHIYE: {
    name: 'Fethiye',
    parent: 'TR-48',
    at: [36.6217, 29.1164],
    categories: ['ADVENTURE'],
    scenes: [['glider', 'dusk', 'A paraglider over the sea']],
  },
  SELCUK: {
    name: 'Selçuk',
    parent: 'TR-35',
    at: [37.9508, 27.3689],
    categories: ['ANCIENT'],
    scenes: [['columns', 'dusk', 'A temple front at dusk']],
  },
  SULTANAHMET: {
    name: 'Sultanahmet',
    parent: 'TR-34',
    at: [41.0058, 28.9768],
    scenes: [['domes', 'dusk', 'Domes and minarets across the water']],
  },
  DE: { name: 'Germany', type: 'COUNTRY', timeZone: 'Europe/Berlin', at: [51.2, 10.4] },
  'DE-BE': {
    name: 'Berlin',
    parent: 'DE',
    timeZone: 'Europe/Berlin',
    at: [52.52, 13.405],
    scenes: [['city', 'dusk', 'Roofs and the television tower']],
  },
};

export interface DemoPlace {
  names: string[];
  category: string;
  destination: string;
  at: [latitude: number, longitude: number];
  /** The demo supplier's own, where the others are shared. */
  isPrivate?: true;
  address?: string;
}

export const PLACES: Record<string, DemoPlace> = {
  OPEN_AIR: {
    names: [
      'Göreme Open-Air Museum',
      'Göreme Açık Hava Müzesi',
      'Музей под открытым небом Гёреме',
      'Freilichtmuseum Göreme',
      'Skansen w Göreme',
    ],
    category: 'MUSEUM',
    destination: 'GOREME',
    at: [38.6401, 34.8454],
    address: 'Müze Caddesi, Göreme, Nevşehir',
  },
  LOVE_VALLEY: {
    names: ['Love Valley', 'Aşk Vadisi', 'Долина Любви', 'Liebestal', 'Dolina Miłości'],
    category: 'NATURE',
    destination: 'GOREME',
    at: [38.6606, 34.8191],
  },
  UCHISAR: {
    names: [
      'Uçhisar Castle',
      'Uçhisar Kalesi',
      'Крепость Учхисар',
      'Burg Uçhisar',
      'Zamek Uçhisar',
    ],
    category: 'VIEWPOINT',
    destination: 'TR-50',
    at: [38.6303, 34.8054],
  },
  CAVE_HOTEL: {
    names: [
      'Demo Cave Hotel',
      'Demo Mağara Otel',
      'Пещерный отель «Демо»',
      'Demo-Höhlenhotel',
      'Hotel jaskiniowy Demo',
    ],
    category: 'HOTEL',
    destination: 'GOREME',
    at: [38.6415, 34.8272],
  },
  STONE_HOTEL: {
    names: [
      'Demo Stone House',
      'Demo Taş Konak',
      'Каменный дом «Демо»',
      'Demo-Steinhaus',
      'Kamienny dom Demo',
    ],
    category: 'HOTEL',
    destination: 'TR-50',
    at: [38.6311, 34.9112],
  },
  LAUNCH: {
    names: [
      'Demo launch field',
      'Demo kalkış alanı',
      'Стартовая площадка «Демо»',
      'Demo-Startplatz',
      'Pole startowe Demo',
    ],
    category: 'MEETING_POINT',
    destination: 'GOREME',
    at: [38.6508, 34.8402],
    address: 'Çavuşin yolu, Göreme, Nevşehir',
    isPrivate: true,
  },
  AIRPORT: {
    names: [
      'Nevşehir Kapadokya Airport',
      'Nevşehir Kapadokya Havalimanı',
      'Аэропорт Невшехир-Каппадокия',
      'Flughafen Nevşehir Kapadokya',
      'Lotnisko Nevşehir Kapadokya',
    ],
    category: 'AIRPORT',
    destination: 'TR-50',
    at: [38.7719, 34.5345],
    address: 'Tuzköy, Gülşehir, Nevşehir',
  },
  HARBOUR: {
    names: ['Kaş harbour', 'Kaş limanı', 'Порт Каша', 'Hafen von Kaş', 'Port w Kaş'],
    category: 'PORT',
    destination: 'KAS',
    at: [36.1982, 29.6408],
    address: 'Andifli, Kaş, Antalya',
  },
  SUNKEN_CITY: {
    names: [
      'Kekova sunken city',
      'Kekova batık şehir',
      'Затонувший город Кекова',
      'Versunkene Stadt Kekova',
      'Zatopione miasto Kekova',
    ],
    category: 'HISTORIC_SITE',
    destination: 'TR-07',
    at: [36.1822, 29.8597],
  },
  SIMENA: {
    names: ['Simena Castle', 'Simena Kalesi', 'Крепость Симена', 'Burg Simena', 'Zamek Simena'],
    category: 'HISTORIC_SITE',
    destination: 'TR-07',
    at: [36.1911, 29.8614],
  },
  AQUARIUM: {
    names: ['Aquarium Bay', 'Akvaryum Koyu', 'Бухта Аквариум', 'Aquarium-Bucht', 'Zatoka Akwarium'],
    category: 'BEACH',
    destination: 'TR-07',
    at: [36.1655, 29.7964],
  },
  OLUDENIZ: {
    names: [
      'Ölüdeniz beach',
      'Ölüdeniz plajı',
      'Пляж Олюдениз',
      'Strand von Ölüdeniz',
      'Plaża Ölüdeniz',
    ],
    category: 'BEACH',
    destination: 'FETHIYE',
    at: [36.5463, 29.1218],
    address: 'Belcekız, Ölüdeniz, Fethiye',
  },
  THEATRE: {
    names: [
      'Great Theatre of Ephesus',
      'Efes Antik Tiyatrosu',
      'Большой театр Эфеса',
      'Großes Theater von Ephesos',
      'Wielki Teatr w Efezie',
    ],
    category: 'VENUE',
    destination: 'SELCUK',
    at: [37.9411, 27.3425],
  },
  KOTTI: {
    names: ['Kottbusser Tor'],
    category: 'STATION',
    destination: 'DE-BE',
    at: [52.499, 13.418],
    address: 'Kottbusser Tor, 10999 Berlin',
  },
  MARKET: {
    names: [
      'Maybachufer market',
      'Maybachufer pazarı',
      'Рынок на Майбахуфер',
      'Markt am Maybachufer',
      'Targ na Maybachufer',
    ],
    category: 'MARKET',
    destination: 'DE-BE',
    at: [52.4944, 13.4232],
  },
};

export const FEATURED = [
  {
    destination: 'GOREME',
    category: 'BALLOONS',
  },
  {
    destination: 'KAS',
    category: 'DAY_BOATS',
  },
  {
    destination: 'SELCUK',
    category: 'ANCIENT',
  },
] as const;

export interface DemoEvent {
  names: string[];
  venue: string;
  days: [first: number, last: number];
  times: [start: string, end: string];
  products: string[];
  scene: Scene;
  isDraft?: true;
}

export const EVENTS: DemoEvent[] = [
  {
    names: [
      'Demo Balloon Festival',
      'Demo Balon Festivali',
      'Фестиваль воздушных шаров «Демо»',
      'Demo-Ballonfestival',
      'Festiwal balonów Demo',
    ],
    venue: 'LOVE_VALLEY',
    days: [24, 26],
    times: ['05:00', '22:00'],
    products: ['BALLOON'],
    scene: ['balloons', 'noon', 'Balloons over green hills'],
  },
  {
    names: [
      'Demo Night at the Theatre',
      'Demo Antik Tiyatro Gecesi',
      'Вечер в античном театре «Демо»',
      'Demo-Abend im antiken Theater',
      'Wieczór w antycznym teatrze Demo',
    ],
    venue: 'THEATRE',
    days: [40, 40],
    times: ['20:30', '23:00'],
    products: ['EPHESUS'],
    scene: ['columns', 'dawn', 'Columns in low light'],
  },
  {
    names: ['Demo Street Food Days'],
    venue: 'MARKET',
    days: [75, 76],
    times: ['11:00', '19:00'],
    products: [],
    scene: ['city', 'noon', 'Roofs and a tower'],
    isDraft: true,
  },
];
