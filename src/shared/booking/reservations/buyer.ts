import type { Buyer } from '../../buyers';
import { balanceOf } from './balance';

/**
 * Whether the guest owes the supplier. If not, the guest has paid the buyer, and is never told a
 * price or asked for money.
 */
export function guestPays({ buyer }: { buyer: Buyer }): boolean {
  return buyer === 'GUEST';
}

/** An agent may have charged a price of its own, so its guest is told only what is left to pay. */
export function guestSeesPrice(row: { buyer: Buyer; agentId: string | null }): boolean {
  return guestPays(row) && row.agentId === null;
}

/** What the crew is to collect. A partner has collected from its guest, and owes the supplier itself. */
export function dueOnTheDay(row: { buyer: Buyer } & Parameters<typeof balanceOf>[0]): number {
  return guestPays(row) ? balanceOf(row) : 0;
}
