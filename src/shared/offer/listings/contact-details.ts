/** Finds the ways to reach a supplier past the marketplace, in English or Turkish text. */

export interface ContactDetail {
  kind: 'PHONE' | 'EMAIL' | 'LINK' | 'MESSENGER';
  text: string;
}

const START = String.raw`(?<![\p{L}\d])`;
const END = String.raw`(?![\p{L}\d])`;
const pattern = (source: string): RegExp => new RegExp(source, 'giu');

const DOT = String.raw`(?:\.|\s?[([](?:dot|nokta|\.)[)\]]\s?| (?:dot|nokta) )`;
const ENDINGS =
  'com|net|org|info|biz|travel|tours|online|site|shop|app|io|co|eu|ru|de|pl|uk|tr|me|ly';
const LABEL = String.raw`[\p{L}\d][\p{L}\d-]{0,62}`;
const MAILBOX = String.raw`(?<![\p{L}\d._+-])[\p{L}\d._+-]{1,64}`;
const NUMBER_WORD =
  'zero|oh|one|two|three|four|five|six|seven|eight|nine|s[ıi]f[ıi]r|b[iİ]r|[iİ]k[iİ]|üç|dört|beş|alt[ıi]|yed[iİ]|sek[iİ]z|dokuz|on|y[iİ]rm[iİ]|otuz|k[ıi]rk|ell[iİ]|altm[ıi]ş|yetm[iİ]ş|seksen|doksan|yüz';

/** In this order, so that the domain of an e-mail address is not a link as well. */
const PATTERNS: [ContactDetail['kind'], RegExp][] = [
  [
    'EMAIL',
    pattern(
      String.raw`${MAILBOX}(?:@|\s@\s|\s?[([](?:at|et)[)\]]\s?)${LABEL}(?:${DOT}\p{L}{2,20}){1,3}${END}` +
        String.raw`|${MAILBOX} (?:at|et) (?:gmail|hotmail|outlook|yahoo|yandex|icloud)(?:${DOT}\p{L}{2,3})?${END}`,
    ),
  ],
  [
    'LINK',
    pattern(
      String.raw`(?:https?://|${START}www\.|${START}(?:tel|mailto):(?=\S*@|\+?\d{7}))[^\s\]]*[^\s\].,;:!?)]` +
        String.raw`|(?<![\p{L}\d-])${LABEL}(?:${DOT}(?:${ENDINGS})){1,2}${END}(?:/[^\s\]]*[^\s\].,;:!?)])?`,
    ),
  ],
  [
    'MESSENGER',
    pattern(
      String.raw`${START}(?:[wv]h?at'?s ?[au]pp?|telegram|viber|wechat|skype|wp['’]?(?:d[ea]n|t[ea]n))(?:['’]?\p{L}{1,5})?${END}` +
        String.raw`|${START}@\p{L}[\p{L}\d._]{1,28}[\p{L}\d]`,
    ),
  ],
  [
    'PHONE',
    pattern(String.raw`${START}(?:(?:${NUMBER_WORD})[ ,-]{1,2}){6,20}(?:${NUMBER_WORD})${END}`),
  ],
];

const APART_BEFORE = String.raw`(?<!\d[.:/]?)`;
const APART_AFTER = String.raw`(?![.:/]?\d)`;
const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const CURRENCY = 'tl|try|eur|euros?|avro|usd|gbp|rub|pln|lira(?:s[ıi])?|dollars?|dolar|pounds?';
const UNIT = 'm|km|cm|kg|ft|min|minutes|dk|dakika|metres?|meters?|years?|y[ıi]l';
const AMOUNT = String.raw`(?:[1-9]\d{0,2}(?:[ .,]\d{3}){1,2}|\d{1,7})(?:[.,]\d{1,2})?`;

/** Digits that are dates, times, prices, measures or coordinates. */
const INNOCENT = pattern(
  [
    String.raw`(?<!\d[./]?|\d-(?!\d\d?[./]))${DAY}([./-])${DAY}\1(?:20)?\d\d${APART_AFTER}(?!-\d{2,4}(?![\d./]))`,
    String.raw`(?<!\d)20\d\d-[01]\d-[0-3]\d(?!\d)`,
    String.raw`${APART_BEFORE}[0-2]?\d[.:][0-5]\d${APART_AFTER}`,
    String.raw`(?<!\d)[0-2]?\d:[0-5]\d(?!\d)`,
    String.raw`[€$£₺] ?${AMOUNT}(?: ?- ?${AMOUNT})?(?!\d)`,
    String.raw`(?<!\d)(?:${AMOUNT} ?- ?)?${AMOUNT} ?(?:[€$£₺%]|(?:${CURRENCY}|${UNIT})${END})`,
    String.raw`${APART_BEFORE}\d{1,3}\.\d{4,8}${APART_AFTER}`,
  ].join('|'),
);

const DIGITS = /(?:\+ ?\(?|\()?\d(?:[ ()./_*-]{0,3}\d)+/g;
const INVITES_A_CALL = pattern(
  String.raw`${START}(?:call|phone|tel|telefon|mobile|gsm|cep|ara|aray[ıi]n|aray[ıi]n[ıi]z|numara)(?: us| me)?(?: on| at)?[\s:.]{0,3}$`,
);

function isPhone(written: string, before: string): boolean {
  const digits = written.replace(/\D/g, '');
  const groups = written.match(/\d+/g)?.map(({ length }) => length) ?? [];
  // A country's code and the first digits already tell what it is.
  if (written.startsWith('+')) return digits.length >= (groups.length > 1 ? 5 : 8);
  return (
    /^(?:00[1-9]\d{8,13}|0[1-9]\d{8,9}|90[2-58]\d{9}|444\d{4})$/.test(digits) ||
    /^(?:0[2-58]\d{9}|5\d{9}(?=$))/.test(digits) ||
    /^(?:[134],)?3,3,(?:2,2|4)$|^1[01]$/.test(groups.join()) ||
    (digits.length >= 7 && before.search(INVITES_A_CALL) >= 0)
  );
}

/** Evens out what only looks different: wide digits, unusual dashes, and invisible characters. */
function evened(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Pd}/gu, '-');
}

const blank = ({ length }: string): string => '\n'.repeat(length);

function locate(text: string): (ContactDetail & { at: number })[] {
  const found: (ContactDetail & { at: number })[] = [];
  let rest = text;
  for (const [kind, each] of PATTERNS)
    rest = rest.replace(each, (match: string, at: number) => {
      found.push({ kind, text: match, at });
      return blank(match);
    });
  for (const { 0: match, index: at } of rest.replace(INNOCENT, blank).matchAll(DIGITS))
    if (isPhone(match, text.slice(Math.max(0, at - 24), at)))
      found.push({ kind: 'PHONE', text: match, at });
  return found.sort((a, b) => a.at - b.at);
}

export function contactDetailsIn(text: string): ContactDetail[] {
  return locate(evened(text)).map(({ at: _at, ...detail }) => detail);
}

/** For words that a traveller must read before anyone has reviewed them. */
export function withoutContactDetails(text: string): string {
  const even = evened(text);
  const found = locate(even);
  if (found.length === 0) return text;
  return found.reduceRight(
    (rest, { at, text: { length } }) => `${rest.slice(0, at)}…${rest.slice(at + length)}`,
    even,
  );
}
