import type { ContentField, FieldValue, LocaleTexts } from '../../../../shared/content/fields';
import { asHtml } from '../../../../shared/content/words';
import type { Locale } from '../../../../shared/language';
import { FACT_LABELS, MOST_IN_A_FACT, statedFacts, type Facts } from './facts';

/** As many whole parts as fit. */
function fitting(parts: string[], max: number): string {
  return parts.reduce(
    (text, part) => (`${text} ${part}`.trim().length <= max ? `${text} ${part}`.trim() : text),
    '',
  );
}

/** Makes a simple draft from the stored facts alone, for an installation with no language model. */
export function draftFrom(
  facts: Facts,
  fields: readonly ContentField[],
  locale: Locale,
): LocaleTexts {
  const stated = statedFacts(facts).map(([name, text]) => ({
    label: FACT_LABELS[name][locale],
    text,
  }));
  const items = stated.map(
    ({ label, text }) => `<li><p><strong>${label}:</strong> ${asHtml(text)}</p></li>`,
  );

  function write({ name, kind, max }: ContentField): FieldValue {
    switch (kind) {
      case 'line':
        return fitting([facts.name], max);
      case 'text':
        return fitting(
          [`${facts.name}.`, ...stated.map(({ label, text }) => `${label}: ${text}.`)],
          max,
        );
      case 'richText':
        return `<p>${asHtml(facts.name)}</p>${items.length > 0 ? `<ul>${items.join('')}</ul>` : ''}`;
      case 'list':
        return name === 'highlights'
          ? [facts.details.stops ?? []]
              .flat()
              .filter((stop) => stop.length <= max)
              .slice(0, MOST_IN_A_FACT)
          : [];
    }
  }
  return Object.fromEntries(fields.map((each) => [each.name, write(each)]));
}
