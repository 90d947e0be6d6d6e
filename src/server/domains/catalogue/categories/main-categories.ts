import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { categories } from '../../../schema/categories';
import { nameContent } from '../dictionaries/name-content';

const MAIN_CATEGORIES: Record<string, Record<Locale, string>> = {
  TICKETS: { EN: 'Tickets', TR: 'Biletler', RU: 'Билеты', DE: 'Tickets', PL: 'Bilety' },
  TOURS: { EN: 'Tours', TR: 'Turlar', RU: 'Экскурсии', DE: 'Touren', PL: 'Wycieczki' },
  TRANSPORTATION: {
    EN: 'Transportation',
    TR: 'Ulaşım',
    RU: 'Транспорт',
    DE: 'Transport',
    PL: 'Transport',
  },
  TRAVEL_SERVICES: {
    EN: 'Travel services',
    TR: 'Seyahat hizmetleri',
    RU: 'Услуги для путешествий',
    DE: 'Reiseservices',
    PL: 'Usługi turystyczne',
  },
  CRUISES: {
    EN: 'Cruises',
    TR: 'Tekne ve gemi turları',
    RU: 'Круизы',
    DE: 'Schifffahrten',
    PL: 'Rejsy',
  },
  FOOD_AND_DRINK: {
    EN: 'Food and drink',
    TR: 'Yeme içme',
    RU: 'Еда и напитки',
    DE: 'Essen und Trinken',
    PL: 'Jedzenie i napoje',
  },
  ENTERTAINMENT: {
    EN: 'Entertainment',
    TR: 'Eğlence',
    RU: 'Развлечения',
    DE: 'Unterhaltung',
    PL: 'Rozrywka',
  },
  ADVENTURE: { EN: 'Adventure', TR: 'Macera', RU: 'Приключения', DE: 'Abenteuer', PL: 'Przygoda' },
  AERIAL_SIGHTSEEING: {
    EN: 'Aerial sightseeing',
    TR: 'Hava turları',
    RU: 'Воздушные прогулки',
    DE: 'Rundflüge',
    PL: 'Loty widokowe',
  },
  WATER_SPORTS: {
    EN: 'Water sports',
    TR: 'Su sporları',
    RU: 'Водный спорт',
    DE: 'Wassersport',
    PL: 'Sporty wodne',
  },
  NATURE_AND_WILDLIFE: {
    EN: 'Nature and wildlife',
    TR: 'Doğa ve yaban hayatı',
    RU: 'Природа и животные',
    DE: 'Natur und Tierwelt',
    PL: 'Natura i dzika przyroda',
  },
  WELLNESS: {
    EN: 'Wellness',
    TR: 'Sağlık ve spa',
    RU: 'Спа и здоровье',
    DE: 'Wellness',
    PL: 'Wellness',
  },
  CLASSES: {
    EN: 'Classes',
    TR: 'Kurslar ve atölyeler',
    RU: 'Мастер-классы',
    DE: 'Kurse',
    PL: 'Warsztaty',
  },
  SPECIALS: {
    EN: 'Specials',
    TR: 'Özel deneyimler',
    RU: 'Особые предложения',
    DE: 'Besondere Erlebnisse',
    PL: 'Oferty specjalne',
  },
  STAYCATIONS: {
    EN: 'Staycations',
    TR: 'Şehirde tatil',
    RU: 'Отдых рядом с домом',
    DE: 'Urlaub in der Nähe',
    PL: 'Urlop blisko domu',
  },
  SPORTS: { EN: 'Sports', TR: 'Spor', RU: 'Спорт', DE: 'Sport', PL: 'Sport' },
};

export async function addMainCategories(tx: Transaction): Promise<void> {
  await tx.db.insert(categories).values(
    Object.entries(MAIN_CATEGORIES).map(([code, names], index) => ({
      ...created(tx),
      ...nameContent(names),
      code,
      ordinal: index + 1,
      status: entryStates.initial,
    })),
  );
}
