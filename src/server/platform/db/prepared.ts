import type pg from 'pg';

const MOST_PREPARED = 300;
const MOST_COUNTED = 3000;
const LONGEST = 20_000;
const PREPARED_FROM_USE = 10;

/**
 * Prepares the statements that are used often, so that each connection parses them once and can
 * keep their plans. Otherwise planning takes longer than running. Their number is limited, because
 * the database server keeps each in memory.
 */
export function preparingOftenUsed(): (client: pg.PoolClient) => pg.PoolClient {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();

  function nameOf(text: string): string | undefined {
    if (names.has(text) || names.size === MOST_PREPARED || text.length > LONGEST)
      return names.get(text);
    if (uses.size === MOST_COUNTED) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count === PREPARED_FROM_USE) names.set(text, `kervan_${names.size}`);
    return names.get(text);
  }

  return (client) =>
    ({
      query: (config: pg.QueryConfig, values: unknown[]) =>
        client.query(values.length > 0 ? { ...config, name: nameOf(config.text) } : config, values),
    }) as pg.PoolClient;
}
