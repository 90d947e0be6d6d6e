import type { Content } from '../../../../shared/content/fields';
import type { Language, Locale } from '../../../../shared/language';
import type { TemplateName } from '../../../../shared/offer/product-templates/templates';
import type { productContent } from '../../../../shared/offer/products/content';

export const PACKAGE_NAMES: Record<TemplateName, Record<Locale, string>> = {
  TOUR: { EN: 'Standard', TR: 'Standart', RU: 'Стандарт', DE: 'Standard', PL: 'Standard' },
  TICKET: {
    EN: 'Admission',
    TR: 'Giriş bileti',
    RU: 'Входной билет',
    DE: 'Eintritt',
    PL: 'Bilet wstępu',
  },
  TRANSFER: {
    EN: 'One way',
    TR: 'Tek yön',
    RU: 'В одну сторону',
    DE: 'Einfache Fahrt',
    PL: 'W jedną stronę',
  },
};

export const CONTRACT_NAMES: Record<Language, { price: string; quota: string }> = {
  en: { price: 'Standard prices', quota: 'Standard schedule' },
  tr: { price: 'Standart fiyatlar', quota: 'Standart program' },
};

type Texts = NonNullable<Content<typeof productContent>[Locale]>;
type Describe = (where: { destination: string; place: string }) => Texts;

/** They name no time, price or policy, so that they stay true when those are edited. */
export const DESCRIPTIONS: Record<TemplateName, Record<Language, Describe>> = {
  TOUR: {
    en: ({ destination, place }) => ({
      summary: `A tour in ${destination}. Meeting point: ${place}.`,
      knowBeforeYouGo:
        'Be at the meeting point by the time on your voucher. You can show the voucher on your phone.',
    }),
    tr: ({ destination, place }) => ({
      summary: `${destination} turu. Buluşma noktası: ${place}.`,
      knowBeforeYouGo:
        'Biletinizde yazan saatte buluşma noktasında olun. Biletinizi telefonunuzdan gösterebilirsiniz.',
    }),
  },
  TICKET: {
    en: ({ destination, place }) => ({
      summary: `Admission to ${place}, in ${destination}.`,
      inclusions: ['Admission'],
      knowBeforeYouGo:
        'Your ticket is valid on the day that you chose, during opening hours. You can show it on your phone.',
    }),
    tr: ({ destination, place }) => ({
      summary: `${place} (${destination}) için giriş bileti.`,
      inclusions: ['Giriş ücreti'],
      knowBeforeYouGo:
        'Biletiniz, seçtiğiniz gün ziyaret saatleri içinde geçerlidir. Biletinizi telefonunuzdan gösterebilirsiniz.',
    }),
  },
  TRANSFER: {
    en: ({ destination, place }) => ({
      summary: `A private transfer between ${place} and your hotel in ${destination}.`,
      inclusions: ['Private vehicle with driver'],
      knowBeforeYouGo:
        'The price is for the whole vehicle, one way. Give your flight number and your hotel when you book.',
    }),
    tr: ({ destination, place }) => ({
      summary: `${place} ile ${destination} bölgesindeki oteliniz arasında özel transfer.`,
      inclusions: ['Şoförlü özel araç'],
      knowBeforeYouGo:
        'Fiyat, aracın tamamı ve tek yön içindir. Rezervasyon yaparken uçuş numaranızı ve otelinizi belirtin.',
    }),
  },
};
