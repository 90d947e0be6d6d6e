import { addDays, MINUTES_IN_A_DAY, timeOfMinute } from '../../dates';
import { notAnOption } from '../../field-messages';
import { localDate, localTime } from '../../fields';
import { LANGUAGES } from '../../language';
import { defineMessage, type Message } from '../../message';
import { fold } from '../../text';
import { type FieldType, IMPORT_FIELDS, type ImportField } from './kinds';
import type { Convention } from './schemas';

/** Reads a cell as people write it. A value that could mean two things is never guessed. */

/** A spreadsheet's numeric cell arrives as an exact number, and its date or time cell as ISO text. */
export type RawCell = string | number;

export type Reading =
  | { value: string | number | boolean }
  | { fault: Message }
  | { ambiguous: true };

const quoting = (code: string, en: string, tr: string): ((params: { text: string }) => Message) =>
  defineMessage<{ text: string }>(code, {
    en: ({ text }) => `“${text}” ${en}`,
    tr: ({ text }) => `“${text}” ${tr}`,
  });
const notANumber = quoting('not_a_number', 'is not a number', 'bir sayı değil');
const notWhole = quoting('not_a_whole_number', 'is not a whole number', 'bir tam sayı değil');
const tooFine = quoting(
  'too_many_decimals',
  'has more than two decimals',
  'ikiden fazla ondalık basamak içeriyor',
);
const aFraction = quoting(
  'percent_as_fraction',
  'may be a cell shown as a percentage. Write 20 for 20%, or 0.5% with its sign',
  'yüzde biçimli bir hücre olabilir. %20 için 20 yazın veya %0,5 gibi işaretiyle yazın',
);
const notADate = quoting(
  'not_a_date',
  'is not a date such as 31.05.2027 or 2027-05-31',
  '31.05.2027 veya 2027-05-31 gibi bir tarih değil',
);
const notATime = quoting('not_a_time', 'is not a time such as 09:30', '09:30 gibi bir saat değil');
const notAFlag = quoting('not_yes_or_no', 'is neither yes nor no', 'evet veya hayır değil');

const anError = quoting(
  'cell_error',
  'is a spreadsheet’s error. Correct the cell’s formula, or empty the cell',
  'bir hesap tablosu hatası. Hücrenin formülünü düzeltin veya hücreyi boşaltın',
);

const rounded = quoting(
  'rounded_number',
  'is a long number whose last digits a spreadsheet has lost. Format the column as text, and enter the number again',
  'hesap tablosunun son basamaklarını sildiği uzun bir sayı. Sütunu metin olarak biçimlendirip sayıyı yeniden girin',
);

/** What a spreadsheet leaves of a long number, such as `2,02704E+15`. Its last digits are lost. */
export const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;

/** A numeric cell keeps 15 digits. */
const isRounded = (cell: RawCell): boolean =>
  typeof cell === 'number' ? cell >= 1e15 : ROUNDED_NUMBER.test(cell);

/** As Excel writes them in English and in Turkish. */
const CELL_ERROR =
  /^#(N\/A|DIV\/0!|(NULL|VALUE|REF|NUM|SPILL|CALC|FIELD|BOŞ|DEĞER|BAŞV|SAYI|TAŞMA)!|(NAME|AD)\?|SAYI\/0!|BÖL\/0!|YOK)$/;

/** A numeric cell whose format hides decimals or shows a currency: `53.46 (53.4625)`, `60.00 (EUR)` or both. */
const FORMATTED_CELL = /^(-?\d+\.\d\d) \((?!\))(-?[\d.]+)? ?([A-Z]{3})?\)$/;

/** A date's cell, split before a time that follows the date. */
const WITH_TIME = /^(.{6,}?)(?:,? |T)(\d\d?[:.]\d\d(?::\d\d(?:\.\d+)?)?\s?(?:[ap]m)?)$/i;

/** Keeps only letters, digits and currency signs, so that case, accents, spaces and punctuation are ignored. */
export function plainWord(text: string): string {
  return fold(text).replace(/[^\p{L}\d₺€£$₽]/gu, '');
}

