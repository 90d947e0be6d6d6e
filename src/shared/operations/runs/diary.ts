import { overlaps, type Span } from '../../offer/resources/fleet';
import { type Day, type Party, resourceIdsOf, type Run } from './day';

interface Entry extends Span {
  runId?: string | null;
  /** The load of sold guests that holds the resource. */
  loadKey?: string;
}

/** When each resource is taken, while a proposal is being made. */
export class Diary {
  readonly #entries = new Map<string, Entry[]>();

  /** Of the day's stored runs, only those that are `kept` count. */
  constructor({ fleet, runs }: Day, kept: readonly Run[]) {
    const stored = new Set<string | null>(runs.map(({ id }) => id));
    for (const { resourceId, ...block } of fleet.blocks)
      if (!stored.has(block.runId)) this.#add(resourceId, block);
    for (const { held, start, end, key } of fleet.loads)
      for (const id of held) this.#add(id, { start, end, loadKey: key });
    for (const run of kept) this.enter(run);
  }

  #add(resourceId: string, entry: Entry): void {
    if (!this.#entries.get(resourceId)?.push(entry)) this.#entries.set(resourceId, [entry]);
  }

  /** A resource's entries, without those of the party's own sales and of the run itself. */
  #others(resourceId: string, { sales }: Party, runId?: string): Entry[] {
    return (this.#entries.get(resourceId) ?? []).filter(
      (entry) =>
        !(runId && entry.runId === runId) && !sales.some(({ key }) => key === entry.loadKey),
    );
  }

  enter(run: Run): void {
    for (const id of resourceIdsOf(run))
      this.#add(id, { start: run.startsAt, end: run.endsAt, runId: run.id });
  }

  isFree(resourceId: string, span: Span, party: Party, runId?: string): boolean {
    return !this.#others(resourceId, party, runId).some((entry) => overlaps(entry, span));
  }

  /** How early a run could set out, given that its resources are free at `moment`. */
  freeSince(run: Run, moment: number, party: Party): number {
    const ends = resourceIdsOf(run)
      .flatMap((id) => this.#others(id, party, run.id))
      .map(({ end }) => end);
    return Math.max(...ends.filter((end) => end <= moment));
  }
}
