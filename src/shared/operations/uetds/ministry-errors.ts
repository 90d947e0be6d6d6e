import { callErrorText, type Meaning } from '../../call-errors';
import type { Language } from '../../language';

const MEANINGS: Meaning[] = [
  [/^HTTP 5/, { en: 'The Ministry’s system failed', tr: 'Bakanlığın sisteminde hata oluştu' }],
  [/^HTTP /, { en: 'The request was not accepted', tr: 'İstek kabul edilmedi' }],
];

/** A refusal, or why a call to the Ministry got no answer. */
export function ministryErrorText(error: string, language: Language): string {
  return callErrorText(error, language, MEANINGS);
}
