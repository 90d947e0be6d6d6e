import type { Buyer } from '../../buyers';

/** Otherwise the guest has paid the buyer, so is never told a price or asked for money. */
export function guestPays({ buyer }: { buyer: Buyer }): boolean {
  return buyer === 'GUEST';
}
