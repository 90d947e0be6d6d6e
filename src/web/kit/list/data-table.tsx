import { Anchor, Table, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconSelector } from '@tabler/icons-react';
import { type MouseEvent, type ReactElement, type ReactNode, useId } from 'react';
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
  /** In a `List`, hidden until the user chooses it. */
  optional?: boolean;
}

interface Sorting {
  sort: string;
  setSort: (sort: string) => void;
}

export interface DataTableProps<Item> {
  label: string;
  items: readonly Item[];
  columns: (Column<Item, string> | false)[];
  /** Makes the first column a link, which a click anywhere on the row follows. */
  rowLink?: (item: Item) => string;
  sorting?: Sorting;
  /** Boxes before the first column's heading and cells. */
  ticks?: { all: ReactNode; of: (item: Item) => ReactNode };
  /** An icon's button that ends each row. `nameId` is the id of the element that names the row. */
  ending?: { title: string; of: (item: Item, nameId: string) => ReactNode };
}

const SORT_ICONS = { ascending: IconArrowUp, descending: IconArrowDown, none: IconSelector };

function SortableHeading({
  title,
  sortKey,
  sorting,
  tick,
  ...cellProps
}: {
  title: string;
  sortKey: string;
  sorting: Sorting;
  tick: ReactNode;
}): ReactElement {
  const directions = { [sortKey]: 'ascending', [`-${sortKey}`]: 'descending' } as const;
  const direction = directions[sorting.sort] ?? 'none';
  const Arrow = SORT_ICONS[direction];
  return (
    <Table.Th {...cellProps} aria-sort={direction}>
      {tick}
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
  ticks,
  ending,
}: DataTableProps<Item>): ReactElement {
  const tableId = useId();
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
        mod={{ ticks: Boolean(ticks), ending: Boolean(ending) }}
        horizontalSpacing="md"
        verticalSpacing={9}
      >
        <Table.Thead>
          <Table.Tr>
            {shown.map((column, index) =>
              sorting && column.sort ? (
                <SortableHeading
                  key={column.title}
                  title={column.title}
                  sortKey={column.sort}
                  sorting={sorting}
                  tick={index === 0 && ticks?.all}
                  {...marks(column)}
                />
              ) : (
                <Table.Th key={column.title} {...marks(column)}>
                  {index === 0 && ticks?.all}
                  {column.kind === 'actions' ? (
                    <VisuallyHidden>{column.title}</VisuallyHidden>
                  ) : (
                    column.title
                  )}
                </Table.Th>
              ),
            )}
            {ending && (
              <Table.Th className={classes.ending}>
                <VisuallyHidden>{ending.title}</VisuallyHidden>
              </Table.Th>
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
                  {index === 0 && ticks?.of(item)}
                  <div id={index === 0 ? `${tableId}-${item.id}` : undefined}>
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
              {ending && (
                <Table.Td className={classes.ending} data-kind="actions">
                  {ending.of(item, `${tableId}-${item.id}`)}
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
