import { fixedMessage } from '../../../shared/message';
import { Refusal } from '../refusal';

const MOST_OPEN = 10;

const tooManyExports = fixedMessage('too_many_exports', {
  en: `${MOST_OPEN} of your downloads are still under way. Please try again when one has ended.`,
  tr: `${MOST_OPEN} indirmeniz hâlâ sürüyor. Lütfen biri bitince yeniden deneyin.`,
});

interface Owner {
  /** Exports that are waiting, being read or being downloaded. */
  open: number;
  lastTurn: Promise<unknown>;
}

/** Shares a few database connections among the owners of exports. */
export class ExportTurns {
  private readonly owners = new Map<string, Owner>();
  private readonly waiting: (() => void)[] = [];

  constructor(private freeConnections: number) {}

  /** Counts an export as open until `close` is called. `inTurn` runs its reading. */
  admit(ownerId: string): {
    inTurn: <Result>(read: () => Promise<Result>) => Promise<Result>;
    close: () => void;
  } {
    const owner = this.owners.get(ownerId) ?? { open: 0, lastTurn: Promise.resolve() };
    if (owner.open === MOST_OPEN)
      throw new Refusal(429, { ...tooManyExports, params: { seconds: 10 } });
    owner.open++;
    this.owners.set(ownerId, owner);
    return {
      // An owner's next export joins the queue only when its last has been read, so owners alternate.
      inTurn: (read) => {
        const turn = owner.lastTurn.then(() => this.withConnection(read));
        owner.lastTurn = turn.catch(() => undefined);
        return turn;
      },
      close: () => {
        if (--owner.open === 0) this.owners.delete(ownerId);
      },
    };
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
