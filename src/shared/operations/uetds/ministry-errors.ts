import { callErrorText, type Meaning } from '../../call-errors';
import type { Language } from '../../language';
import type { AccountTest } from './schemas';

const MEANINGS: Meaning[] = [
  [/^HTTP 5/, { en: 'The Ministry’s system failed', tr: 'Bakanlığın sisteminde hata oluştu' }],
  [/^HTTP /, { en: 'The request was not accepted', tr: 'İstek kabul edilmedi' }],
];

/** A refusal, or why a call to the Ministry got no answer. */
export function ministryErrorText(error: string, language: Language): string {
  return callErrorText(error, language, MEANINGS);
}

/** An accepted account is answered with the carrier's name, which can look like an error's code. */
export function accountTestText({ outcome, answer }: AccountTest, language: Language): string {
  return outcome === 'ACCEPTED' ? answer : ministryErrorText(answer, language);
}
