import type { ListState } from '../../../kit/list/use-list';

/** The sums that a list's reply gives over all its matching rows. */
export function sumsOf<Reply extends { sums: unknown }>({
  query,
}: Pick<ListState, 'query'>): Reply['sums'] | undefined {
  return (query.data as { pages: Reply[] } | undefined)?.pages[0]?.sums;
}
