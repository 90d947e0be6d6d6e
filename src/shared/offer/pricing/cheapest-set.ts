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

/**
 * How many units of each size hold a party at the lowest price. Of two sets with the same price,
 * the one with fewer units wins.
 */
export function cheapestSet<Each extends Size>(
  sizes: readonly Each[],
  people: number,
): Map<Each, number> {
  const nobody: Choice<Each> = { cost: 0, count: 0 };
  const best = [nobody];
  for (let held = 1; held <= people; held++) {
    const choices = sizes.map((last) => {
      const rest = best[held - (last.groupSize ?? 1)] ?? nobody;
      return { cost: rest.cost + last.amount, count: rest.count + 1, last, rest };
    });
    best.push(choices.sort((a, b) => a.cost - b.cost || a.count - b.count)[0] ?? nobody);
  }

  const counts = new Map<Each, number>();
  for (let choice = best[people]; choice?.last; choice = choice.rest)
    counts.set(choice.last, (counts.get(choice.last) ?? 0) + 1);
  return counts;
}
