import { Anchor, Table, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { PathLink } from '../path-link';
import classes from './data-table.module.css';

export interface Column<Item, SortKey extends string = never> {
  title: string;
  render: (item: Item) => ReactNode;
  /** A quieter second line. */
  detail?: (item: Item) => ReactNode;
  sort?: SortKey;
  /** Numbers align right; actions do too, and their title is for screen readers alone. */
  kind?: 'number' | 'actions';
  /** Left out where space is short. */
  secondary?: boolean;
}

interface Sorting {
  sort: string;
  setSort: (sort: string) => void;
}

interface DataTableProps<Item> {
  label: string;
  items: readonly Item[];
  columns: (Column<Item, string> | false)[];
  /** Makes the first column a link, which a click anywhere on the row follows. */
  rowLink?: (item: Item) => string;
  sorting?: Sorting;
}

const SORT_ICONS = { ascending: IconArrowUp, descending: IconArrowDown, none: IconSelector };

function SortableHeading({
  title,
  sortKey,
  sorting,
  ...cellProps
}: {
  title: string;
  sortKey: string;
  sorting: Sorting;
}): ReactElement {
  const directions = { [sortKey]: 'ascending', [`-${sortKey}`]: 'descending' } as const;
  const direction = directions[sorting.sort] ?? 'none';
  const Arrow = SORT_ICONS[direction];
  return (
    <Table.Th {...cellProps} aria-sort={direction}>
      <UnstyledButton
        className={classes.sort}
        onClick={() => sorting.setSort(direction === 'ascending' ? `-${sortKey}` : sortKey)}
      >
        {title}
        <Arrow size={14} aria-hidden />
      </UnstyledButton>
    </Table.Th>
  );
}

function followRowLink({ currentTarget: row, target, ctrlKey, metaKey }: MouseEvent): void {
  // React also bubbles clicks up from a dialog that the row opened; those are not on the row.
  const isOnRow = target instanceof Element && row.contains(target);
  if (!isOnRow || target.closest('a, button, input, label') || getSelection()?.toString()) return;

  const click = new window.MouseEvent('click', {
    bubbles: true,
    cancelable: true,
    ctrlKey,
    metaKey,
  });
  row.querySelector('a')?.dispatchEvent(click);
}

/** Rows as a table, or as cards where there is no room for one. */
export function DataTable<Item extends { id: string | number }>({
  label,
  items,
  columns,
  rowLink,
  sorting,
}: DataTableProps<Item>): ReactElement {
  const shown = columns.filter((column) => column !== false);
  const marks = (column: Column<Item, string>): Record<string, unknown> => ({
    'data-kind': column.kind,
    'data-secondary': column.secondary || undefined,
  });

  return (
    <div className={classes.frame}>
      <Table
        aria-label={label}
        className={classes.table}
        horizontalSpacing="md"
        verticalSpacing={9}
      >
        <Table.Thead>
          <Table.Tr>
            {shown.map((column) =>
              sorting && column.sort ? (
                <SortableHeading
                  key={column.title}
                  title={column.title}
                  sortKey={column.sort}
                  sorting={sorting}
                  {...marks(column)}
                />
              ) : (
                <Table.Th key={column.title} {...marks(column)}>
                  {column.kind === 'actions' ? (
                    <VisuallyHidden>{column.title}</VisuallyHidden>
                  ) : (
                    column.title
                  )}
                </Table.Th>
              ),
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {items.map((item) => (
            <Table.Tr
              key={item.id}
              data-linked={rowLink && true}
              onClick={rowLink && followRowLink}
            >
              {shown.map((column, index) => (
                <Table.Td key={column.title} data-title={column.title} {...marks(column)}>
                  <div>
                    {index === 0 && rowLink ? (
                      <Anchor component={PathLink} to={rowLink(item)} className={classes.link}>
                        {column.render(item)}
                      </Anchor>
                    ) : (
                      column.render(item)
                    )}
                    {column.detail && <div className={classes.detail}>{column.detail(item)}</div>}
                  </div>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
