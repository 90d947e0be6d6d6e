import { ALL_WEEKDAYS } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { fold } from '../../../../shared/text';
import { invalidAt } from '../../../platform/refusal';

const NAMES = [
  ['mon', 'pzt', 'pazartesi'],
  ['tue', 'sal'],
  ['wed', 'car'],
  ['thu', 'per'],
  ['fri', 'cum'],
  ['sat', 'cmt', 'cts', 'cumartesi'],
  ['sun', 'paz'],
];

const notWeekdays = fixedMessage('not_weekdays', {
  en: 'Write days such as Mon-Fri or Sat, Sun, or 1 to 7',
  tr: 'Günleri Pzt-Cum veya Cmt, Paz biçiminde ya da 1–7 arası sayılarla yazın',
});

function dayIn(word: string): number {
  if (/^[1-7]$/.test(word)) return Number(word);
  const day = [word, word.slice(0, 3)]
    .map((each) => NAMES.findIndex((names) => names.includes(each)) + 1)
    .find(Boolean);
  if (!day || !/^[a-z]+$/.test(word)) throw invalidAt('weekdays', notWeekdays);
  return day;
}

/** Two days with a dash between them are a range, which may pass Sunday. More are a list. */
function daysIn(part: string): number[] {
  const days = part.split('-').map(dayIn);
  const [first = 0, last = 0] = days;
  if (days.length !== 2) return days;
  const week = [...ALL_WEEKDAYS, ...ALL_WEEKDAYS].slice(first - 1);
  return week.slice(0, week.indexOf(last) + 1);
}

export function weekdaysIn(text: string): number[] {
  const parts = fold(text)
    .replace(/weekdays?|hafta ?ici/g, '1-5')
    .replace(/weekends?|hafta ?sonu/g, '6-7')
    .replace(/daily|every ?day|her ?gun/g, '1-7')
    .replace(/\.|\b(and|ve)\b/g, ' ')
    .replace(/\s*(\p{Pd}|\bto\b)\s*/gu, '-')
    .split(/[\s,;|/&+]+/)
    .filter(Boolean);
  return [...new Set(parts.flatMap(daysIn))].sort((a, b) => a - b);
}
