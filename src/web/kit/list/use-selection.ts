import { useState } from 'react';

export interface Selection<Item> {
  /** The selected rows, as the list shows them now. */
  rows: Item[];
  has(item: Item): boolean;
  /** The row as it was when the user selected it, with the version that they saw. */
  asSeen(item: Item): Item;
  set(items: readonly Item[], isSelected: boolean): void;
  clear: () => void;
}

/** Only rows on screen can be selected. A row that leaves is dropped, and all are when `view` changes. */
export function useSelection<Item extends { id: string | number }>(
  shown: readonly Item[],
  view: string,
): Selection<Item> {
  const [state, setState] = useState({ view, seen: new Map<Item['id'], Item>() });
  const rows = state.view === view ? shown.filter(({ id }) => state.seen.has(id)) : [];
  const seen = new Map(rows.map((row) => [row.id, state.seen.get(row.id) ?? row]));
  if (state.view !== view || seen.size < state.seen.size) setState({ view, seen });

  return {
    rows,
    has: ({ id }) => seen.has(id),
    asSeen: (item) => seen.get(item.id) ?? item,
    set(items, isSelected) {
      const next = new Map(seen);
      for (const item of items) {
        if (!isSelected) next.delete(item.id);
        else if (!next.has(item.id)) next.set(item.id, item);
      }
      setState({ view, seen: next });
    },
    clear: () => setState({ view, seen: new Map() }),
  };
}
