import { email as emailAddress } from '../../../../shared/fields';
import { optionalPhone } from '../../../../shared/international-phone';
import { type Language, type Locale, LOCALES } from '../../../../shared/language';
import type { Currency } from '../../../../shared/money';
import type { Phone } from '../../../../shared/phone';
import { fold } from '../../../../shared/text';

/** Makes what it can of a guest's details as a reseller sends them. Nothing in them is refused. */

type Text = string | null | undefined;

export interface Details {
  name: Text;
  email?: Text;
  phone?: Text;
  /** A tag such as `de-AT`, or a name in English. */
  language?: Text;
  hotel?: Text;
  answers?: { question: Text; answer: Text }[];
  comment?: Text;
  /** What the reseller says that the booking costs. The connection's terms decide what it owes. */
  price?: { amount: number; currency: Currency | (string & {}); is: 'RETAIL' | 'NET' };
}

export interface Tidied {
  fullName: string | null;
  emailAddress: string | null;
  phoneNumber: string | null;
  locale: Locale | null;
  hotel: string | null;
  flight: string | null;
  /** The answers, the comment, and whatever has no field of its own. */
  notes: string;
}

const LABELS = {
  en: { email: 'E-mail', phone: 'Phone', language: 'Language', hotel: 'Hotel' },
  tr: { email: 'E-posta', phone: 'Telefon', language: 'Dil', hotel: 'Otel' },
};

const IN_ENGLISH = new Intl.DisplayNames('en', { type: 'language' });

export function lineOf(text: Text, most = Infinity): string | null {
  const line = text?.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line?.slice(0, most).toWellFormed().trim() || null;
}

/** Null for what is no valid number. Viator puts the country's letters first, as in `US+1 …`. */
export function phoneIn(text: Text): Phone | null {
  return (
    optionalPhone.safeParse({ number: text?.replace(/^(00|[A-Z]{2} ?\+)/, '+') ?? '' }).data ?? null
  );
}

export function localeIn(language: Text): Locale | undefined {
  const [word] = fold(language ?? '').split(/[^a-z]/);
  return LOCALES.find((locale) =>
    [locale, IN_ENGLISH.of(locale)].some((each) => each?.toLowerCase() === word),
  );
}

function languageName(sent: string, language: Language): string {
  if (!/^[a-z]{2}$/i.test(sent)) return sent;
  return new Intl.DisplayNames(language, { type: 'language' }).of(sent) ?? sent;
}

/** `language` is that of the labels in the notes. */
export function tidied(details: Details, language: Language): Tidied {
  const labels = LABELS[language];
  const [email, phone, spoken, hotel] = [
    details.email,
    details.phone,
    details.language,
    details.hotel,
  ].map((each) => lineOf(each));
  const answers = (details.answers ?? []).flatMap((each) => {
    const answer = lineOf(each.answer);
    return answer ? { question: lineOf(each.question), answer } : [];
  });
  const address = emailAddress.safeParse(email).data ?? null;
  const locale = localeIn(spoken) ?? null;
  const flight = answers.find(
    ({ question, answer }) => /flight (no|number)/i.test(question ?? '') && answer.length <= 20,
  );
  const lines = [
    spoken && !locale && `${labels.language}: ${languageName(spoken, language)}`,
    phone && !phoneIn(phone) && `${labels.phone}: ${phone}`,
    email && !address && `${labels.email}: ${email}`,
    hotel && hotel.length > 200 && `${labels.hotel}: ${hotel}`,
    ...answers.map(({ question, answer }) =>
      question ? `${question.replace(/:$/, '')}: ${answer}` : answer,
    ),
    details.comment?.replace(/\r\n?/g, '\n').trim(),
  ];
  return {
    fullName: lineOf(details.name, 100),
    emailAddress: address,
    phoneNumber: lineOf(phone, 50),
    locale,
    hotel: lineOf(hotel, 200),
    flight: flight?.answer ?? null,
    notes: lines.filter(Boolean).join('\n'),
  };
}

/** Words that a guest may add to a hotel's name, or leave out. */
const FILLERS = new Set(['the', 'and', 'hotel', 'hotels', 'otel', 'oteli']);

function wordsOf(name: string): string {
  return fold(name)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word && !FILLERS.has(word))
    .sort()
    .join(' ');
}

/**
 * The one stop that has the hotel's name, in any language. An address may follow the name, and is not searched: it
 * may name a town or a street that is also a stop.
 */
export function stopNamed<Stop extends { names: string[] }>(
  stops: readonly Stop[],
  hotel: string,
): Stop | undefined {
  for (const name of [hotel, hotel.split(/[,(|]| - /)[0] ?? '']) {
    const words = wordsOf(name);
    const named = stops.filter((stop) => words && stop.names.map(wordsOf).includes(words));
    if (named.length > 0) return named.length === 1 ? named[0] : undefined;
  }
  return undefined;
}
