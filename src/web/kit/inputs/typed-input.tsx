import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactElement } from 'react';

/** The props of an input whose value is not its text. An empty input's value is null. */
export interface ValueInputProps<Value> extends Omit<
  TextInputProps,
  'value' | 'defaultValue' | 'onChange'
> {
  value?: Value | null;
  onChange: (value: Value | null) => void;
}

interface TypedInputProps<Value> extends ValueInputProps<Value> {
  read: (text: string) => Value | undefined;
  write: (value: Value) => string;
  /**
   * Gives the value for text that cannot be read. That value must fail the schema, or the form
   * would save a blank.
   */
  unreadable: (text: string) => Value;
  /** Says how to write the value. */
  advice: string;
}

/**
 * Selects its value on focus, so that typing replaces it. Leaves the text as it is typed, and tidies
 * it once the user moves on.
 */
export function TypedInput<Value>({
  value = null,
  onChange,
  read,
  write,
  unreadable,
  advice,
  error,
  onFocus,
  onBlur,
  ...inputProps
}: TypedInputProps<Value>): ReactElement {
  const [draft, setDraft] = useState<{ text: string; value: Value | null; isLeft?: boolean }>();

  const written = value === null ? '' : write(value);
  const isDraftCurrent = draft !== undefined && Object.is(draft.value, value);
  const text = isDraftCurrent ? draft.text : written;
  const isUnreadable = text.trim() !== '' && read(text.trim()) === undefined;
  const isBeingTyped = isDraftCurrent && !draft.isLeft && !error;

  return (
    <TextInput
      autoComplete="off"
      {...inputProps}
      value={text}
      error={isUnreadable && !isBeingTyped ? advice : error}
      onChange={({ currentTarget }) => {
        const typed = currentTarget.value.trim();
        const next = typed === '' ? null : (read(typed) ?? unreadable(currentTarget.value));
        setDraft({ text: currentTarget.value, value: next });
        onChange(next);
      }}
      onFocus={(event) => {
        // Text that could not be read stays unselected, so that the user can correct it.
        if (!isUnreadable) event.currentTarget.select();
        onFocus?.(event);
      }}
      onBlur={(event) => {
        setDraft(isUnreadable ? { text, value, isLeft: true } : undefined);
        onBlur?.(event);
      }}
    />
  );
}
