import { ActionIcon, Button, Checkbox, Popover, Stack } from '@mantine/core';
import { IconColumns3 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '../language';
import type { Column } from './data-table';
import { listTexts } from './list-texts';
import type { Layout } from './use-layout';

type Columns<Item> = (Column<Item, string> | false)[];

/** The columns in their places, with `false` for each that is hidden. */
export function chosenColumns<Item>(columns: Columns<Item>, layout: Layout): Columns<Item> {
  const switched = layout.switchedOf(columns.length);
  return columns.map(
    (column, place) => column && Boolean(column.optional) === switched.includes(place) && column,
  );
}

export function ColumnChooser<Item>({
  columns,
  layout,
}: {
  columns: Columns<Item>;
  layout: Layout;
}): ReactNode {
  const t = useTexts(listTexts);
  const switched = layout.switchedOf(columns.length);
  const shown = chosenColumns(columns, layout);
  // The first column names the row and is its link, so it always stays, as the row's actions do.
  const choices = columns
    .flatMap((column, place) => (column ? { ...column, place } : []))
    .slice(1)
    .filter(({ kind }) => kind !== 'actions');
  if (choices.length === 0) return null;

  function toggle(place: number): void {
    const others = switched.filter((each) => each !== place);
    layout.setSwitched(switched.includes(place) ? others : [...others, place], columns.length);
  }

  return (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon variant="subtle" size="lg" aria-label={t.columns} title={t.columns}>
          <IconColumns3 size={18} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="sm">
          {choices.map(({ title, place }) => (
            <Checkbox
              key={place}
              label={title}
              checked={shown[place] !== false}
              onChange={() => toggle(place)}
            />
          ))}
          <Button
            variant="default"
            size="xs"
            onClick={() => layout.setSwitched([], columns.length)}
          >
            {t.usualColumns}
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
