import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconLayoutSidebarRight } from '@tabler/icons-react';
import { useLocation } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { FormDrawer } from '../form/form-drawer';
import { useDrawer } from '../form/use-drawer';
import { useTexts } from '../language';
import { Facts } from '../page';
import { PathLink } from '../path-link';
import { useFormat } from '../use-format';
import { useUrlParams } from '../use-url-params';
import type { Column } from './data-table';
import { listTexts } from './list-texts';
import type { ListState } from './use-list';

type Row = { id: string | number };

/** For `DataTable`. A list whose rows open a drawer on the same page needs no preview. */
export function usePreviewButtons<Item extends Row>(
  list: ListState<Item>,
  rowLink?: (item: Item) => string,
): { title: string; of: (item: Item, nameId: string) => ReactNode } | undefined {
  const t = useTexts(listTexts);
  const drawer = useDrawer(list.previewParam);
  const pathname = useLocation({ select: (location) => location.pathname });
  const [first] = list.items;
  if (first && rowLink?.(first).startsWith(`${pathname}?`)) return undefined;

  return {
    title: t.preview,
    of: ({ id }, nameId) => (
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={t.preview}
        aria-describedby={nameId}
        aria-haspopup="dialog"
        title={t.preview}
        onClick={() => drawer.open(String(id))}
      >
        <IconLayoutSidebarRight size={16} aria-hidden />
      </ActionIcon>
    ),
  };
}

function AllColumns<Item>({
  item,
  columns,
}: {
  item: Item;
  columns: Column<Item, string>[];
}): ReactElement {
  return (
    <Facts
      items={columns.map(
        ({ title, kind, render, detail }) =>
          kind !== 'actions' && {
            label: title,
            value: (
              <>
                {render(item)}
                <Text component="div" size="xs" c="dimmed">
                  {detail?.(item)}
                </Text>
              </>
            ),
          },
      )}
    />
  );
}

interface RowPreviewProps<Item> {
  list: ListState<Item>;
  columns: (Column<Item, string> | false)[];
  rowLink?: (item: Item) => string;
  preview?: (item: Item) => ReactNode;
}

/** One row of the page in a side panel, which steps to the rows around it. */
export function RowPreview<Item extends Row>({
  list: { items, previewParam },
  columns,
  rowLink,
  preview,
}: RowPreviewProps<Item>): ReactElement {
  const t = useTexts(listTexts);
  const { number } = useFormat();
  const drawer = useDrawer(previewParam);
  const [, setParams] = useUrlParams();
  const place = items.findIndex(({ id }) => String(id) === drawer.value);
  const item = items[place];

  // At an end the button stays enabled, because a disabled one would lose the focus.
  function stepTo(next: Item | undefined, label: string, icon: ReactNode): ReactElement {
    return (
      <ActionIcon
        variant="default"
        aria-label={label}
        aria-disabled={!next}
        data-disabled={!next || undefined}
        onClick={() => next && setParams({ [previewParam]: String(next.id) }, { replace: true })}
      >
        {icon}
      </ActionIcon>
    );
  }

  return (
    <FormDrawer
      drawer={item ? drawer : { ...drawer, value: undefined }}
      title={t.preview}
      size="md"
      tools={
        item && (
          <Group gap={6} flex={1} mr="xs" wrap="nowrap" justify="flex-end">
            <Text role="status" size="xs" c="dimmed" mr={4}>
              {t.position(number(place + 1), number(items.length))}
            </Text>
            {stepTo(items[place + 1], t.nextRow, <IconChevronDown size={16} aria-hidden />)}
            {stepTo(items[place - 1], t.previousRow, <IconChevronUp size={16} aria-hidden />)}
          </Group>
        )
      }
    >
      {item && (
        <Stack pb="lg">
          {preview?.(item) ?? (
            <AllColumns item={item} columns={columns.filter((column) => column !== false)} />
          )}
          {rowLink && (
            <Button component={PathLink} to={rowLink(item)} variant="default">
              {t.open}
            </Button>
          )}
        </Stack>
      )}
    </FormDrawer>
  );
}
