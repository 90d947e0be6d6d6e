import { type Allotted, unsold } from './allotments';
import type { PoolKey, PoolTerms } from './rules';

/** The seats of a pool that are taken, and those that are allotted to agents. */
export interface PoolUse {
  takenIn: (pool: PoolKey) => number;
  allottedIn: (pool: PoolKey) => Allotted[];
}

/** Free seats that only one agent can book. Whom they are kept for is for the supplier's staff alone. */
export type Kept = Omit<Allotted, 'sold'>;

interface Room {
  /** Null where there is no limit. */
  left: number | null;
  kept: Kept[];
}

/**
 * What is left of a pool for a buyer, who may be an agent. The database function
 * `seats_withheld` has the same rule.
 *
 * Where too few seats are free for every allotment, the oldest is served first.
 */
export function roomIn(use: PoolUse, pool: PoolTerms, agentId?: string | null): Room {
  if (pool.capacity === null) return { left: null, kept: [] };
  let open = Math.max(0, pool.capacity - use.takenIn(pool));
  let own = 0;
  const kept: Kept[] = [];
  for (const allotted of use.allottedIn(pool)) {
    const { agent, until } = allotted;
    const seats = Math.min(open, unsold(allotted));
    open -= seats;
    if (agent.id === agentId) own = seats;
    if (seats > 0) kept.push({ agent, seats, until });
  }
  return { left: open + own, kept };
}

/** Seats of a pool that a plan would sell: all of them, or with `agentId` that agent's. */
export type PlannedSeats = (pool: PoolKey, agentId?: string) => number;

/** As it would be once the planned seats were sold too. */
export function withPlanned<Use extends PoolUse>(use: Use, planned: PlannedSeats): Use {
  return {
    ...use,
    takenIn: (pool) => use.takenIn(pool) + planned(pool),
    allottedIn: (pool) =>
      use
        .allottedIn(pool)
        .map((each) => ({ ...each, sold: each.sold + planned(pool, each.agent.id) })),
  };
}
