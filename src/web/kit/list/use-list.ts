import {
  keepPreviousData,
  type QueryKey,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { z } from 'zod';
import { type Page, pageFields, searchField } from '../../../shared/api';
import { sourceOf } from '../../api/client';
import { useUrlParams } from '../use-url-params';
import { DEFAULT_PAGE_SIZE, type Layout, PAGE_SIZES, type PageSize, useLayout } from './use-layout';
import { type Selection, useSelection } from './use-selection';

/** "All" arrives in batches of this many rows, as the user scrolls. */
const BATCH_SIZE = 100;

/** What a filter accepts from the URL: one of some options, or whatever passes a schema. */
type FilterRule = readonly string[] | z.ZodType;
type FilterValues<Rules> = {
  [Name in keyof Rules]?: Rules[Name] extends readonly (infer Option)[]
    ? Option
    : z.output<Rules[Name]>;
};

type Sort<Key extends string> = Key | `-${Key}`;

interface ListOptions<Item, SortKey extends string, Rules> {
  queryKey: QueryKey;
  sorts: readonly SortKey[];
  defaultSort: NoInfer<Sort<SortKey>>;
  filters?: Rules;
  /** Goes before each of the list's parameters, where two lists share a page. */
  prefix?: string;
  load: (
    query: NoInfer<
      { q?: string; page: number; pageSize: number; sort: Sort<SortKey> } & FilterValues<Rules>
    >,
  ) => Promise<Page<Item>>;
}

export interface ListState<
  Item = unknown,
  SortKey extends string = string,
  FilterName extends string = string,
> {
  query: UseInfiniteQueryResult<unknown>;
  items: Item[];
  total: number;
  /** The address of the rows, with the search and filters in force. */
  source: string | undefined;
  /** Differs whenever the list's records, search or filters do. */
  filterKey: QueryKey;
  search: string;
  filters: Partial<Record<FilterName, string>>;
  isNarrowed: boolean;
  sort: Sort<SortKey>;
  page: number;
  pageCount: number;
  pageSize: PageSize;
  layout: Layout;
  selection: Selection<Item>;
  /** The URL parameter that names the row in the side preview. */
  previewParam: string;
  setSearch: (search: string) => void;
  setFilter(name: FilterName, value: string | null): void;
  clear: () => void;
  setSort: (sort: string) => void;
  setPage: (page: number) => void;
  setPageSize: (pageSize: string) => void;
}

function accepted(rule: FilterRule, text: string | undefined): unknown {
  if (!text) return undefined;
  return 'safeParse' in rule ? rule.safeParse(text).data : rule.find((option) => option === text);
}

function unless(fallback: string, value: string): string | undefined {
  return value === fallback ? undefined : value;
}

/** A list's rows, with its search, filters, sort and page kept in the URL. */
export function useList<
  Item extends { id: string | number },
  const SortKey extends string,
  const Rules extends Record<string, FilterRule> = Record<never, FilterRule>,
>(options: ListOptions<Item, SortKey, Rules>): ListState<Item, SortKey, keyof Rules & string> {
  const { queryKey, sorts, defaultSort, prefix = '', load } = options;
  const [params, setParams] = useUrlParams();
  const read = (name: string): string | undefined => params[prefix + name];

  const q = searchField.safeParse(read('q')).data || undefined;
  const layout = useLayout(queryKey);
  // An address that names a page means the same rows to everyone.
  const pageSize =
    PAGE_SIZES.find((size) => size === read('pageSize')) ??
    (read('page') ? DEFAULT_PAGE_SIZE : layout.pageSize);
  const showsAll = pageSize === 'all';
  const page = showsAll ? 1 : (pageFields.page.safeParse(read('page')).data ?? 1);
  const sort =
    sorts
      .flatMap((key): Sort<SortKey>[] => [key, `-${key}`])
      .find((each) => each === read('sort')) ?? defaultSort;
  const rules = Object.entries<FilterRule>(options.filters ?? {});
  const inForce = rules
    .map(([name, rule]) => [name, accepted(rule, read(name))] as const)
    .filter(([, value]) => value !== undefined);

  const rowsPerCall = showsAll ? BATCH_SIZE : Number(pageSize);
  const request = {
    ...(Object.fromEntries(inForce) as FilterValues<Rules>),
    q,
    sort,
    pageSize: rowsPerCall,
  };
  const query = useInfiniteQuery({
    queryKey: [...queryKey, 'list', request, showsAll ? 'all' : page],
    async queryFn({ pageParam }) {
      const loaded = await load({ ...request, page: pageParam });
      return { ...loaded, source: sourceOf(loaded) };
    },
    initialPageParam: page,
    getNextPageParam: (last, _pages, lastPage) =>
      showsAll && lastPage * rowsPerCall < last.total ? lastPage + 1 : undefined,
    placeholderData: keepPreviousData,
  });

  const batches = query.data?.pages ?? [];
  // If a row is added between two batches, another row appears in both, so repeats are dropped.
  const byId = new Map(batches.flatMap(({ items }) => items).map((item) => [item.id, item]));
  const total = batches.at(-1)?.total ?? 0;
  const pageCount = Math.max(1, Math.ceil(total / rowsPerCall));

  const items = [...byId.values()];
  const filterKey = [...queryKey, { q, ...Object.fromEntries(inForce) }];
  const selection = useSelection(
    query.isPlaceholderData ? [] : items,
    JSON.stringify([filterKey, page]),
  );

  const isPastTheEnd = query.isSuccess && !query.isFetching && page > pageCount;
  useEffect(() => {
    if (!isPastTheEnd) return;
    setParams({ [`${prefix}page`]: unless('1', String(pageCount)) }, { replace: true });
  }, [isPastTheEnd, pageCount, prefix, setParams]);

  /** Any change but that of the page itself returns to the first page. */
  function change(changes: Record<string, string | undefined>, replace = false): void {
    const entries = Object.entries({ page: undefined, preview: undefined, ...changes });
    setParams(Object.fromEntries(entries.map(([name, value]) => [prefix + name, value])), {
      replace,
    });
  }

  return {
    query,
    items,
    total,
    source: query.isPlaceholderData ? undefined : batches[0]?.source,
    filterKey,
    search: q ?? '',
    filters: Object.fromEntries(inForce.map(([name]) => [name, read(name)])) as Partial<
      Record<keyof Rules, string>
    >,
    isNarrowed: q !== undefined || inForce.length > 0,
    sort,
    page,
    pageCount,
    pageSize,
    layout,
    selection,
    previewParam: `${prefix}preview`,
    setSearch: (search) => change({ q: search || undefined }, true),
    setFilter: (name, value) => change({ [name]: value ?? undefined }),
    clear: () =>
      change({ q: undefined, ...Object.fromEntries(rules.map(([name]) => [name, undefined])) }),
    setSort: (next) => change({ sort: unless(defaultSort, next) }),
    setPage: (next) =>
      change({
        page: unless('1', String(next)),
        pageSize: pageSize === layout.pageSize ? unless(DEFAULT_PAGE_SIZE, pageSize) : pageSize,
      }),
    setPageSize(next) {
      layout.setPageSize(next);
      change({ pageSize: unless(DEFAULT_PAGE_SIZE, next) });
    },
  };
}
