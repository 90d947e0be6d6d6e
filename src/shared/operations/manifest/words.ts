import { formatDate } from '../../format';
import type { Language } from '../../language';
import type { ManifestEntry } from './schemas';

/** The screen and the PDF share these words. */
export const MANIFEST_WORDS = {
  en: {
    title: 'Manifest',
    allDay: 'All day',
    none: 'Nobody is travelling on this day.',
    pickUp: 'Pick-up',
    reservation: 'Reservation',
    guests: 'Guests',
    notes: 'Notes',
    room: (room: string): string => `Room ${room}`,
    toCollect: 'To collect',
    balanceOpen: 'Balance open',
    testPayment: 'Paid with test money',
    guestCount: (count: number): string => `${count} guest${count === 1 ? '' : 's'}`,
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
    reservation: 'Rezervasyon',
    guests: 'Misafirler',
    notes: 'Notlar',
    room: (room: string): string => `Oda ${room}`,
    toCollect: 'Tahsil edilecek',
    balanceOpen: 'Ödeme alınacak',
    testPayment: 'Deneme ödemesi yapılmış',
    guestCount: (count: number): string => `${count} misafir`,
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
