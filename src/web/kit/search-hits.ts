import type { Page } from '../../shared/api';
import type { SearchHit } from './feature';

const MOST_HITS = 5;

/** The palette's hits from a list's first rows. */
export async function searchHits<Item>(
  q: string,
  search: (query: { q: string; pageSize: number }) => Promise<Page<Item>>,
  hitOf: (item: Item) => SearchHit,
): Promise<SearchHit[]> {
  return (await search({ q, pageSize: MOST_HITS })).items.map(hitOf);
}
