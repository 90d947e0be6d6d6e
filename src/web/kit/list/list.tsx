import { Box, Button, NativeSelect, Paper } from '@mantine/core';
import { IconArrowsSort, IconInbox, IconSearchOff } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { EmptyState, LoadFailure } from '../empty-state';
import { useTexts } from '../language';
import { Loading } from '../query-result';
import { type Bulk, SelectionBar, useTicks } from './bulk';
import { ColumnChooser, chosenColumns } from './column-chooser';
import { type Column, DataTable } from './data-table';
import { ListFooter } from './list-footer';
import { listTexts } from './list-texts';
import classes from './list.module.css';
import { type ListTotals, Totals } from './list-totals';
import { RowPreview, usePreviewButtons } from './row-preview';
import { SearchBox } from './search-box';
import { SheetButtons, type Sheets } from './sheet-buttons';
import type { ListState } from './use-list';

interface ListProps<Item, SortKey extends string> extends Sheets {
  list: ListState<Item, SortKey>;
  /** The table's name for screen readers. */
  label: string;
  columns: NoInfer<Column<Item, SortKey> | false>[];
  rowLink?: (item: Item) => string;
  /** Says what the search looks in. */
  searchHint?: string;
  filters?: ReactNode;
  /** For a list whose route has `…/totals`. */
  totals?: ListTotals;
  /** Lets the user select rows, to export them or act on them. */
  bulk?: NoInfer<Bulk<Item>> | false;
  /** The side preview's content, in place of the row's columns. */
  preview?: (item: Item) => ReactNode;
  /** What to say, and to offer, while there are no records at all. */
  empty: { description: string; action?: ReactNode };
}

/** Cards have no column headings to sort by. */
function SortMenu<Item>({
  list,
  columns,
}: Pick<ListProps<Item, string>, 'list' | 'columns'>): ReactNode {
  const t = useTexts(listTexts);
  const options = columns.flatMap((column) =>
    column && column.sort
      ? [
          { value: column.sort, label: t.ascending(column.title) },
          { value: `-${column.sort}`, label: t.descending(column.title) },
        ]
      : [],
  );
  if (options.length === 0) return null;

  const isListed = options.some(({ value }) => value === list.sort);
  return (
    <NativeSelect
      className={classes.sortMenu}
      aria-label={t.sortBy}
      leftSection={<IconArrowsSort size={16} aria-hidden />}
      data={isListed ? options : [{ value: list.sort, label: t.sortBy }, ...options]}
      value={list.sort}
      onChange={({ currentTarget }) => list.setSort(currentTarget.value)}
    />
  );
}

function Rows<Item extends { id: string | number }>({
  list,
  label,
  columns,
  rowLink,
  empty,
  totals,
  bulk,
}: ListProps<Item, string>): ReactElement {
  const t = useTexts(listTexts);
  const { query } = list;
  const ticks = useTicks(list, bulk);
  const previewButtons = usePreviewButtons(list, rowLink);

  if (query.isLoadingError) return <LoadFailure query={query} />;
  if (list.items.length > 0) {
    return (
      <div className={classes.rows} aria-busy={query.isPlaceholderData}>
        <DataTable
          label={label}
          items={list.items}
          columns={chosenColumns(columns, list.layout)}
          rowLink={rowLink}
          sorting={list}
          ticks={ticks}
          ending={previewButtons}
        />
        <ListFooter list={list} />
        {totals && <Totals list={list} {...totals} />}
      </div>
    );
  }
  if (query.isPending || query.isPlaceholderData || list.page > 1) {
    return (
      <Box p="md">
        <Loading />
      </Box>
    );
  }
  if (!list.isNarrowed) return <EmptyState icon={IconInbox} title={t.noData} {...empty} />;
  return (
    <EmptyState
      icon={IconSearchOff}
      title={t.noData}
      description={t.noMatches}
      action={
        <Button variant="default" onClick={list.clear}>
          {t.clearFilters}
        </Button>
      }
    />
  );
}

export function List<Item extends { id: string | number }, SortKey extends string>(
  props: ListProps<Item, SortKey>,
): ReactElement {
  const { list, columns, searchHint, filters, bulk } = props;
  const t = useTexts(listTexts);
  return (
    <Paper className={classes.list}>
      <div className={classes.toolbar}>
        <SearchBox value={list.search} onChange={list.setSearch} placeholder={searchHint} />
        {filters}
        <SortMenu<Item> list={list} columns={columns} />
        {list.isNarrowed && list.items.length > 0 && (
          <Button variant="subtle" px="xs" onClick={list.clear}>
            {t.clearFilters}
          </Button>
        )}
        <div className={classes.tools}>
          <SheetButtons {...props} />
          {list.total > 0 && <ColumnChooser<Item> columns={columns} layout={list.layout} />}
        </div>
      </div>
      <Rows<Item> {...props} />
      {bulk && <SelectionBar<Item> {...props} bulk={bulk} />}
      <RowPreview<Item> {...props} />
    </Paper>
  );
}
