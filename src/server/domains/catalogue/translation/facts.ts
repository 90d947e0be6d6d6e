import type { Locale } from '../../../../shared/language';

/** What each fact is called in each locale, for a draft that is made without a language model. */
export const FACT_LABELS = {
  location: { EN: 'Location', TR: 'Konum', RU: 'Местоположение', DE: 'Lage', PL: 'Położenie' },
  category: { EN: 'Category', TR: 'Kategori', RU: 'Категория', DE: 'Kategorie', PL: 'Kategoria' },
  includes: { EN: 'Includes', TR: 'Kapsam', RU: 'Включает', DE: 'Umfasst', PL: 'Obejmuje' },
  thingsToDo: {
    EN: 'Things to do',
    TR: 'Yapılacaklar',
    RU: 'Чем заняться',
    DE: 'Aktivitäten',
    PL: 'Atrakcje',
  },
  places: { EN: 'Places', TR: 'Mekânlar', RU: 'Места', DE: 'Orte', PL: 'Miejsca' },
  address: { EN: 'Address', TR: 'Adres', RU: 'Адрес', DE: 'Adresse', PL: 'Adres' },
  venue: {
    EN: 'Venue',
    TR: 'Mekân',
    RU: 'Место проведения',
    DE: 'Veranstaltungsort',
    PL: 'Miejsce',
  },
  date: { EN: 'Date', TR: 'Tarih', RU: 'Дата', DE: 'Datum', PL: 'Data' },
  organizer: {
    EN: 'Organizer',
    TR: 'Düzenleyen',
    RU: 'Организатор',
    DE: 'Veranstalter',
    PL: 'Organizator',
  },
  duration: {
    EN: 'Duration',
    TR: 'Süre',
    RU: 'Продолжительность',
    DE: 'Dauer',
    PL: 'Czas trwania',
  },
  options: { EN: 'Options', TR: 'Seçenekler', RU: 'Варианты', DE: 'Optionen', PL: 'Warianty' },
  stops: { EN: 'Stops', TR: 'Duraklar', RU: 'Остановки', DE: 'Stationen', PL: 'Przystanki' },
  meetingPoint: {
    EN: 'Meeting point',
    TR: 'Buluşma noktası',
    RU: 'Место встречи',
    DE: 'Treffpunkt',
    PL: 'Miejsce zbiórki',
  },
  languages: { EN: 'Languages', TR: 'Diller', RU: 'Языки', DE: 'Sprachen', PL: 'Języki' },
} satisfies Record<string, Record<Locale, string>>;

export type FactName = keyof typeof FACT_LABELS;

/** What is stored about a record, worded in one locale. */
export interface Facts {
  name: string;
  details: Partial<Record<FactName, string | string[] | null>>;
}

/** A fact that is a list names at most this many items, which is enough to describe a record. */
export const MOST_IN_A_FACT = 8;

export function statedFacts({ details }: Facts): [FactName, string][] {
  return Object.entries(details)
    .map(([name, value]): [FactName, string] => [
      name as FactName,
      [value ?? []].flat().slice(0, MOST_IN_A_FACT).join(', '),
    ])
    .filter(([, text]) => text !== '');
}