const NUMBERS = {
  POINT: /^([+-]?)([1-9]\d{0,2}(?:[, ']\d{3})+|\d*)(?:\.(\d*))?$/,
  COMMA: /^([+-]?)([1-9]\d{0,2}(?:[. ']\d{3})+|\d*)(?:,(\d*))?$/,
};

const SIGNS = '[₺€£$₽]|TL|TRY|EUR|USD|GBP|RUB';
const SIGN_BEFORE = new RegExp(`^([+-]?)\\s?(${SIGNS}|%)\\s?`, 'i');
const SIGN_AFTER = new RegExp(`\\s?(${SIGNS}|%)$`, 'i');

/** Accounts show a negative amount in brackets, or with its minus last. */
function withMinusFirst(text: string): string {
  return text.replace('−', '-').replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
}

/** The cell's value under each convention for decimal marks that can read it. */
function numberReadings(cell: RawCell): [Convention, number][] {
  const exact = typeof cell === 'number' ? cell : FORMATTED_CELL.exec(cell)?.[1];
  if (exact !== undefined)
    return [
      ['POINT', Number(exact)],
      ['COMMA', Number(exact)],
    ];
  const bare = withMinusFirst(String(cell)).replace(SIGN_BEFORE, '$1').replace(SIGN_AFTER, '');
  const text = withMinusFirst(bare).replace('’', "'");
  return (['POINT', 'COMMA'] as const).flatMap((convention): [Convention, number][] => {
    const [, sign, whole = '', fraction = ''] = NUMBERS[convention].exec(text) ?? [];
    return whole || fraction
      ? [[convention, Number(`${sign}0${whole.replace(/\D/g, '')}.${fraction}0`)]]
      : [];
  });
}

const EXCEL_EPOCH = '1899-12-30';

/** Each month's number, by its long and its short names in English and Turkish. */
const MONTHS = new Map(
  Array.from({ length: 12 }, (_, index) => index).flatMap((index) =>
    [...LANGUAGES, 'en-GB'].flatMap((language) =>
      (['long', 'short'] as const).map((month): [string, string] => [
        fold(new Date(2000, index, 15).toLocaleDateString(language, { month })),
        String(index + 1),
      ]),
    ),
  ),
);

/** Rewrites `14 May 2027`, `14-Mayıs-2027` or `May 14, 2027` with the year first. */
function withMonthNumber(text: string): string {
  const { day, month, year } =
    (
      /^(?<day>\d\d?)[ -](?<month>\p{L}+)[ -](?<year>\d{4})$/u.exec(text) ??
      /^(?<month>\p{L}+) (?<day>\d\d?),? (?<year>\d{4})$/u.exec(text)
    )?.groups ?? {};
  const number = month && MONTHS.get(fold(month));
  return number ? `${year}-${number}-${day}` : text;
}

/** A time in UTC is not split off, since it is not known which local day it means. */
function splitDate(cell: RawCell): { date: string; time?: string } {
  const text = String(cell).replace(/[ T]0?0:00(:00(\.0+)?)?Z?$/, '');
  const [, serial, fraction] = /^([2-7]\d{4})[.,](\d+)$/.exec(text) ?? [];
  if (serial) {
    const minute = Math.round(Number(`0.${fraction}`) * MINUTES_IN_A_DAY);
    return { date: serial, time: minute > 0 ? timeOfMinute(minute) : undefined };
  }
  const [, date, time] = WITH_TIME.exec(text) ?? [];
  const reading = time && readClock(time);
  return date && reading ? { date, time: reading } : { date: text };
}

/** The time that follows the date in a cell. Midnight is how a spreadsheet writes a date alone. */
export function timeIn(cell: RawCell): string | undefined {
  return splitDate(cell).time;
}

function dateReadings(cell: RawCell): [Convention, string][] {
  const either = (date: string): [Convention, string][] => [
    ['DAY_FIRST', date],
    ['MONTH_FIRST', date],
  ];
  const iso = (year = '', month = '', day = ''): string =>
    `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const text = withMonthNumber(splitDate(cell).date);
  const [, year, ...rest] = /^(\d{4})[-./](\d\d?)[-./](\d\d?)$/.exec(text) ?? [];
  const [, first, mark, second, last] = /^(\d\d?)([-./])(\d\d?)\2(\d{4})$/.exec(text) ?? [];
  let readings: [Convention, string][] = [];
  if (year) readings = either(iso(year, ...rest));
  // Nobody writes the month first with dots.
  else if (mark === '.') readings = either(iso(last, second, first));
  else if (mark)
    readings = [
      ['DAY_FIRST', iso(last, second, first)],
      ['MONTH_FIRST', iso(last, first, second)],
    ];
  else if (/^[2-7]\d{4}$/.test(text)) readings = either(addDays(EXCEL_EPOCH, Number(text)));
  return readings.filter(([, date]) => localDate.safeParse(date).success);
}

function readingsOf(type: FieldType | undefined, cell: RawCell): [Convention, string | number][] {
  if (type === 'date') return dateReadings(cell);
  return type === 'money' || type === 'percent' || type === 'integer' ? numberReadings(cell) : [];
}

/** The one convention that a column's unambiguous cells show, if they agree on one. */
export function conventionOf(
  { type }: ImportField,
  cells: Iterable<RawCell>,
): Convention | undefined {
  const shown = new Set<Convention>();
  for (const cell of cells) {
    const [one, other] = readingsOf(type, cell);
    if (one && !other) shown.add(one[0]);
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

function readNumber(type: FieldType, cell: RawCell, value: number): Reading {
  const text = String(cell);
  if (type !== 'percent' && text.includes('%')) return { fault: notANumber({ text }) };
  if (type === 'integer')
    return Number.isInteger(value) ? { value } : { fault: notWhole({ text }) };
  if (type === 'percent' && value > 0 && value < 1 && !text.includes('%'))
    return { fault: aFraction({ text }) };
  const hundredths = Math.round(value * 100);
  return Math.abs(value * 100 - hundredths) < 1e-4
    ? { value: hundredths }
    : { fault: tooFine({ text }) };
}

function readClock(text: string): string | undefined {
  const [, hours, minutes = '', half] =
    /^(\d\d?)[:.](\d\d)(?::\d\d(?:\.\d+)?)?\s?([ap]m)?$/i.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hours);
  const value = `${String(hour).padStart(2, '0')}:${minutes}`;
  return localTime.safeParse(value).success ? value : undefined;
}

function linesIn(text: string): string[] {
  return text
    .split(/[\t\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

const YES = ['yes', 'y', 'true', '1', 'x', 'evet', 'e', 'dogru', 'var'];
const NO = ['no', 'n', 'false', '0', 'hayir', 'h', 'yanlis', 'yok'];

export function readValue(
  { type, choices, mayBeRounded }: ImportField,
  cell: RawCell,
  convention: Convention | undefined,
): Reading {
  const text = String(cell);
  if (CELL_ERROR.test(text)) return { fault: anError({ text }) };
  if (choices) {
    const word = plainWord(text);
    const value = Object.keys(choices).find((code) =>
      [code, ...(choices[code] ?? [])].some((each) => plainWord(each) === word),
    );
    return value ? { value } : { fault: notAnOption({ options: Object.keys(choices).join(', ') }) };
  }
  if (type === 'text') return { value: text.replace(/\r\n?/g, '\n') };
  if (type === 'parts')
    return {
      value: linesIn(text)
        .map((line, index, { length }) => (index < length - 1 ? line.replace(/,$/, '') : line))
        .join(', '),
    };
  if (!type && !mayBeRounded && isRounded(cell)) return { fault: rounded({ text }) };
  if (!type) return { value: linesIn(text).join(' ') };
  if (type === 'name') return { value: text.replace(/\s+/g, ' ') };
  if (type === 'time') {
    const value = readClock(WITH_TIME.exec(text)?.[2] ?? text) ?? timeIn(cell);
    return value ? { value } : { fault: notATime({ text }) };
  }
  if (type === 'flag')
    return [...YES, ...NO].includes(plainWord(text))
      ? { value: YES.includes(plainWord(text)) }
      : { fault: notAFlag({ text }) };
  // A latitude or longitude never reaches a thousand, so a dot or a comma is the decimal mark.
  if (type === 'degrees') {
    const exact = FORMATTED_CELL.exec(text)?.[2] ?? text;
    return /^[+−-]?\d{1,3}([.,]\d+)?°?$/.test(exact)
      ? { value: parseFloat(exact.replace(',', '.').replace('−', '-')) }
      : { fault: notANumber({ text }) };
  }

  const readings = readingsOf(type, cell);
  const [one, other] = readings;
  if (!one) return { fault: (type === 'date' ? notADate : notANumber)({ text }) };
  const chosen =
    other && other[1] !== one[1] ? readings.find(([each]) => each === convention) : one;
  if (!chosen) return { ambiguous: true };
  return typeof chosen[1] === 'number' ? readNumber(type, cell, chosen[1]) : { value: chosen[1] };
}

/** The currency whose sign or code stands beside an amount. */
export function currencyIn(text: string): string | undefined {
  const sign = FORMATTED_CELL.exec(text)?.[3] ?? new RegExp(SIGNS, 'i').exec(text)?.[0];
  const reading = sign && readValue(IMPORT_FIELDS.rates.currency, sign, undefined);
  return reading && 'value' in reading ? String(reading.value) : undefined;
}
