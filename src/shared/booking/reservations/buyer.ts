import type { Buyer } from '../../buyers';

/** Otherwise the guest has paid the buyer, so is never told a price or asked for money. */
export function guestPays({ buyer }: { buyer: Buyer }): boolean {
  return buyer === 'GUEST';
}

/** An agent may have charged a price of its own, so its guest is told only what is left to pay. */
export function guestSeesPrice(row: { buyer: Buyer; agentId: string | null }): boolean {
  return guestPays(row) && row.agentId === null;
}
