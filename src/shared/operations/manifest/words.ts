import { formatDate } from '../../format';
import type { Language } from '../../language';
import { GUEST_TYPE_NAMES, type GuestTypeCode } from '../../offer/products/enums';
import type { ManifestEntry, ManifestGroup } from './schemas';

/** The screen and the PDF share these words. */
export const MANIFEST_WORDS = {
  en: {
    title: 'Manifest',
    allDay: 'All day',
    none: 'Nobody is travelling on this day.',
    pickUp: 'Pick-up',
    noRun: 'No run',
    noStop: 'No place given',
    driver: 'Driver',
    guide: 'Guide',
    reservation: 'Reservation',
    guests: 'Guests',
    notes: 'Notes',
    room: (room: string): string => `Room ${room}`,
    toCollect: 'To collect',
    balanceOpen: 'Balance open',
    testPayment: 'Paid with test money',
    guestCount: (count: number): string => `${count} guest${count === 1 ? '' : 's'}`,
    ofParty: (size: number): string => `of a party of ${size}`,
    idChecks: (count: number): string => `ID checks: ${count}`,
    idCheck: 'Check ID',
    missing: 'Missing',
    requests: (count: number): string => `${count} awaiting confirmation, not listed`,
    attendances: { CHECKED_IN: 'Checked in', NO_SHOW: 'No-show' },
    answers: {
      PICK_UP: 'pick-up',
      HOTEL: 'hotel',
      FLIGHT: 'flight',
      BIRTH_DATE: 'birth date',
      NATIONALITY: 'nationality',
      PASSPORT: 'passport',
      HEIGHT: 'height',
      WEIGHT: 'weight',
    },
  },
  tr: {
    title: 'Yolcu listesi',
    allDay: 'Tüm gün',
    none: 'Bu tarihte yola çıkan misafir yok.',
    pickUp: 'Alış',
    noRun: 'Sefere atanmayanlar',
    noStop: 'Yer bildirilmedi',
    driver: 'Şoför',
    guide: 'Rehber',
    reservation: 'Rezervasyon',
    guests: 'Misafirler',
    notes: 'Notlar',
    room: (room: string): string => `Oda ${room}`,
    toCollect: 'Tahsil edilecek',
    balanceOpen: 'Ödeme alınacak',
    testPayment: 'Deneme ödemesi yapılmış',
    guestCount: (count: number): string => `${count} misafir`,
    ofParty: (size: number): string => `${size} kişilik gruptan`,
    idChecks: (count: number): string => `Kimlik kontrolü: ${count}`,
    idCheck: 'Kimlik kontrolü',
    missing: 'Eksik',
    requests: (count: number): string => `Onay bekleyen ${count} talep listede yok`,
    attendances: { CHECKED_IN: 'Geldi', NO_SHOW: 'Gelmedi' },
    answers: {
      PICK_UP: 'alış yeri',
      HOTEL: 'otel',
      FLIGHT: 'uçuş',
      BIRTH_DATE: 'doğum tarihi',
      NATIONALITY: 'uyruk',
      PASSPORT: 'pasaport',
      HEIGHT: 'boy',
      WEIGHT: 'kilo',
    },
  },
};

type Answers = Pick<
  ManifestEntry['guests'][number],
  'birthDate' | 'nationality' | 'passport' | 'height' | 'weight'
>;

/** What a guest has answered, in one line. */
export function answersText(
  { birthDate, nationality, passport, height, weight }: Answers,
  language: Language,
): string {
  return [
    birthDate && formatDate(birthDate, language),
    nationality,
    passport,
    height && `${height} cm`,
    weight && `${weight} kg`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * One guest's details on the manifest, or an empty text for a guest with no name and no answers.
 * The guest's type is given only in a party of several types.
 */
export function guestText(
  guest: Answers & { type: GuestTypeCode; name: string | null; needsIdCheck: boolean },
  party: readonly { type: GuestTypeCode }[],
  language: Language,
): string {
  const own = [
    answersText(guest, language),
    guest.needsIdCheck && MANIFEST_WORDS[language].idCheck,
  ];
  if (!guest.name && !own.some(Boolean)) return '';
  const isMixed = party.some(({ type }) => type !== guest.type);
  return [guest.name, isMixed && GUEST_TYPE_NAMES[language][guest.type], ...own]
    .filter(Boolean)
    .join(' · ');
}

export function crewText(
  { plate, driver, guide }: NonNullable<ManifestGroup['run']>,
  language: Language,
): string {
  const t = MANIFEST_WORDS[language];
  return [plate, driver && `${t.driver}: ${driver}`, guide && `${t.guide}: ${guide}`]
    .filter(Boolean)
    .join(' · ');
}
