import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import { localeOf, type Locale } from '../../../../shared/language';
import type { CancellationRow } from '../../../schema/departure-cancellations';

/** What guests are told: the cause in their language, and then the message as it was written. */
export function reasonIn({ cause, message }: CancellationRow, locale: Locale): string {
  return [GUEST_TEXTS[locale].causes[cause], message].filter(Boolean).join('. ');
}

export function reasonForHistory(run: CancellationRow): string {
  return `${reasonIn(run, localeOf(run.language))} (${run.authorName})`;
}
