import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { categories } from '../../../schema/categories';
import { namedInFive } from '../dictionaries/named-in-five';

const MAIN_CATEGORIES = {
  TICKETS: ['Tickets', 'Biletler', 'Билеты', 'Tickets', 'Bilety'],
  TOURS: ['Tours', 'Turlar', 'Экскурсии', 'Touren', 'Wycieczki'],
  TRANSPORTATION: ['Transportation', 'Ulaşım', 'Транспорт', 'Transport', 'Transport'],
  TRAVEL_SERVICES: [
    'Travel services',
    'Seyahat hizmetleri',
    'Услуги для путешествий',
    'Reiseservices',
    'Usługi turystyczne',
  ],
  CRUISES: ['Cruises', 'Tekne ve gemi turları', 'Круизы', 'Schifffahrten', 'Rejsy'],
  FOOD_AND_DRINK: [
    'Food and drink',
    'Yeme içme',
    'Еда и напитки',
    'Essen und Trinken',
    'Jedzenie i napoje',
  ],
  ENTERTAINMENT: ['Entertainment', 'Eğlence', 'Развлечения', 'Unterhaltung', 'Rozrywka'],
  ADVENTURE: ['Adventure', 'Macera', 'Приключения', 'Abenteuer', 'Przygoda'],
  AERIAL_SIGHTSEEING: [
    'Aerial sightseeing',
    'Hava turları',
    'Воздушные прогулки',
    'Rundflüge',
    'Loty widokowe',
  ],
  WATER_SPORTS: ['Water sports', 'Su sporları', 'Водный спорт', 'Wassersport', 'Sporty wodne'],
  NATURE_AND_WILDLIFE: [
    'Nature and wildlife',
    'Doğa ve yaban hayatı',
    'Природа и животные',
    'Natur und Tierwelt',
    'Natura i dzika przyroda',
  ],
  WELLNESS: ['Wellness', 'Sağlık ve spa', 'Спа и здоровье', 'Wellness', 'Wellness'],
  CLASSES: ['Classes', 'Kurslar ve atölyeler', 'Мастер-классы', 'Kurse', 'Warsztaty'],
  SPECIALS: [
    'Specials',
    'Özel deneyimler',
    'Особые предложения',
    'Besondere Erlebnisse',
    'Oferty specjalne',
  ],
  STAYCATIONS: [
    'Staycations',
    'Şehirde tatil',
    'Отдых рядом с домом',
    'Urlaub in der Nähe',
    'Urlop blisko domu',
  ],
  SPORTS: ['Sports', 'Spor', 'Спорт', 'Sport', 'Sport'],
};

export async function addMainCategories(tx: Transaction): Promise<void> {
  await tx.db.insert(categories).values(
    Object.entries(MAIN_CATEGORIES).map(([code, names], index) => ({
      ...created(tx),
      ...namedInFive(names),
      code,
      ordinal: index + 1,
      status: entryStates.initial,
    })),
  );
}
