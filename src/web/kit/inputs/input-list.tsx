import { Button, CloseButton, Group, Input } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { defineTexts, useTexts } from '../language';

const texts = defineTexts({
  en: { remove: (name: string) => `Remove: ${name}` },
  tr: { remove: (name) => `Kaldır: ${name}` },
});

type InputProps = ReturnType<UseFormReturnType<unknown>['getInputProps']>;

interface InputListProps<Values> {
  form: UseFormReturnType<Values>;
  path: string;
  label: string;
  description?: string;
  /** At least one must stay. */
  required?: boolean;
  addLabel: string;
  /** Names an entry, counted from 1, for screen readers. */
  nameOf: (number: number) => string;
  input: (props: InputProps & { 'aria-label': string }) => ReactNode;
}

/** A short list of values of one kind, such as start times, each in an input of its own. */
export function InputList<Values>(props: InputListProps<Values>): ReactElement {
  const { form, path, label, required, nameOf } = props;
  const t = useTexts(texts);
  const { value, error } = form.getInputProps(path) as { value: unknown[]; error?: ReactNode };

  return (
    <Input.Wrapper
      role="group"
      aria-label={label}
      data-path={path}
      label={label}
      labelElement="div"
      description={props.description}
      required={required}
      error={error}
    >
      <Group gap="xs" mt={4} align="flex-start">
        {value.map((_entry, index) => (
          <Group key={index} gap={2} wrap="nowrap" align="flex-start">
            {props.input({
              ...form.getInputProps(`${path}.${index}`),
              'aria-label': nameOf(index + 1),
            })}
            {(!required || value.length > 1) && (
              <CloseButton
                mt={4}
                aria-label={t.remove(nameOf(index + 1))}
                onClick={() => form.removeListItem(path, index)}
              />
            )}
          </Group>
        ))}
        <Button
          variant="subtle"
          px="xs"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => form.insertListItem(path, null as never)}
        >
          {props.addLabel}
        </Button>
      </Group>
    </Input.Wrapper>
  );
}
