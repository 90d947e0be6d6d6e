import type { ComboboxItem } from '@mantine/core';
import { useMemo } from 'react';
import {
  isLanguageCode,
  languageName,
  SIGN_LANGUAGES,
} from '../../../../shared/offer/products/guides';
import { useLanguage } from '../../../kit/language';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Every two-letter code that the browser can name, less the retired ones, and the sign languages. */
const SPOKEN = [
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => isLanguageCode(code) && Intl.getCanonicalLocales(code)[0] === code,
  ),
  ...['fil', 'yue', 'zza', 'lzz'],
  ...Object.keys(SIGN_LANGUAGES),
];

/** The languages that a guide may speak, with the `chosen` ones whatever they are. */
export function useLanguageOptions(chosen: readonly string[]): ComboboxItem[] {
  const language = useLanguage();
  const rare = chosen.filter((code) => !SPOKEN.includes(code)).join();
  return useMemo(
    () =>
      [...new Set([...SPOKEN, ...(rare ? rare.split(',') : [])])]
        .map((value) => ({ value, label: languageName(value, language) }))
        .sort((a, b) => a.label.localeCompare(b.label, language)),
    [rare, language],
  );
}
