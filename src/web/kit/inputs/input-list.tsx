import { Box, Button, Group, Input } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { OrderButtons } from './order-buttons';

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
              <Box mt={4}>
                <OrderButtons
                  name={nameOf(index + 1)}
                  index={index}
                  count={value.length}
                  onRemove={() => form.removeListItem(path, index)}
                />
              </Box>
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
