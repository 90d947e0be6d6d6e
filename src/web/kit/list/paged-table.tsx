import { type ReactElement, useState } from 'react';
import { DataTable, type DataTableProps } from './data-table';
import { ListFooter, Pager } from './list-footer';
import classes from './list.module.css';
import { useLayout } from './use-layout';
import type { ListState } from './use-list';

type Row = { id: string | number };

/** A table whose rows are all loaded, a page at a time. Its page size is remembered under `name`. */
export function PagedTable<Item extends Row>({
  name,
  items,
  ...table
}: DataTableProps<Item> & { name: string }): ReactElement {
  const { pageSize, setPageSize } = useLayout([name]);
  const size = pageSize === 'all' ? Math.max(1, items.length) : Number(pageSize);
  const [wanted, setPage] = useState(1);
  const [known, setKnown] = useState(items);
  if (items.length !== known.length) {
    setKnown(items);
    // A row that was just added must not be out of sight.
    const added = items.findIndex(({ id }) => !known.some((each) => each.id === id));
    if (items.length === known.length + 1) setPage(Math.floor(added / size) + 1);
  }

  const pageCount = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(wanted, pageCount);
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
