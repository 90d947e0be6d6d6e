import type { Names } from '../domains/catalogue/dictionaries/name-content';
import type { Scene } from './pictures';

export const SUBCATEGORIES = {
  BALLOONS: {
    parent: 'AERIAL_SIGHTSEEING',
    names: {
      EN: 'Balloon flights',
      TR: 'Balon turları',
      RU: 'Полёты на шаре',
      DE: 'Ballonfahrten',
      PL: 'Loty balonem',
    },
  },
  DAY_BOATS: {
    parent: 'CRUISES',
    names: {
      EN: 'Day boat trips',
      TR: 'Günübirlik tekne turları',
      RU: 'Морские прогулки',
      DE: 'Bootsausflüge',
      PL: 'Rejsy jednodniowe',
    },
  },
  MUSEUMS: {
    parent: 'TICKETS',
    names: {
      EN: 'Museums and sites',
      TR: 'Müzeler ve ören yerleri',
      RU: 'Музеи',
      DE: 'Museen',
      PL: 'Muzea',
    },
  },
  AIRPORT: {
    parent: 'TRANSPORTATION',
    names: {
      EN: 'Airport transfers',
      TR: 'Havalimanı transferleri',
      RU: 'Трансферы из аэропорта',
      DE: 'Flughafentransfers',
      PL: 'Transfery z lotniska',
    },
  },
  HISTORY: {
    parent: 'TOURS',
    names: {
      EN: 'History tours',
      TR: 'Tarih turları',
      RU: 'Исторические экскурсии',
      DE: 'Geschichtstouren',
      PL: 'Wycieczki historyczne',
    },
  },
  ANCIENT: {
    parent: 'HISTORY',
    names: {
      EN: 'Ancient cities',
      TR: 'Antik kentler',
      RU: 'Античные города',
      DE: 'Antike Städte',
      PL: 'Starożytne miasta',
    },
  },
};

export const TAGS = {
  SUNRISE: {
    EN: 'Sunrise',
    TR: 'Gün doğumu',
    RU: 'Рассвет',
    DE: 'Sonnenaufgang',
    PL: 'Wschód słońca',
  },
  FAMILY: {
    EN: 'For families',
    TR: 'Aileler için',
    RU: 'Для семей',
    DE: 'Für Familien',
    PL: 'Dla rodzin',
  },
  SMALL: {
    EN: 'Small group',
    TR: 'Küçük grup',
    RU: 'Малая группа',
    DE: 'Kleingruppe',
    PL: 'Mała grupa',
  },
  PRIVATE: { EN: 'Private', TR: 'Size özel', RU: 'Индивидуально', DE: 'Privat', PL: 'Prywatnie' },
  RAIN: {
    EN: 'Rainy day',
    TR: 'Yağmurlu gün',
    RU: 'В дождливый день',
    DE: 'Bei Regen',
    PL: 'Na deszczowy dzień',
  },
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
  names: Names;
  category: string;
  destination: string;
  at: [latitude: number, longitude: number];
  /** The demo supplier's own, where the others are shared. */
  isPrivate?: true;
  address?: string;
}

