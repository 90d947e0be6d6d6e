import { Button, Checkbox, Select } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { localDate } from '../../../shared/fields';
import { DateInput } from '../inputs/date-input';
import { optionsFrom } from '../inputs/options';
import { Picker, type PickerSource } from '../inputs/picker';
import { useTexts } from '../language';
import { listTexts } from './list-texts';
import classes from './list.module.css';
import { SearchBox } from './search-box';
import type { ListState } from './use-list';

interface FilterProps<Name extends string> {
  list: Pick<ListState<unknown, string, Name>, 'filters' | 'setFilter'>;
  name: NoInfer<Name>;
  label: string;
}

export function SelectFilter<Name extends string>({
  list,
  name,
  label,
  labels,
}: FilterProps<Name> & { labels: Record<string, string> }): ReactElement {
  const t = useTexts(listTexts);
  return (
    <Select
      className={classes.filter}
      aria-label={label}
      placeholder={label}
      data={optionsFrom(labels)}
      value={list.filters[name] ?? null}
      onChange={(value) => list.setFilter(name, value)}
      clearable
      clearButtonProps={{ 'aria-label': t.clear }}
      comboboxProps={{ width: 'max-content', position: 'bottom-start' }}
    />
  );
}

/** A filter that is either `true` or absent. */
export function FlagFilter<Name extends string>({
  list,
  name,
  label,
}: FilterProps<Name>): ReactElement {
  return (
    <Checkbox
      px={4}
      label={label}
      checked={list.filters[name] === 'true'}
      onChange={({ currentTarget }) => list.setFilter(name, currentTarget.checked ? 'true' : null)}
    />
  );
}

export function PickerFilter<Name extends string>({
  list,
  name,
  label,
  source,
}: FilterProps<Name> & { source: PickerSource }): ReactElement {
  return (
    <Picker
      className={classes.filter}
      aria-label={label}
      placeholder={label}
      source={source}
      value={list.filters[name] ?? null}
      onChange={(id) => list.setFilter(name, id)}
      clearable
    />
  );
}

export function DateFilter<Name extends string>({
  list,
  name,
  label,
}: FilterProps<Name>): ReactElement {
  // A half-typed date stays in the box. Only a complete date, or an empty box, changes the URL.
  const [unfinished, setUnfinished] = useState<string>();

  function change(value: string | null): void {
    const isWhole = value === null || localDate.safeParse(value).success;
    setUnfinished(isWhole ? undefined : value);
    if (isWhole) list.setFilter(name, value);
  }

  return (
    <DateInput
      className={classes.filter}
      aria-label={label}
      placeholder={label}
      value={unfinished ?? list.filters[name] ?? null}
      onChange={change}
      onBlur={() => setUnfinished(undefined)}
    />
  );
}

export function TextFilter<Name extends string>({
  list,
  name,
  label,
}: FilterProps<Name>): ReactElement {
  return (
    <SearchBox
      label={label}
      value={list.filters[name] ?? ''}
      onChange={(text) => list.setFilter(name, text || null)}
    />
  );
}

/** Filters that stay out of the way until they are asked for, or one of them is in force. */
export function MoreFilters<Name extends string>({
  list,
  names,
  children,
}: {
  list: ListState<unknown, string, Name>;
  names: NoInfer<Name>[];
  children: ReactNode;
}): ReactNode {
  const t = useTexts(listTexts);
  const [isWanted, setWanted] = useState(false);
  if (!isWanted && names.some((name) => list.filters[name])) setWanted(true);
  return isWanted ? (
    children
  ) : (
    <Button variant="subtle" px="xs" onClick={() => setWanted(true)}>
      {t.moreFilters}
    </Button>
  );
}
