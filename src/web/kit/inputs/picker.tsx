import { Select, Text, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, skipToken, useQuery, type QueryKey } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { Page } from '../../../shared/api';
import { useTexts } from '../language';
import { describeFailure } from '../notify';
import { inputTexts } from './input-texts';

const MOST_OPTIONS = 20;
const TYPING_PAUSE = 200;
const MORE = 'more';

export interface Named {
  id: string;
  name: string;
}

export interface PickerSource<Item extends Named = Named> {
  queryKey: QueryKey;
  search: (query: { q?: string; pageSize: number }) => Promise<Page<Item>>;
  /** Finds the name of an id that came with none, as one from the URL does. */
  find?: (id: string) => Promise<Named>;
}

interface PickerProps<Item extends Named> extends Omit<
  SelectProps,
  'data' | 'value' | 'defaultValue' | 'onChange'
> {
  source: PickerSource<Item>;
  /** The chosen record's id. */
  value?: string | null;
  onChange: (id: string | null, item: Item | undefined) => void;
  /** The record that the form was opened with. */
  preset?: Named | null;
  clearsOnPick?: boolean;
  /** A quieter second line that tells namesakes apart. */
  describe?: (item: Item) => string | null | undefined;
}

/** Chooses a record by name, searching on the server. */
export function Picker<Item extends Named>({
  source,
  value,
  onChange,
  preset,
  describe,
  clearsOnPick,
  ...selectProps
}: PickerProps<Item>): ReactElement {
  const t = useTexts(inputTexts);
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [picked, setPicked] = useState<Named>();

  const known = [picked, preset].find((each) => each?.id === value);
  const { find } = source;
  const found = useQuery({
    queryKey: [...source.queryKey, 'name', value],
    queryFn: value && !known && find ? () => find(value) : skipToken,
  });
  const chosen = value ? (known ?? found.data) : undefined;

  // The box holds the chosen name until the user types over it, and that is not a search.
  const wanted = text === chosen?.name ? '' : text.trim();
  const [q] = useDebouncedValue(wanted, TYPING_PAUSE);
  const matches = useQuery({
    queryKey: [...source.queryKey, 'options', q],
    queryFn: () => source.search({ q: q || undefined, pageSize: MOST_OPTIONS }),
    enabled: isOpen,
    placeholderData: keepPreviousData,
  });

  // Matches for earlier text are withheld, or a quick hand would choose one of them.
  const isCurrent = wanted === q && matches.isSuccess && !matches.isPlaceholderData;
  const items = isCurrent ? matches.data.items : [];
  const byId = new Map(items.map((item) => [item.id, item]));
  const options = items.map(({ id, name }) => ({ value: id, label: name, disabled: false }));
  if (isCurrent && matches.data.total > items.length) {
    options.push({ value: MORE, label: t.moreMatches, disabled: true });
  }
  // Select reads the chosen name from its data, so it is there even when it is not a match.
  const unlisted = chosen && !byId.has(chosen.id) ? [{ value: chosen.id, label: chosen.name }] : [];
  const waitingMessage = matches.isError ? describeFailure(matches.error) : t.searching;

  return (
    <Select
      placeholder={t.typeToSearch}
      allowDeselect={false}
      clearButtonProps={{ 'aria-label': t.clear }}
      {...selectProps}
      searchable
      // The list itself scrolls, which a screen reader expects of a combobox.
      withScrollArea={false}
      styles={{ options: { maxHeight: 260, overflowY: 'auto' } }}
      // Turns true as the matches arrive, which marks the first of them for Enter.
      selectFirstOptionOnChange={q !== '' && items.length > 0}
      maxLength={200}
      value={chosen?.id ?? null}
      data={[...unlisted, ...options]}
      filter={() => options}
      searchValue={text}
      onSearchChange={setText}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => setOpen(false)}
      nothingFoundMessage={isCurrent ? t.nothingFound : waitingMessage}
      renderOption={({ option }) => {
        const item = byId.get(option.value);
        return (
          <div>
            {option.label}
            <Text c="dimmed" size="xs">
              {item && describe?.(item)}
            </Text>
          </div>
        );
      }}
      onChange={(id) => {
        const item = id ? byId.get(id) : undefined;
        setPicked(item);
        onChange(id, item);
        // A picker that only adds to a list is never given a value, and is ready for the next.
        if (clearsOnPick) setTimeout(() => setText(''));
      }}
    />
  );
}
