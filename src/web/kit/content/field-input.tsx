import { Textarea, TextInput } from '@mantine/core';
import { lazy, Suspense, use, type ReactElement } from 'react';
import type { FieldShape, FieldValue } from '../../../shared/content/fields';
import { wordsOf } from '../../../shared/content/words';
import { tooLong } from '../../../shared/field-messages';
import type { Locale } from '../../../shared/language';
import { ReadOnlyContext } from '../form/read-only';
import { ChipsInput } from '../inputs/chips-input';
import { useLanguage } from '../language';
import { Loading } from '../query-result';
import type { RichTextInputProps } from './rich-text-input';

const LazyRichText = lazy(async () => ({
  default: (await import('./rich-text-input')).RichTextInput,
}));

interface FieldInputProps extends Omit<
  RichTextInputProps,
  'value' | 'onChange' | 'readOnly' | 'lang'
> {
  field: FieldShape;
  locale: Locale;
  required?: boolean;
  placeholder?: string;
  value: FieldValue;
  /** Without `onChange`, the text is read-only. */
  onChange?: (value: FieldValue) => void;
}

/** One text of translated content, in the input that suits its kind. */
export function FieldInput({
  field: shape,
  locale,
  value,
  onChange,
  placeholder,
  required,
  ...props
}: FieldInputProps): ReactElement {
  const language = useLanguage();
  const readOnly = use(ReadOnlyContext) || !onChange;
  const length = [...wordsOf(shape, value)].length;
  const isTooLong = shape.kind !== 'list' && length > shape.max;
  const error = isTooLong
    ? `${tooLong({ maximum: shape.max }).text(language)} (${length})`
    : props.error;
  const common = { ...props, error, readOnly, lang: locale.toLowerCase() };

  if (Array.isArray(value))
    return (
      <ChipsInput
        kind="listItem"
        {...common}
        {...(readOnly && { placeholder: '' })}
        value={value}
        onChange={onChange}
      />
    );
  if (shape.kind === 'richText')
    return (
      <Suspense fallback={<Loading />}>
        <LazyRichText {...common} value={value} onChange={onChange} />
      </Suspense>
    );

  const typed = {
    ...common,
    required,
    placeholder,
    value,
    onChange: (event: { currentTarget: { value: string } }) =>
      onChange?.(event.currentTarget.value),
  };
  return shape.kind === 'line' ? (
    <TextInput {...typed} />
  ) : (
    <Textarea {...typed} autosize minRows={2} />
  );
}
