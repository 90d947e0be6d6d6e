import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { placeCategories } from '../../../schema/dictionaries';
import { namedInFive } from './named-in-five';

const PLACE_CATEGORIES = {
  HOTEL: ['Hotel', 'Otel', 'Отель', 'Hotel', 'Hotel'],
  MEETING_POINT: [
    'Meeting point',
    'Buluşma noktası',
    'Место встречи',
    'Treffpunkt',
    'Miejsce zbiórki',
  ],
  AIRPORT: ['Airport', 'Havalimanı', 'Аэропорт', 'Flughafen', 'Lotnisko'],
  PORT: ['Port or marina', 'Liman veya marina', 'Порт или марина', 'Hafen', 'Port lub marina'],
  STATION: ['Bus or train station', 'Otogar veya gar', 'Вокзал', 'Bahnhof', 'Dworzec'],
  MUSEUM: ['Museum', 'Müze', 'Музей', 'Museum', 'Muzeum'],
  HISTORIC_SITE: [
    'Historic site',
    'Tarihî yer',
    'Историческое место',
    'Historische Stätte',
    'Zabytek',
  ],
  PLACE_OF_WORSHIP: ['Place of worship', 'İbadethane', 'Храм', 'Gotteshaus', 'Świątynia'],
  VIEWPOINT: [
    'Viewpoint',
    'Seyir noktası',
    'Смотровая площадка',
    'Aussichtspunkt',
    'Punkt widokowy',
  ],
  NATURE: [
    'Park or natural site',
    'Park veya doğal alan',
    'Парк или природный объект',
    'Park oder Naturgebiet',
    'Park lub obszar przyrodniczy',
  ],
  BEACH: ['Beach', 'Plaj', 'Пляж', 'Strand', 'Plaża'],
  RESTAURANT: [
    'Restaurant or café',
    'Restoran veya kafe',
    'Ресторан или кафе',
    'Restaurant oder Café',
    'Restauracja lub kawiarnia',
  ],
  MARKET: [
    'Market or shop',
    'Çarşı veya mağaza',
    'Рынок или магазин',
    'Markt oder Geschäft',
    'Targ lub sklep',
  ],
  VENUE: [
    'Event venue',
    'Etkinlik mekânı',
    'Площадка для мероприятий',
    'Veranstaltungsort',
    'Miejsce wydarzeń',
  ],
  SPA: ['Hammam or spa', 'Hamam veya spa', 'Хаммам или спа', 'Hamam oder Spa', 'Hammam lub spa'],
};

export async function addPlaceCategories(tx: Transaction): Promise<void> {
  await tx.db.insert(placeCategories).values(
    Object.entries(PLACE_CATEGORIES).map(([code, names]) => ({
      ...created(tx),
      ...namedInFive(names),
      code,
      status: entryStates.initial,
    })),
  );
}
