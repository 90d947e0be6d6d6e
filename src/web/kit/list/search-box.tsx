import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../language';
import { listTexts } from './list-texts';
import classes from './list.module.css';

const TYPING_PAUSE = 250;

interface SearchBoxProps {
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  /** For a box that searches one field, beside the list's own. */
  label?: string;
}

export function SearchBox({
  value,
  onChange,
  label,
  placeholder = label,
}: SearchBoxProps): ReactElement {
  const t = useTexts(listTexts);
  // While the user types, the box shows the typed text. At any other time it shows the URL's.
  const [typed, setTyped] = useState<string>();
  if (typed === value) setTyped(undefined);

  const search = useDebouncedCallback((text: string) => onChange(text.trim()), TYPING_PAUSE);

  return (
    <TextInput
      type="search"
      className={label ? classes.filter : classes.search}
      aria-label={label ?? t.search}
      placeholder={placeholder ?? t.search}
      leftSection={!label && <IconSearch size={16} aria-hidden />}
      maxLength={200}
      value={typed ?? value}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        search(currentTarget.value);
      }}
      onBlur={() => setTyped((text) => (text?.trim() === value ? undefined : text))}
    />
  );
}
