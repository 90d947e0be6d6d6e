import type { QueryKey } from '@tanstack/react-query';
import { z } from 'zod';
import { storePreference, useStoredPreference } from '../preferences';
import { useMe } from '../session';

export const PAGE_SIZES = ['5', '10', '20', '25', '50', '100', 'all'] as const;
export type PageSize = (typeof PAGE_SIZES)[number];

export const DEFAULT_PAGE_SIZE = '10';

const storedLayout = z.object({
  pageSize: z.enum(PAGE_SIZES).catch(DEFAULT_PAGE_SIZE),
  // Titles differ by language, so columns are known by their place among `of` columns.
  switched: z.object({ places: z.array(z.int()), of: z.int() }).catch({ places: [], of: 0 }),
});
type Stored = z.output<typeof storedLayout>;

/** How one user likes one list. It holds nothing of any record or search. */
export interface Layout {
  pageSize: PageSize;
  setPageSize: (pageSize: string) => void;
  /** The places of the columns that the user has shown or hidden. A list that has gained or lost a column starts afresh. */
  switchedOf: (columnCount: number) => number[];
  setSwitched: (places: number[], columnCount: number) => void;
}

function read(text: string | null): Stored {
  try {
    return storedLayout.parse(JSON.parse(text ?? '{}'));
  } catch {
    return storedLayout.parse({});
  }
}

/** The words of its query key, without the ids and values that say whose rows it has. */
function nameOf(queryKey: QueryKey): string {
  return queryKey.filter((part) => typeof part === 'string' && /^[a-z-]+$/.test(part)).join('.');
}

export function useLayout(queryKey: QueryKey): Layout {
  const key = `list-${useMe().id}-${nameOf(queryKey)}`;
  const stored = read(useStoredPreference(key));
  const store = (changes: object): void =>
    storePreference(key, JSON.stringify({ ...stored, ...changes }));

  return {
    pageSize: stored.pageSize,
    setPageSize: (pageSize) => store({ pageSize }),
    switchedOf: (count) => (stored.switched.of === count ? stored.switched.places : []),
    setSwitched: (places, count) => store({ switched: { places, of: count } }),
  };
}
