import { defineMessage, type Message } from '../../../shared/message';
import { Refusal } from '../refusal';
import type { Party } from './party';

export const RETRY_SECONDS = 30;

const busy = defineMessage<{ seconds: number }>('too_busy', {
  en: ({ seconds }) =>
    `Kervan has too many files to work on just now. Please try again in ${seconds} seconds.`,
  tr: ({ seconds }) =>
    `Kervan’da şu anda işlenmeyi bekleyen çok fazla dosya var. Lütfen ${seconds} saniye sonra yeniden deneyin.`,
});

export function tooBusy(): Refusal {
  return new Refusal(429, busy({ seconds: RETRY_SECONDS }));
}

/**
 * A limited amount, such as memory, that parties reserve for a while. Each member and each group
 * has its own lower limit, so that none can take all of it.
 */
export class Capacity {
  private readonly held = new Set<Party & { amount: number }>();

  constructor(
    private readonly most: { member: number; group: number; all: number },
    private readonly memberIsFull: Message,
  ) {}

  /**
   * Reserves an amount and gives the function that frees it, or refuses if a limit would be passed.
   * `own` replaces the usual limit of a member.
   */
  take(
    party: Party,
    amount: number,
    own = { most: this.most.member, isFull: this.memberIsFull },
  ): () => void {
    const sums = { member: amount, group: amount, all: amount };
    for (const other of this.held) {
      sums.all += other.amount;
      if (other.group !== party.group) continue;
      sums.group += other.amount;
      if (other.member === party.member) sums.member += other.amount;
    }
    if (sums.member > own.most) throw new Refusal(429, own.isFull);
    if (sums.group > this.most.group || sums.all > this.most.all) throw tooBusy();

    const holding = { ...party, amount };
    this.held.add(holding);
    return () => void this.held.delete(holding);
  }
}
