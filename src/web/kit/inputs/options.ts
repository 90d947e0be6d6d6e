import type { ComboboxItem, OptionsFilter } from '@mantine/core';
import { hasWords } from '../../../shared/text';

/** A select's options, from the labels of an enum's codes. */
export function optionsFrom(labels: Record<string, string>): ComboboxItem[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** A searchable select's `filter`, under which `sanliurfa` finds Şanlıurfa. */
export const foldedSearch: OptionsFilter = ({ options, search }) => {
  return options.filter((option) => 'label' in option && hasWords(option.label, search));
};
