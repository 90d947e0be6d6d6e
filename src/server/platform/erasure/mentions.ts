import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { fold } from '../../../shared/text';

/** Finds a person in text that someone typed, whatever its case, accents and spacing. */

/** Stands in for what was erased. The database accepts no other change to an append-only text. */
export const ERASED = '—';

/** Shorter numbers would match amounts and references by chance. */
const SHORTEST_NUMBER = 6;

const WORD = /[\p{L}\p{M}\d]+/gu;
const BETWEEN_DIGITS = '[ ().-]{0,3}';

export interface Identifier {
  kind: 'email' | 'name' | 'phone' | 'passport';
  /** Matches folded text. */
  pattern: RegExp;
  /** A part that every mention has, by which the database picks the rows to look at. */
  hint: string;
}

/** Whom an erasure is about. */
export interface Person {
  /** The only identifier that is removed from other people's records. */
  address: Identifier;
  /** The address, and every name and number on their records. Whoever typed these chose them, and others may share them. */
  identifiers: Identifier[];
  /** Their own names, without those of their companions. */
  names: string[];
  reservationIds: string[];
  /** The organizations that held their records. */
  organizationIds: string[];
}

type Values = (string | null | undefined)[];

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function wholeWords(source: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d])(?:${source})(?![\\p{L}\\d])`, 'gu');
}

export function ofEmail(email: string): Identifier {
  const source = `(?<![\\p{L}\\d]['._+-])${escaped(fold(email))}(?![.-][\\p{L}\\d])`;
  return { kind: 'email', pattern: wholeWords(source), hint: email };
}

/** The folded words of a name or a cell. */
export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** A one-word name is too common to match on. Banks and forms also write the surname first. */
function ofName(name: string): Identifier[] {
  const words = name.match(WORD) ?? [];
  if (words.length < 2) return [];
  const orders = [words, [...words.slice(-1), ...words.slice(0, -1)]];
  const source = orders.map((order) => order.map(fold).join('[^\\p{L}\\d]{1,3}')).join('|');
  const [hint = ''] = words.toSorted((a, b) => b.length - a.length);
  return [{ kind: 'name', pattern: wholeWords(source), hint }];
}

function ofPhone(phone: string): Identifier[] {
  const parsed = parsePhoneNumberFromString(phone);
  const digits = parsed?.nationalNumber ?? phone.replace(/\D/g, '').replace(/^0+/, '');
  if (digits.length < SHORTEST_NUMBER) return [];
  const country = parsed ? `(?:(?:\\+|00)?${parsed.countryCallingCode}${BETWEEN_DIGITS})?` : '';
  const source = `${country}(?:0{1,2}${BETWEEN_DIGITS})?${[...digits].join(BETWEEN_DIGITS)}`;
  return [{ kind: 'phone', pattern: wholeWords(source), hint: digits }];
}

function ofPassport(passport: string): Identifier[] {
  if (passport.length < SHORTEST_NUMBER) return [];
  return [{ kind: 'passport', pattern: wholeWords(escaped(fold(passport))), hint: passport }];
}

export function identifiersOf(person: {
  email: string;
  names: Values;
  phones: Values;
  passports: Values;
}): Identifier[] {
  const distinct = (values: Values): string[] => [...new Set(values.flatMap((each) => each ?? []))];
  return [
    ofEmail(person.email),
    ...distinct(person.names).flatMap(ofName),
    ...distinct(person.phones).flatMap(ofPhone),
    ...distinct(person.passports).flatMap(ofPassport),
  ];
}

export function mentionedIn(text: string, identifiers: Identifier[]): Identifier[] {
  const folded = fold(text);
  return identifiers.filter(({ pattern }) => folded.search(pattern) >= 0);
}

/** The text with a dash for each mention. */
export function withoutMentions(text: string, identifiers: Identifier[]): string {
  // Folding changes lengths, so each folded unit remembers which character it came from.
  const characters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const folded = characters.map(fold);
  const origins = folded.flatMap(({ length }, index) => Array<number>(length).fill(index));
  const whole = folded.join('');
  const erased = new Set(
    identifiers
      .flatMap(({ pattern }) => [...whole.matchAll(pattern)])
      .flatMap(({ index, 0: match }) => origins.slice(index, index + match.length)),
  );
  return characters
    .map((character, index) => {
      if (!erased.has(index)) return character;
      return erased.has(index - 1) ? '' : ERASED;
    })
    .join('');
}

/** A quick filter for the database: true for every text with a mention, and for some without one. */
export function mayMention(text: SQLWrapper, identifiers: Identifier[]): SQL {
  const words = identifiers.flatMap(({ kind, hint }) => (kind === 'phone' ? [] : hint));
  const numbers = identifiers.flatMap(({ kind, hint }) =>
    kind === 'phone' ? [...hint].join(BETWEEN_DIGITS) : [],
  );
  const patterns = sql`array(select containing(word) from jsonb_array_elements_text(${JSON.stringify(words)}::text::jsonb) word)`;
  const hasNumber = numbers.length > 0 ? sql`${text} ~ ${numbers.join('|')}` : sql`false`;
  return sql`(fold(${text}) like any (${patterns}) or ${hasNumber})`;
}
