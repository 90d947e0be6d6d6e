import { type ReactElement, useState } from 'react';
import { DataTable, type DataTableProps } from './data-table';
import { ListFooter, Pager } from './list-footer';
import classes from './list.module.css';
import { useLayout } from './use-layout';
import type { ListState } from './use-list';

type Row = { id: string | number };

/** A row that was just added, or moved off the page, must not be out of sight. */
function pageAfterChange(
  before: Row['id'][],
  ids: Row['id'][],
  page: number,
  size: number,
): number {
  const pageOf = (id: Row['id']): number => Math.floor(ids.indexOf(id) / size) + 1;
  const known = new Set(before);
  const added = ids.filter((id) => !known.has(id));
  if (ids.length !== before.length + added.length) return page;
  const moved = before.slice((page - 1) * size, page * size).filter((id) => pageOf(id) !== page);
  const [only, ...others] = added.length > 0 ? added : moved;
  return only === undefined || others.length > 0 ? page : pageOf(only);
}

/** A table whose rows are all loaded, a page at a time. Its page size is remembered under `name`. */
export function PagedTable<Item extends Row>({
  name,
  items,
  ...table
}: DataTableProps<Item> & { name: string }): ReactElement {
  const { pageSize, setPageSize } = useLayout([name]);
  const size = pageSize === 'all' ? Math.max(1, items.length) : Number(pageSize);
  const [wanted, setPage] = useState(1);
  const pageCount = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(wanted, pageCount);
  const ids = items.map(({ id }) => id);
  const [known, setKnown] = useState(ids);
  if (ids.join() !== known.join()) {
    setKnown(ids);
    setPage(pageAfterChange(known, ids, page, size));
  }

  const shown = items.slice((page - 1) * size, page * size);
  return (
    <div className={classes.paged}>
      <DataTable {...table} items={shown} />
      <Pager
        list={{
          ...{ items: shown, total: items.length, page, pageCount, pageSize, setPage },
          setPageSize(next) {
            setPageSize(next);
            setPage(1);
          },
        }}
      />
    </div>
  );
}

/** The same, for rows that the server gives a page at a time. */
export function ListTable<Item extends Row>({
  list,
  ...table
}: Omit<DataTableProps<Item>, 'items'> & { list: ListState<Item> }): ReactElement {
  return (
    <div className={classes.paged}>
      <DataTable {...table} items={list.items} />
      <ListFooter list={list} />
    </div>
  );
}
