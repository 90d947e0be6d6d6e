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
  AIRPORT: { parent: 'TRANSPORTATION', names: ['Airport transfers', 'Havalimanı transferleri'] },
  HISTORY: { parent: 'TOURS', names: ['History tours', 'Tarih turları'] },
  ANCIENT: { parent: 'HISTORY', names: ['Ancient cities', 'Antik kentler'] },
};

export const TAGS = {
  SUNRISE: ['Sunrise', 'Gün doğumu', 'Рассвет', 'Sonnenaufgang', 'Wschód słońca'],
  FAMILY: ['For families', 'Aileler için', 'Для семей', 'Für Familien', 'Dla rodzin'],
  SMALL: ['Small group', 'Küçük grup', 'Малая группа', 'Kleingruppe', 'Mała grupa'],
  PRIVATE: ['Private', 'Size özel'],
  RAIN: ['Rainy day', 'Yağmurlu gün'],
};

export interface DemoDestination {
  name: string;
  parent?: string;
  type?: 'COUNTRY';
  timeZone?: string;
  at: [latitude: number, longitude: number];
  /** A title and a summary, in English and in Turkish. */
  texts?: [string, string, string, string];
  categories?: string[];
  scenes?: Scene[];
}

export const DESTINATIONS: Record<string, DemoDestination> = {
  GOREME: {
    name: 'Göreme',
    parent: 'TR-50',
    at: [38.6431, 34.8289],
    texts: [
      'Things to do in Göreme',
      'Rock-cut churches, cave hotels and a sky full of balloons at dawn.',
      'Göreme’de yapılacak şeyler',
      'Kayaya oyulmuş kiliseler, mağara oteller ve şafakta balonlarla dolan bir gökyüzü.',
    ],
    categories: ['BALLOONS', 'MUSEUMS', 'CLASSES'],
    scenes: [
      ['chimneys', 'dawn', 'Fairy chimneys at dawn'],
      ['balloons', 'dusk', 'Balloons in the evening sky'],
    ],
  },
  KAS: {
    name: 'Kaş',
    parent: 'TR-07',
    at: [36.1999, 29.6396],
    texts: [
      'Things to do in Kaş',
      'A small harbour town with clear water and Lycian ruins along its coast.',
      'Kaş’ta yapılacak şeyler',
      'Berrak denizi ve kıyı boyunca uzanan Likya kalıntılarıyla küçük bir liman kasabası.',
    ],
    categories: ['DAY_BOATS', 'WATER_SPORTS'],
    scenes: [['boat', 'dusk', 'A gulet at sunset']],
  },
  FETHIYE: {
    name: 'Fethiye',
    parent: 'TR-48',
    at: [36.6217, 29.1164],
    texts: [
      'Things to do in Fethiye',
      'Lagoons, islands and the mountain from which the paragliders fly.',
      'Fethiye’de yapılacak şeyler',
      'Lagünler, adalar ve yamaç paraşütlerinin havalandığı dağ.',
    ],
    categories: ['ADVENTURE'],
    scenes: [['glider', 'dusk', 'A paraglider over the sea']],
  },
  SELCUK: {
    name: 'Selçuk',
    parent: 'TR-35',
    at: [37.9508, 27.3689],
    texts: [
      'Things to do in Selçuk',
      'The town at the gates of Ephesus.',
      'Selçuk’ta yapılacak şeyler',
      'Efes’in kapısındaki kasaba.',
    ],
    categories: ['ANCIENT'],
    scenes: [['columns', 'dusk', 'A temple front at dusk']],
  },
  SULTANAHMET: {
    name: 'Sultanahmet',
    parent: 'TR-34',
    at: [41.0058, 28.9768],
    texts: [
      'Things to do in Sultanahmet',
      'The old city, where the great sights are a short walk apart.',
      'Sultanahmet’te yapılacak şeyler',
      'Başlıca eserlerin birbirine yürüme mesafesinde olduğu tarihî yarımada.',
    ],
    scenes: [['domes', 'dusk', 'Domes and minarets across the water']],
  },
  DE: { name: 'Germany', type: 'COUNTRY', timeZone: 'Europe/Berlin', at: [51.2, 10.4] },
  'DE-BE': { name: 'Berlin', parent: 'DE', timeZone: 'Europe/Berlin', at: [52.52, 13.405] },
};

