import { defineMessage } from '../../../shared/message';
import { Refusal } from '../refusal';
import type { Party } from '../workers/party';

const MOST_OPEN = 10;
const RETRY_SECONDS = 10;

const tooManyExports = defineMessage<{ most: number; seconds: number }>('too_many_exports', {
  en: ({ most }) =>
    `${most} of your downloads are still under way. Please try again when one has ended.`,
  tr: ({ most }) => `${most} indirmeniz hâlâ sürüyor. Lütfen biri bitince yeniden deneyin.`,
});

/** Shares a few database connections among the parties that export. */
export class ExportTurns {
  /**
   * For each member, the number of its exports that are waiting, being read or being downloaded.
   */
  private readonly open = new Map<string, number>();
  private readonly lastInLine = new Map<string, Promise<unknown>>();
  private readonly waiting: (() => void)[] = [];

  constructor(private freeConnections: number) {}

  /** Counts an export as open, until the function that this returns is called. */
  admit({ member }: Party): () => void {
    const count = this.open.get(member) ?? 0;
    if (count === MOST_OPEN)
      throw new Refusal(429, tooManyExports({ most: MOST_OPEN, seconds: RETRY_SECONDS }));
    this.open.set(member, count + 1);
    return () => {
      const left = (this.open.get(member) ?? 1) - 1;
      if (left > 0) this.open.set(member, left);
      else this.open.delete(member);
    };
  }

  /**
   * An export waits in its member's line, then in its group's line, and then for a connection. Each
   * line lets one export through at a time, so members and groups take turns.
   */
  run<Result>({ group, member }: Party, read: () => Promise<Result>): Promise<Result> {
    return this.inLine(`member ${member}`, () =>
      this.inLine(`group ${group}`, () => this.withConnection(read)),
    );
  }

  private inLine<Result>(line: string, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.lastInLine.get(line) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = turn
      .catch(() => undefined)
      .then(() => this.lastInLine.get(line) === ended && this.lastInLine.delete(line));
    this.lastInLine.set(line, ended);
    return turn;
  }

  private async withConnection<Result>(read: () => Promise<Result>): Promise<Result> {
    if (this.freeConnections > 0) this.freeConnections--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await read();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.freeConnections++;
    }
  }
}
