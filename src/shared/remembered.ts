const MOST_KEPT = 5000;

/** Caches the results of a slow pure function whose arguments are plain data. */
export function remembered<Args extends unknown[], Result extends object | number | string>(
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

/** `remembered` for one text or number, where even making a key would cost more than the function. */
export function rememberedByValue<
  Arg extends string | number,
  Result extends object | string | number,
>(compute: (arg: Arg) => Result): (arg: Arg) => Result {
  const known = new Map<Arg, Result>();
  return (arg) => {
    let result = known.get(arg);
    if (result === undefined) {
      if (known.size >= MOST_KEPT) known.clear();
      known.set(arg, (result = compute(arg)));
    }
    return result;
  };
}
