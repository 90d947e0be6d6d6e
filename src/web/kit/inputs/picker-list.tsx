import { Flex, Paper, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { moved, OrderButtons } from './order-buttons';
import { Picker, type Named, type PickerSource } from './picker';

interface PickerListProps<Item extends Named> {
  label: string;
  description?: string;
  source: PickerSource<Item>;
  describe?: (item: Item) => string | null | undefined;
  /** The input's path in the schema, where the form keeps whole records under another name. */
  path: string;
  value: Named[];
  error?: ReactNode;
  onChange: (value: Named[]) => void;
  /** Numbered rows that can be moved, in place of pills. */
  ordered?: boolean;
}

/** Chooses several records, one at a time. */
export function PickerList<Item extends Named>({
  path,
  value,
  onChange,
  ordered,
  ...pickerProps
}: PickerListProps<Item>): ReactElement {
  const buttons = (item: Named, index: number): ReactElement => (
    <OrderButtons
      name={item.name}
      index={index}
      count={value.length}
      onMove={ordered ? (to) => onChange(moved(value, index, to)) : undefined}
      onRemove={() => onChange(value.toSpliced(index, 1))}
    />
  );

  return (
    <Stack gap="xs">
      <Picker
        {...pickerProps}
        data-path={path}
        value={null}
        clearsOnPick
        onChange={(id, item) =>
          item &&
          !value.some((each) => each.id === id) &&
          onChange([...value, { id: item.id, name: item.name }])
        }
      />
      {value.length > 0 && (
        <Flex
          component="ol"
          aria-label={pickerProps.label}
          direction={ordered ? 'column' : 'row'}
          wrap="wrap"
          gap={6}
          m={0}
          p={0}
        >
          {value.map((item, index) => (
            <Paper
              key={item.id}
              component="li"
              withBorder
              radius="md"
              display="flex"
              pl="sm"
              pr={2}
              py={2}
              style={{ alignItems: 'center', gap: 8 }}
            >
              {ordered && <Text c="dimmed">{index + 1}</Text>}
              <Text mr="auto">{item.name}</Text>
              {buttons(item, index)}
            </Paper>
          ))}
        </Flex>
      )}
    </Stack>
  );
}
