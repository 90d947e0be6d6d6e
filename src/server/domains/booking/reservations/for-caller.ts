import type { Reservation } from '../../../../shared/booking/reservations/schemas';
import { isAgentsPerson } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { getReservation } from './queries';

/** An agent gets neither what staff wrote for each other, nor the names of the supplier's price contracts. */
export async function getForCaller(tx: Transaction, id: string): Promise<Reservation> {
  const reservation = await getReservation(tx, id);
  if (!isAgentsPerson(tx.actor)) return reservation;
  const { quote, adjustments } = reservation;
  return {
    ...reservation,
    note: null,
    overrideReason: null,
    adjustments: adjustments.map((each) => ({ ...each, reason: null })),
    quote: { ...quote, lines: quote.lines.map((line) => ({ ...line, contract: null })) },
  };
}
