import type { When } from '../../../../shared/offer/quota/when';
import { sumOf } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';

type Preview = Schemas['CancellationPreview'];
export type Affected = Preview['reservations'][number];
type Option = Affected['options'][number];

/** By reservation, the `optionKey` of where it moves. One that is absent is cancelled. */
export type Moves = Record<string, string | undefined>;

export function optionKey({ date, time }: When): string {
  return `${date} ${time}`;
}

export function chosenOption({ id, options }: Affected, moves: Moves): Option | undefined {
  return options.find((option) => optionKey(option) === moves[id]);
}

/** The seats left there once the other chosen moves are made. An agent's guests use its allotment first. */
export function roomLeft(
  { reservations, room }: Preview,
  moves: Moves,
  { pool, kept }: Option,
  apartFrom: Affected,
): number {
  const unused = new Map([[apartFrom.agentId, kept]]);
  for (const each of reservations) {
    const chosen = chosenOption(each, moves);
    if (each !== apartFrom && chosen?.pool === pool)
      unused.set(each.agentId, (unused.get(each.agentId) ?? chosen.kept) - chosen.seats);
  }
  const effects = [...unused].map(([agentId, seats]) =>
    agentId === apartFrom.agentId ? seats : Math.min(0, seats),
  );
  return (room[pool] ?? Infinity) + sumOf(effects);
}

/** Those who booked first go first. Choices already made stay. */
export function withAllThatFit(preview: Preview, moves: Moves, key: string): Moves {
  const filled = { ...moves };
  for (const each of preview.reservations) {
    const option = each.options.find((candidate) => optionKey(candidate) === key);
    if (
      option &&
      !chosenOption(each, filled) &&
      option.seats <= roomLeft(preview, filled, option, each)
    )
      filled[each.id] = key;
  }
  return filled;
}
