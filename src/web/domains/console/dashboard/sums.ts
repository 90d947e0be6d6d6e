import type { ListState } from '../../../kit/list/use-list';

/** What a list's reply says of all its matches. */
export function sumsOf<Reply extends { sums: unknown }>({
  query,
}: Pick<ListState, 'query'>): Reply['sums'] | undefined {
  return (query.data as { pages: Reply[] } | undefined)?.pages[0]?.sums;
}
