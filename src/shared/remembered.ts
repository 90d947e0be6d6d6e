const MOST_KEPT = 5000;

/** Caches the results of a slow pure function whose arguments are plain data. */
export function remembered<Args extends unknown[], Result extends object | number>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  const known = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (known.size >= MOST_KEPT) known.clear();
    const result = known.get(key) ?? compute(...args);
    known.set(key, result);
    return result;
  };
}
