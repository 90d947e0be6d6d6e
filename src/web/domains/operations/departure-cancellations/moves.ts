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

/** The seats left there once the other chosen moves are made. */
export function roomLeft(
  { reservations, room }: Preview,
  moves: Moves,
  { pool }: Option,
  apartFrom: Affected,
): number {
  const taken = reservations.map((each) => {
    const chosen = chosenOption(each, moves);
    return each !== apartFrom && chosen?.pool === pool ? chosen.seats : 0;
  });
  return (room[pool] ?? Infinity) - sumOf(taken);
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