export interface DemoPlace {
  names: string[];
  category: string;
  destination: string;
  at: [latitude: number, longitude: number];
  /** The demo supplier's own, where the others are shared. */
  isPrivate?: true;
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
  },
  LOVE_VALLEY: {
    names: ['Love Valley', 'Aşk Vadisi', 'Долина Любви', 'Liebestal', 'Dolina Miłości'],
    category: 'NATURE',
    destination: 'GOREME',
    at: [38.6606, 34.8191],
  },
  UCHISAR: {
    names: ['Uçhisar Castle', 'Uçhisar Kalesi'],
    category: 'VIEWPOINT',
    destination: 'TR-50',
    at: [38.6303, 34.8054],
  },
  CAVE_HOTEL: {
    names: ['Demo Cave Hotel', 'Demo Mağara Otel'],
    category: 'HOTEL',
    destination: 'GOREME',
    at: [38.6415, 34.8272],
  },
  STONE_HOTEL: {
    names: ['Demo Stone House', 'Demo Taş Konak'],
    category: 'HOTEL',
    destination: 'TR-50',
    at: [38.6311, 34.9112],
  },
  LAUNCH: {
    names: ['Demo launch field', 'Demo kalkış alanı'],
    category: 'MEETING_POINT',
    destination: 'GOREME',
    at: [38.6508, 34.8402],
    isPrivate: true,
  },
  AIRPORT: {
    names: ['Nevşehir Kapadokya Airport', 'Nevşehir Kapadokya Havalimanı'],
    category: 'AIRPORT',
    destination: 'TR-50',
    at: [38.7719, 34.5345],
  },
  HARBOUR: {
    names: ['Kaş harbour', 'Kaş limanı'],
    category: 'PORT',
    destination: 'KAS',
    at: [36.1982, 29.6408],
  },
  SUNKEN_CITY: {
    names: ['Kekova sunken city', 'Kekova batık şehir'],
    category: 'HISTORIC_SITE',
    destination: 'TR-07',
    at: [36.1822, 29.8597],
  },
  SIMENA: {
    names: ['Simena Castle', 'Simena Kalesi'],
    category: 'HISTORIC_SITE',
    destination: 'TR-07',
    at: [36.1911, 29.8614],
  },
  AQUARIUM: {
    names: ['Aquarium Bay', 'Akvaryum Koyu'],
    category: 'BEACH',
    destination: 'TR-07',
    at: [36.1655, 29.7964],
  },
  OLUDENIZ: {
    names: ['Ölüdeniz beach', 'Ölüdeniz plajı'],
    category: 'BEACH',
    destination: 'FETHIYE',
    at: [36.5463, 29.1218],
  },
  THEATRE: {
    names: ['Great Theatre of Ephesus', 'Efes Antik Tiyatrosu'],
    category: 'VENUE',
    destination: 'SELCUK',
    at: [37.9411, 27.3425],
  },
  KOTTI: {
    names: ['Kottbusser Tor'],
    category: 'STATION',
    destination: 'DE-BE',
    at: [52.499, 13.418],
  },
  MARKET: {
    names: ['Maybachufer market', 'Maybachufer pazarı'],
    category: 'MARKET',
    destination: 'DE-BE',
    at: [52.4944, 13.4232],
  },
};

export const FEATURED = [
  {
    destination: 'GOREME',
    category: 'BALLOONS',
    en: ['Balloon flights in Göreme', 'Flights leave at dawn and last about an hour.'],
    tr: ['Göreme’de balon turları', 'Uçuşlar şafakta başlar ve yaklaşık bir saat sürer.'],
  },
  {
    destination: 'KAS',
    category: 'DAY_BOATS',
    en: ['Boat trips from Kaş', 'A day of swimming stops and sunken ruins.'],
    tr: ['Kaş çıkışlı tekne turları', 'Yüzme molaları ve batık kalıntılarla dolu bir gün.'],
  },
  {
    destination: 'SELCUK',
    category: 'ANCIENT',
    en: ['Ephesus tours', 'Walk the marble streets with a guide.'],
    tr: ['Efes turları', 'Mermer caddeleri bir rehberle gezin.'],
  },
];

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
    names: ['Demo Balloon Festival', 'Demo Balon Festivali'],
    venue: 'LOVE_VALLEY',
    days: [24, 26],
    times: ['05:00', '22:00'],
    products: ['BALLOON'],
    scene: ['balloons', 'noon', 'Balloons over green hills'],
  },
  {
    names: ['Demo Night at the Theatre', 'Demo Antik Tiyatro Gecesi'],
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
