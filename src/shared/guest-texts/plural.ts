import { INTL_LOCALES } from '../format';

/** The forms that a text needs for whole numbers. Turkish needs only one, so it is not listed. */
interface PluralForms {
  EN: Record<'one' | 'other', string>;
  DE: Record<'one' | 'other', string>;
  RU: Record<'one' | 'few' | 'many', string>;
  PL: Record<'one' | 'few' | 'many', string>;
}

/** Gives a function that picks the form of a text that agrees with a number. */
export function pluralIn<Language extends keyof PluralForms>(
  locale: Language,
): (count: number, forms: PluralForms[Language]) => string {
  const rules = new Intl.PluralRules(INTL_LOCALES[locale]);
  return (count, forms: PluralForms[keyof PluralForms]) => {
    const byCategory: Partial<Record<Intl.LDMLPluralRule, string>> = forms;
    // Russian and Polish use `other` only for fractions, which no text counts.
    return byCategory[rules.select(count)] ?? ('few' in forms ? forms.few : forms.other);
  };
}
