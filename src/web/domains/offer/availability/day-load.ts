import { groupedBy } from '../../../../shared/grouped-by';
import { type Currency, sumOf } from '../../../../shared/money';
import type { Departure } from '../../../../shared/offer/availability/schemas';

type Counted = Pick<
  Departure,
  'time' | 'sharedQuota' | 'sold' | 'left' | 'price' | 'onSale' | 'closed' | 'isPast'
> & { package: { id: string }; kept: { seats: number }[] };

export type DatedCount = Counted & Pick<Departure, 'date'>;

/** One product's departures of one day, added up. */
export interface DayLoad {
  state: 'open' | 'full' | 'closed' | 'off' | 'past';
  sold: number;
  /** What is sold, and what could still be. Null where there is no limit. */
  room: number | null;
  /** On the departures that are on sale. Null where there is no limit. */
  left: number | null;
  /** The lowest on sale, or else the lowest of the day. */
  price: { amount: number; currency: Currency } | null;
}

/** Packages that share a quota have one pool, whose seats count once. */
function seatsIn(departures: Counted[], seatsOf: (departure: Counted) => number): number | null {
  if (departures.some(({ left }) => left === null)) return null;
  const pools = groupedBy(
    departures,
    (each) => `${each.time} ${each.sharedQuota || each.package.id}`,
  );
  return sumOf([...pools.values()].map((pool) => Math.max(...pool.map(seatsOf))));
}

function stateOf(departures: Counted[]): DayLoad['state'] {
  const coming = departures.filter(({ isPast }) => !isPast);
  const running = coming.filter(({ closed }) => !closed);
  if (coming.some(({ onSale }) => onSale)) return 'open';
  if (coming.length === 0) return 'past';
  if (running.length === 0) return 'closed';
  return running.every(({ left }) => left === 0) ? 'full' : 'off';
}

export function loadOf(departures: Counted[]): DayLoad {
  const onSale = departures.filter((each) => each.onSale);
  const sold = sumOf(departures.map((each) => each.sold));
  const unsold = seatsIn(
    departures.filter(({ closed }) => !closed),
    ({ left, kept }) => (left ?? 0) + sumOf(kept.map(({ seats }) => seats)),
  );
  const prices = (onSale.length > 0 ? onSale : departures).flatMap(({ price }) => price ?? []);
  // Amounts in different currencies cannot be compared, so the first departure's currency decides.
  const [price = null] = prices
    .filter(({ currency }) => currency === prices[0]?.currency)
    .sort((a, b) => a.amount - b.amount);
  return {
    state: stateOf(departures),
    sold,
    room: unsold === null ? null : sold + unsold,
    left: seatsIn(onSale, ({ left }) => left ?? 0),
    price,
  };
}
