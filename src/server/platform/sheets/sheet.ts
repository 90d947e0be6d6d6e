import type { Language } from '../../../shared/language';

/**
 * A string is always written as text, even if it looks like a formula. `money` is in minor units,
 * and `date` may have a local time after a space.
 */
export type Cell = string | number | null | undefined | { money: number } | { date: string };

export interface Sheet {
  name: string;
  headings: string[];
  rows: Iterable<Cell[]> | AsyncIterable<Cell[]>;
}

export function yesOrNo(value: boolean, language: Language): string {
  return { en: ['No', 'Yes'], tr: ['Hayır', 'Evet'] }[language][Number(value)] ?? '';
}
