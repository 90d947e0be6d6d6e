import { Box, Button, NativeSelect, Paper } from '@mantine/core';
import { IconArrowsSort, IconInbox, IconSearchOff } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { EmptyState, LoadFailure } from '../empty-state';
import { useTexts } from '../language';
import { Loading } from '../query-result';
import { type Column, DataTable } from './data-table';
import { ListFooter } from './list-footer';
import { listTexts } from './list-texts';
import classes from './list.module.css';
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
}: ListProps<Item, string>): ReactElement {
  const t = useTexts(listTexts);
  const { query } = list;

  if (query.isLoadingError) return <LoadFailure query={query} />;
  if (list.items.length > 0) {
    return (
      <div className={classes.rows} aria-busy={query.isPlaceholderData}>
        <DataTable
          label={label}
          items={list.items}
          columns={columns}
          rowLink={rowLink}
          sorting={list}
        />
        <ListFooter list={list} />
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
  const { list, columns, searchHint, filters } = props;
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
        <SheetButtons {...props} />
      </div>
      <Rows<Item> {...props} />
    </Paper>
  );
}
