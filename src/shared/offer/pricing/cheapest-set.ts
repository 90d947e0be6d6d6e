interface Size {
  groupSize: number | null;
  amount: number;
}

interface Choice<Each> {
  cost: number;
  count: number;
  last?: Each;
  rest?: Choice<Each>;
}

/** The best choice that holds so many people: one unit, added to what `earlier` has for the rest. */
function bestFor<Each extends Size>(
  people: number,
  sizes: readonly Each[],
  earlier: readonly (Choice<Each> | undefined)[],
): Choice<Each> | undefined {
  let best: Choice<Each> | undefined;
  for (const last of sizes) {
    const rest = earlier[Math.max(0, people - (last.groupSize ?? 1))];
    if (!rest) continue;
    const cost = rest.cost + last.amount;
    const count = rest.count + 1;
    if (!best || (cost - best.cost || count - best.count) < 0) best = { cost, count, last, rest };
  }
  return best;
}

function cheapest<Each extends Size>(
  sizes: readonly Each[],
  people: number,
): Choice<Each> | undefined {
  const best: (Choice<Each> | undefined)[] = [{ cost: 0, count: 0 }];
  for (let held = 1; held <= people; held++) best.push(bestFor(held, sizes, best));
  return best[people];
}

/** Each round allows one more unit. The rounds go past `most` only until the party fits. */
function cheapestWithin<Each extends Size>(
  sizes: readonly Each[],
  people: number,
  most: number,
): Choice<Each> | undefined {
  const nobody = { cost: 0, count: 0 };
  let best: (Choice<Each> | undefined)[] = [nobody];
  for (let units = 1; units <= most || !best[people]; units++) {
    const earlier = best;
    best = Array.from({ length: people + 1 }, (_, held) =>
      held === 0 ? nobody : bestFor(held, sizes, earlier),
    );
  }
  return best[people];
}

/**
 * How many units of each size hold a party at the lowest price, with at most `most` units. Of two
 * sets with the same price, the one with fewer units wins. If `most` units cannot hold the party,
 * the answer is the cheapest of the smallest sets that can, which tells how many it needs.
 */
export function cheapestSet<Each extends Size>(
  sizes: readonly Each[],
  people: number,
  most = Infinity,
): Map<Each, number> {
  // The search within a limit is slower, and is needed only when few units are left.
  const unlimited = cheapest(sizes, people);
  const chosen =
    unlimited && unlimited.count > most ? cheapestWithin(sizes, people, most) : unlimited;

  const counts = new Map<Each, number>();
  for (let choice = chosen; choice?.last; choice = choice.rest)
    counts.set(choice.last, (counts.get(choice.last) ?? 0) + 1);
  return counts;
}
