import type { Active, Over } from '@dnd-kit/core';
import { createContext, use } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { sumOf } from '../../../../shared/money';
import type { RunKind } from '../../../../shared/run-kinds';
import type { Schemas } from '../../../api/client';
import { useFormat } from '../../../kit/use-format';

export type Board = Schemas['Board'];
/** With a `partySize`, it has only those of a split party who are on one run, or on none. */
export type Party = Schemas['BoardParty'] & { partySize?: number };
export type Run = Schemas['BoardRun'];

/** The parties that are moved together: one, or all those at a stop. */
export interface Moving {
  name: string;
  parties: Party[];
  from: Run | null;
  stopKey?: string;
}

/** Where parties can be dropped. The unassigned have no run. */
interface Target {
  run: Run | null;
  stopKey?: string;
}

export function movingOf(active: Active | null): Moving | undefined {
  const data = active?.data.current as Partial<Moving> | undefined;
  // The data is empty once a refresh has taken the dragged party off the board.
  return data?.parties && (data as Moving);
}

export function targetOf(over: Pick<Over, 'data'> | null): Target | undefined {
  return over?.data.current as Target | undefined;
}

/** A stop or a party whose time is being typed. */
export interface Timed {
  runId: string;
  stopKey?: string;
  partyId?: string;
}

export interface BoardView {
  board: Board;
  kind: RunKind;
  /** The runs on the screen, in order. */
  runs: Run[];
  parties: ReadonlyMap<string, Party>;
  resources: ReadonlyMap<string | null, Schemas['BoardResource']>;
  /** The parties whose time on the board is not the published one. */
  untold: ReadonlySet<string | null>;
  /** Set while a proposal is shown. */
  proposedRunIds?: string[];
  /** Left out where the board can only be read. */
  edits?: {
    move: (moving: Moving, to: Run | null) => void;
    addRun: (boarding: Party[]) => void;
    askSplit: (moving: Moving) => void;
    editRun: (run: Run) => void;
    placeStop: (run: Run, key: string, index: number) => void;
    askTime: (timed: Timed) => void;
    clearOwnTime: (run: Run, party: Party) => void;
  };
}

export const BoardContext = createContext<BoardView | undefined>(undefined);

export function useBoard(): BoardView {
  const view = use(BoardContext);
  if (!view) throw new Error('This is drawn only inside the board');
  return view;
}

/** Those of a party who are on a run, or with null on none. */
export function partOn(party: Party, kind: RunKind, runId: string | null): Party | undefined {
  const on = party.runs[kind];
  if (on.parts.length === 0) return on.runId === runId ? party : undefined;
  const part = on.parts.find((each) => each.runId === runId);
  if (!part) return undefined;
  const { guestIds, places, ...figures } = part;
  return {
    ...party,
    ...figures,
    guests: party.guests.filter(({ id }) => guestIds.includes(id)),
    partySize: party.guests.length,
    runs: { ...party.runs, [kind]: { ...on, places, runId } },
  };
}

/** Names these parties to the API. */
export function idsOf(parties: readonly Party[]): { reservationIds: string[]; guestIds: string[] } {
  return {
    reservationIds: parties.map(({ id }) => id),
    guestIds: parties.flatMap(({ guests, partySize }) =>
      partySize ? guests.map(({ id }) => id) : [],
    ),
  };
}

export function guestsIn(parties: readonly Party[]): number {
  return sumOf(parties.map(({ guests }) => guests.length));
}

/** Null where its vehicle has no limit, or is not chosen yet. */
export function freePlacesOn({ resources }: BoardView, run: Run): number | null {
  const capacity = resources.get(run.carrierId)?.capacity;
  return capacity ? capacity - run.places : null;
}

export function hasRoom(view: BoardView, run: Run, { parties, from }: Moving): boolean {
  const wanted = sumOf(parties.map((party) => party.runs[run.kind].places));
  return run.id === from?.id || wanted <= (freePlacesOn(view, run) ?? wanted);
}

export function clockTime(moment: string, timeZone: string): string {
  return localTimeAt(new Date(moment), timeZone);
}

/** Writes a moment as the time of day, on the clock that the user prefers. */
export function useClock(): (moment: string, timeZone: string) => string {
  const format = useFormat();
  return (moment, timeZone) => format.time(clockTime(moment, timeZone));
}

/** One party for each of the day's start times. */
export function departuresOf({ parties }: Board): Party[] {
  return [...new Map(parties.map((party) => [party.startsAt, party])).values()];
}
