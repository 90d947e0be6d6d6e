import { defineMessage } from '../../../shared/message';
import { Capacity, RETRY_SECONDS, tooBusy } from './capacity';
import type { Party } from './party';

const MOST_TASKS = { member: 50, group: 100, all: 300 };
const LONGEST_WAIT_MS = 120_000;

const tooManyWaiting = defineMessage<{ most: number; seconds: number }>('too_many_waiting', {
  en: ({ most }) =>
    `${most} of your files are waiting their turn, which is the limit. Try again when they are done.`,
  tr: ({ most }) =>
    `Sırada bekleyen ${most} dosyanız var ve sınır doldu. Bunlar bitince yeniden deneyin.`,
});

type Start = () => void;

/** A map keeps its keys in the order of insertion, which here is the order of turns. */
function moveToBack<Value>(turns: Map<string, Value>, key: string): void {
  const value = turns.get(key);
  if (value && turns.delete(key)) turns.set(key, value);
}

/**
 * Runs up to `slots` pieces of work at once, and never two of the same group. Groups take turns,
 * and so do the members within each.
 */
export class FairQueue {
  private readonly waiting = new Map<string, Map<string, Set<Start>>>();
  private readonly capacity = new Capacity(
    MOST_TASKS,
    tooManyWaiting({ most: MOST_TASKS.member, seconds: RETRY_SECONDS }),
  );
  private readonly runningGroups = new Set<string>();

  constructor(
    private readonly slots = 1,
    private readonly longestWaitMs = LONGEST_WAIT_MS,
  ) {}

  async run<Result>(party: Party, work: () => Promise<Result>): Promise<Result> {
    const free = this.capacity.take(party, 1);
    try {
      if (this.runningGroups.size === this.slots || this.runningGroups.has(party.group))
        await this.turnOf(party);
      else this.runningGroups.add(party.group);
      try {
        return await work();
      } finally {
        this.startNext(party);
      }
    } finally {
      free();
    }
  }

  private turnOf({ group, member }: Party): Promise<void> {
    const members = this.waiting.get(group) ?? new Map<string, Set<Start>>();
    const starts = members.get(member) ?? new Set<Start>();
    this.waiting.set(group, members.set(member, starts));

    return new Promise((resolve, reject) => {
      const leave = (): void => {
        clearTimeout(timer);
        starts.delete(start);
        if (starts.size === 0) members.delete(member);
        if (members.size === 0) this.waiting.delete(group);
      };
      const start = (): void => {
        leave();
        this.runningGroups.add(group);
        resolve();
      };
      const timer = setTimeout(() => {
        leave();
        reject(tooBusy());
      }, this.longestWaitMs);
      starts.add(start);
    });
  }

  private startNext(served: Party): void {
    this.runningGroups.delete(served.group);
    const fellows = this.waiting.get(served.group);
    if (fellows) moveToBack(fellows, served.member);
    moveToBack(this.waiting, served.group);

    const [, members] = [...this.waiting].find(([group]) => !this.runningGroups.has(group)) ?? [];
    const [starts] = members?.values() ?? [];
    const [start] = starts ?? [];
    start?.();
  }
}