export const PLACES: Record<string, DemoPlace> = {
  OPEN_AIR: {
    names: {
      EN: 'Göreme Open-Air Museum',
      TR: 'Göreme Açık Hava Müzesi',
      RU: 'Музей под открытым небом Гёреме',
      DE: 'Freilichtmuseum Göreme',
      PL: 'Skansen w Göreme',
    },
    category: 'MUSEUM',
    destination: 'GOREME',
    at: [38.6401, 34.8454],
    address: 'Müze Caddesi, Göreme, Nevşehir',
  },
  LOVE_VALLEY: {
    names: {
      EN: 'Love Valley',
      TR: 'Aşk Vadisi',
      RU: 'Долина Любви',
      DE: 'Liebestal',
      PL: 'Dolina Miłości',
    },
    category: 'NATURE',
    destination: 'GOREME',
    at: [38.6606, 34.8191],
  },
  UCHISAR: {
    names: {
      EN: 'Uçhisar Castle',
      TR: 'Uçhisar Kalesi',
      RU: 'Крепость Учхисар',
      DE: 'Burg Uçhisar',
      PL: 'Zamek Uçhisar',
    },
    category: 'VIEWPOINT',
    destination: 'TR-50',
    at: [38.6303, 34.8054],
  },
  CAVE_HOTEL: {
    names: {
      EN: 'Demo Cave Hotel',
      TR: 'Demo Mağara Otel',
      RU: 'Пещерный отель «Демо»',
      DE: 'Demo-Höhlenhotel',
      PL: 'Hotel jaskiniowy Demo',
    },
    category: 'HOTEL',
    destination: 'GOREME',
    at: [38.6415, 34.8272],
  },
  STONE_HOTEL: {
    names: {
      EN: 'Demo Stone House',
      TR: 'Demo Taş Konak',
      RU: 'Каменный дом «Демо»',
      DE: 'Demo-Steinhaus',
      PL: 'Kamienny dom Demo',
    },
    category: 'HOTEL',
    destination: 'TR-50',
    at: [38.6311, 34.9112],
  },
  LAUNCH: {
    names: {
      EN: 'Demo launch field',
      TR: 'Demo kalkış alanı',
      RU: 'Стартовая площадка «Демо»',
      DE: 'Demo-Startplatz',
      PL: 'Pole startowe Demo',
    },
    category: 'MEETING_POINT',
    destination: 'GOREME',
    at: [38.6508, 34.8402],
    address: 'Çavuşin yolu, Göreme, Nevşehir',
    isPrivate: true,
  },
  AIRPORT: {
    names: {
      EN: 'Nevşehir Kapadokya Airport',
      TR: 'Nevşehir Kapadokya Havalimanı',
      RU: 'Аэропорт Невшехир-Каппадокия',
      DE: 'Flughafen Nevşehir Kapadokya',
      PL: 'Lotnisko Nevşehir Kapadokya',
    },
    category: 'AIRPORT',
    destination: 'TR-50',
    at: [38.7719, 34.5345],
    address: 'Tuzköy, Gülşehir, Nevşehir',
  },
  HARBOUR: {
    names: {
      EN: 'Kaş harbour',
      TR: 'Kaş limanı',
      RU: 'Порт Каша',
      DE: 'Hafen von Kaş',
      PL: 'Port w Kaş',
    },
    category: 'PORT',
    destination: 'KAS',
    at: [36.1982, 29.6408],
    address: 'Andifli, Kaş, Antalya',
  },
  SUNKEN_CITY: {
    names: {
      EN: 'Kekova sunken city',
      TR: 'Kekova batık şehir',
      RU: 'Затонувший город Кекова',
      DE: 'Versunkene Stadt Kekova',
      PL: 'Zatopione miasto Kekova',
    },
    category: 'HISTORIC_SITE',
    destination: 'TR-07',
    at: [36.1822, 29.8597],
  },
  SIMENA: {
    names: {
      EN: 'Simena Castle',
      TR: 'Simena Kalesi',
      RU: 'Крепость Симена',
      DE: 'Burg Simena',
      PL: 'Zamek Simena',
    },
    category: 'HISTORIC_SITE',
    destination: 'TR-07',
    at: [36.1911, 29.8614],
  },
  AQUARIUM: {
    names: {
      EN: 'Aquarium Bay',
      TR: 'Akvaryum Koyu',
      RU: 'Бухта Аквариум',
      DE: 'Aquarium-Bucht',
      PL: 'Zatoka Akwarium',
    },
    category: 'BEACH',
    destination: 'TR-07',
    at: [36.1655, 29.7964],
  },
  OLUDENIZ: {
    names: {
      EN: 'Ölüdeniz beach',
      TR: 'Ölüdeniz plajı',
      RU: 'Пляж Олюдениз',
      DE: 'Strand von Ölüdeniz',
      PL: 'Plaża Ölüdeniz',
    },
    category: 'BEACH',
    destination: 'FETHIYE',
    at: [36.5463, 29.1218],
    address: 'Belcekız, Ölüdeniz, Fethiye',
  },
  THEATRE: {
    names: {
      EN: 'Great Theatre of Ephesus',
      TR: 'Efes Antik Tiyatrosu',
      RU: 'Большой театр Эфеса',
      DE: 'Großes Theater von Ephesos',
      PL: 'Wielki Teatr w Efezie',
    },
    category: 'VENUE',
    destination: 'SELCUK',
    at: [37.9411, 27.3425],
  },
  KOTTI: {
    names: { EN: 'Kottbusser Tor' },
    category: 'STATION',
    destination: 'DE-BE',
    at: [52.499, 13.418],
    address: 'Kottbusser Tor, 10999 Berlin',
  },
  MARKET: {
    names: {
      EN: 'Maybachufer market',
      TR: 'Maybachufer pazarı',
      RU: 'Рынок на Майбахуфер',
      DE: 'Markt am Maybachufer',
      PL: 'Targ na Maybachufer',
    },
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
  names: Names;
  venue: string;
  days: [first: number, last: number];
  times: [start: string, end: string];
  products: string[];
  scene: Scene;
  isDraft?: true;
}

export const EVENTS: DemoEvent[] = [
  {
    names: {
      EN: 'Demo Balloon Festival',
      TR: 'Demo Balon Festivali',
      RU: 'Фестиваль воздушных шаров «Демо»',
      DE: 'Demo-Ballonfestival',
      PL: 'Festiwal balonów Demo',
    },
    venue: 'LOVE_VALLEY',
    days: [24, 26],
    times: ['05:00', '22:00'],
    products: ['BALLOON'],
    scene: ['balloons', 'noon', 'Balloons over green hills'],
  },
  {
    names: {
      EN: 'Demo Night at the Theatre',
      TR: 'Demo Antik Tiyatro Gecesi',
      RU: 'Вечер в античном театре «Демо»',
      DE: 'Demo-Abend im antiken Theater',
      PL: 'Wieczór w antycznym teatrze Demo',
    },
    venue: 'THEATRE',
    days: [40, 40],
    times: ['20:30', '23:00'],
    products: ['EPHESUS'],
    scene: ['columns', 'dawn', 'Columns in low light'],
  },
  {
    names: { EN: 'Demo Street Food Days' },
    venue: 'MARKET',
    days: [75, 76],
    times: ['11:00', '19:00'],
    products: [],
    scene: ['city', 'noon', 'Roofs and a tower'],
    isDraft: true,
  },
];
