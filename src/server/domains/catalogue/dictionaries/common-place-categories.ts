import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { placeCategories } from '../../../schema/dictionaries';
import { nameContent } from './name-content';

const PLACE_CATEGORIES: Record<string, Record<Locale, string>> = {
  HOTEL: { EN: 'Hotel', TR: 'Otel', RU: 'Отель', DE: 'Hotel', PL: 'Hotel' },
  MEETING_POINT: {
    EN: 'Meeting point',
    TR: 'Buluşma noktası',
    RU: 'Место встречи',
    DE: 'Treffpunkt',
    PL: 'Miejsce zbiórki',
  },
  AIRPORT: { EN: 'Airport', TR: 'Havalimanı', RU: 'Аэропорт', DE: 'Flughafen', PL: 'Lotnisko' },
  PORT: {
    EN: 'Port or marina',
    TR: 'Liman veya marina',
    RU: 'Порт или марина',
    DE: 'Hafen',
    PL: 'Port lub marina',
  },
  STATION: {
    EN: 'Bus or train station',
    TR: 'Otogar veya gar',
    RU: 'Вокзал',
    DE: 'Bahnhof',
    PL: 'Dworzec',
  },
  MUSEUM: { EN: 'Museum', TR: 'Müze', RU: 'Музей', DE: 'Museum', PL: 'Muzeum' },
  HISTORIC_SITE: {
    EN: 'Historic site',
    TR: 'Tarihî yer',
    RU: 'Историческое место',
    DE: 'Historische Stätte',
    PL: 'Zabytek',
  },
  PLACE_OF_WORSHIP: {
    EN: 'Place of worship',
    TR: 'İbadethane',
    RU: 'Храм',
    DE: 'Gotteshaus',
    PL: 'Świątynia',
  },
  VIEWPOINT: {
    EN: 'Viewpoint',
    TR: 'Seyir noktası',
    RU: 'Смотровая площадка',
    DE: 'Aussichtspunkt',
    PL: 'Punkt widokowy',
  },
  NATURE: {
    EN: 'Park or natural site',
    TR: 'Park veya doğal alan',
    RU: 'Парк или природный объект',
    DE: 'Park oder Naturgebiet',
    PL: 'Park lub obszar przyrodniczy',
  },
  BEACH: { EN: 'Beach', TR: 'Plaj', RU: 'Пляж', DE: 'Strand', PL: 'Plaża' },
  RESTAURANT: {
    EN: 'Restaurant or café',
    TR: 'Restoran veya kafe',
    RU: 'Ресторан или кафе',
    DE: 'Restaurant oder Café',
    PL: 'Restauracja lub kawiarnia',
  },
  MARKET: {
    EN: 'Market or shop',
    TR: 'Çarşı veya mağaza',
    RU: 'Рынок или магазин',
    DE: 'Markt oder Geschäft',
    PL: 'Targ lub sklep',
  },
  VENUE: {
    EN: 'Event venue',
    TR: 'Etkinlik mekânı',
    RU: 'Площадка для мероприятий',
    DE: 'Veranstaltungsort',
    PL: 'Miejsce wydarzeń',
  },
  SPA: {
    EN: 'Hammam or spa',
    TR: 'Hamam veya spa',
    RU: 'Хаммам или спа',
    DE: 'Hamam oder Spa',
    PL: 'Hammam lub spa',
  },
};

export async function addPlaceCategories(tx: Transaction): Promise<void> {
  await tx.db.insert(placeCategories).values(
    Object.entries(PLACE_CATEGORIES).map(([code, names]) => ({
      ...created(tx),
      ...nameContent(names),
      code,
      status: entryStates.initial,
    })),
  );
}
