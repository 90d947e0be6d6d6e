import { Button, Group } from '@mantine/core';
import { IconPlus, type Icon } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Page } from '../../shared/api';
import type { Subject } from '../../shared/permissions';
import { commonTexts } from './common-texts';
import { DeleteButton } from './delete-button';
import { EmptyState } from './empty-state';
import { FormDrawer } from './form/form-drawer';
import { useDrawer } from './form/use-drawer';
import { useTexts } from './language';
import { DataTable, type Column } from './list/data-table';
import { PagedTable } from './list/paged-table';
import { Section } from './page';
import { QueryResult } from './query-result';
import { useCan } from './session';

interface PartsProps<Item> {
  subject: Subject;
  /** The URL parameter that says which part is open. */
  param: string;
  icon: Icon;
  texts: { title: string; description: string; add: string; none: string };
  query: UseQueryResult<Page<Item>>;
  nameOf: (item: Item) => string;
  columns: (Column<Item> | false)[];
  /** More buttons for a row, before the one that deletes. */
  rowActions?: (item: Item) => ReactNode;
  remove: (item: Item) => Promise<unknown>;
  /** The drawer's form; with no item, for a new one. */
  form: (item: Item | undefined, readOnly: boolean) => ReactNode;
  drawerSize?: 'md' | 'lg' | 'xl';
  /** There are never more than a few, so the table has no pages. */
  isShort?: boolean;
  /** Drawn above the table, once there are parts. */
  overview?: (items: Item[]) => ReactNode;
}

/** The parts of a record, such as a product's packages: a table, each row opening a form. */
export function Parts<Item extends { id: string }>(props: PartsProps<Item>): ReactElement {
  const { subject, texts, query, nameOf, rowActions, remove } = props;
  const common = useTexts(commonTexts);
  const can = useCan();
  const drawer = useDrawer(props.param);
  const open = query.data?.items.find(({ id }) => id === drawer.value);
  const isOpen = open !== undefined || (drawer.value === 'new' && can('create', subject));

  const actions: Column<Item> = {
    title: common.actions,
    kind: 'actions',
    render: (item) => (
      <Group gap={6} justify="flex-end" wrap="nowrap">
        {rowActions?.(item)}
        <DeleteButton compact name={nameOf(item)} remove={() => remove(item)} />
      </Group>
    ),
  };

  const table = {
    label: texts.title,
    columns: [...props.columns, can('delete', subject) && actions],
    rowLink: ({ id }: Item) => drawer.linkTo(id),
  };

  return (
    <Section
      title={texts.title}
      description={texts.description}
      actions={
        can('create', subject) && (
          <Button
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => drawer.open('new')}
          >
            {texts.add}
          </Button>
        )
      }
    >
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={props.icon} title={texts.none} />
          ) : (
            <>
              {props.overview?.(items)}
              {props.isShort ? (
                <DataTable {...table} items={items} />
              ) : (
                <PagedTable {...table} items={items} name={`parts-${subject.toLowerCase()}`} />
              )}
            </>
          )
        }
      </QueryResult>
      <FormDrawer
        drawer={isOpen ? drawer : { ...drawer, value: undefined }}
        title={open ? nameOf(open) : texts.add}
        size={props.drawerSize}
      >
        {props.form(open, open !== undefined && !can('update', subject))}
      </FormDrawer>
    </Section>
  );
}
