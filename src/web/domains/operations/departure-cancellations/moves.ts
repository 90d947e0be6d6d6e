import type { When } from '../../../../shared/offer/quota/when';
import { sumOf } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';

type Preview = Schemas['CancellationPreview'];
export type Affected = Preview['reservations'][number];
type Option = Affected['options'][number];

/** By reservation, the `optionKey` of where it moves. One that is absent is cancelled, or with `ASK` left to its guest. */
export type Moves = Record<string, string | undefined>;

export const ASK = 'ask';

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

/**
 * Moves each party, whole, to that departure, or with `spillsOver` to the first with room from that one
 * on. Those who booked first go first. Choices already made stay.
 */
export function withAllThatFit(
  preview: Preview,
  moves: Moves,
  key: string,
  { spillsOver }: { spillsOver: boolean },
): Moves {
  const filled = { ...moves };
  const isWanted = (option: Option): boolean =>
    spillsOver ? optionKey(option) >= key : optionKey(option) === key;
  for (const each of preview.reservations) {
    if (chosenOption(each, filled) || isAsked(each, filled)) continue;
    const option = each.options.find(
      (candidate) =>
        isWanted(candidate) && candidate.seats <= roomLeft(preview, filled, candidate, each),
    );
    if (option) filled[each.id] = optionKey(option);
  }
  return filled;
}

export function isAsked({ id, mayChoose }: Affected, moves: Moves): boolean {
  return mayChoose && moves[id] === ASK;
}

/** Asks all who may choose. Moves already chosen stay. */
export function withAllAsked({ reservations }: Preview, moves: Moves): Moves {
  const asked = reservations.filter((each) => each.mayChoose && !chosenOption(each, moves));
  return { ...moves, ...Object.fromEntries(asked.map(({ id }) => [id, ASK])) };
}
