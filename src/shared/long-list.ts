import { z } from 'zod';

/** Hostile input can have tens of thousands of faults, and nobody reads that many. */
export const MOST_ISSUES = 2000;

const LongList = z.core.$constructor<z.ZodArray>('LongList', (list, def) => {
  z.ZodArray.init(list, def);
  const parseAll = list._zod.parse.bind(list._zod);
  const longest = Math.min(...z.core.util.sizeCaps(def.checks).map(([most]) => most));
  list._zod.parse = (payload, context) => {
    const items: unknown = payload.value;
    // Zod refuses these without reading an item.
    if (!Array.isArray(items) || items.length > longest) return parseAll(payload, context);
    const parsed: unknown[] = (payload.value = []);
    for (const value of items as unknown[]) {
      const item = def.element._zod.run({ value, issues: [] }, context);
      if (item instanceof Promise) throw new z.core.$ZodAsyncError();
      payload.issues.push(...z.core.util.prefixIssues(parsed.length, item.issues));
      parsed.push(item.value);
      if (payload.issues.length >= MOST_ISSUES) return { ...payload, aborted: true };
    }
    return payload;
  };
});

/**
 * A `z.array` that stops reading once it has as many faults as are ever reported. It is for input
 * that can hold thousands of values: a wrong one costs Zod several times as much as a right one.
 */
export function longList<Item extends z.ZodType>(element: Item): z.ZodArray<Item> {
  return new LongList({ type: 'array', element }) as z.ZodArray<Item>;
}
