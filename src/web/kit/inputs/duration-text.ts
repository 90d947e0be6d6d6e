import type { Language } from '../../../shared/language';
import { fold } from '../../../shared/text';

const UNITS = [
  { minutes: 1440, en: 'd', tr: 'gün', words: /^(d|days?|g|gun)$/ },
  { minutes: 60, en: 'h', tr: 'sa', words: /^(h|hrs?|hours?|s|sa|saat)$/ },
  { minutes: 1, en: 'min', tr: 'dk', words: /^(m|mins?|minutes?|dk|dakika|)$/ },
];

/** Reads `90`, `1:30`, `1 h 30 min` or `2 gün` as minutes. */
export function readDuration(text: string): number | undefined {
  const spelled = fold(text).replace(/^(\d+):([0-5]\d)$/, '$1h$2');
  if (!/^(\d{1,6}(?!\d)\s*[a-z]*\s*){1,3}$/.test(spelled)) return undefined;

  let total = 0;
  let smallest = Infinity;
  for (const [, count, word = ''] of spelled.matchAll(/(\d+)\s*([a-z]*)/g)) {
    const unit = UNITS.find(({ words }) => words.test(word));
    if (!unit || unit.minutes >= smallest) return undefined;
    smallest = unit.minutes;
    total += Number(count) * unit.minutes;
  }
  return total;
}

export function writeDuration(minutes: number, language: Language): string {
  if (Number.isNaN(minutes)) return '';
  let left = minutes;
  const parts = UNITS.flatMap((unit) => {
    const count = Math.floor(left / unit.minutes);
    left %= unit.minutes;
    return count > 0 || (minutes === 0 && unit.minutes === 1) ? `${count} ${unit[language]}` : [];
  });
  return parts.join(' ');
}
