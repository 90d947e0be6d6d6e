import { Group, NativeSelect, Pagination, Text } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { useEffect, useId, type ReactElement } from 'react';
import { BusyButton } from '../busy-button';
import { LoadFailure } from '../empty-state';
import { useTexts } from '../language';
import { useFormat } from '../use-format';
import { listTexts } from './list-texts';
import classes from './list.module.css';
import { PAGE_SIZES } from './use-layout';
import type { ListState } from './use-list';

/** Loads the next batch as it nears the screen, or when pressed. */
function MoreRows({ query }: Pick<ListState, 'query'>): ReactElement {
  const t = useTexts(listTexts);
  const { ref, entry } = useIntersection({ rootMargin: '400px' });
  const { fetchNextPage, isFetching, isError, error } = query;

  useEffect(() => {
    if (entry?.isIntersecting) void fetchNextPage({ cancelRefetch: false });
  }, [entry, fetchNextPage]);

  return (
    <div ref={ref} className={classes.more}>
      {isError ? (
        <LoadFailure query={{ error, isFetching, refetch: fetchNextPage }} />
      ) : (
        <BusyButton variant="subtle" loading={isFetching} onClick={() => void fetchNextPage()}>
          {t.loadMore}
        </BusyButton>
      )}
    </div>
  );
}

type Paging = Pick<
  ListState,
  'items' | 'total' | 'page' | 'pageCount' | 'pageSize' | 'setPage' | 'setPageSize'
>;

export function Pager({ list }: { list: Paging }): ReactElement {
  const t = useTexts(listTexts);
  const { number } = useFormat();
  const sizeId = useId();

  const showsAll = list.pageSize === 'all';
  const skipped = showsAll ? 0 : (list.page - 1) * Number(list.pageSize);
  const last = Math.min(skipped + list.items.length, list.total);

  return (
    <div className={classes.footer}>
      <Text role="status" c="dimmed" mr="auto">
        {t.range(number(skipped + 1), number(last), number(list.total))}
      </Text>
      <Group gap="xs">
        <Text component="label" htmlFor={sizeId} c="dimmed">
          {t.pageSize}
        </Text>
        <NativeSelect
          id={sizeId}
          size="xs"
          data={PAGE_SIZES.map((value) => ({ value, label: value === 'all' ? t.all : value }))}
          value={list.pageSize}
          onChange={({ currentTarget }) => list.setPageSize(currentTarget.value)}
        />
      </Group>
      {!showsAll && list.pageCount > 1 && (
        <Pagination
          role="group"
          aria-label={t.pages}
          vars={() => ({ root: { '--pagination-control-size': '1.875rem' } })}
          gap={4}
          total={list.pageCount}
          value={list.page}
          onChange={list.setPage}
          getItemProps={(page) => ({ 'aria-label': t.page(page) })}
          getControlProps={(control) => ({
            'aria-label': control === 'next' ? t.next : t.previous,
          })}
        />
      )}
    </div>
  );
}

export function ListFooter({ list }: { list: ListState }): ReactElement {
  return (
    <>
      {list.query.hasNextPage && <MoreRows query={list.query} />}
      <Pager list={list} />
    </>
  );
}
