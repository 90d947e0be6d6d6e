import { guestPays } from '../../../../shared/booking/reservations/buyer';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { billTexts } from './bill-texts';

type Billed = Pick<Schemas['Reservation'], 'paymentState' | 'buyer'>;

/** A reseller's guest has paid the reseller, and "Unpaid" would have staff ask them again. */
export function usePaymentState(): (reservation: Billed) => string {
  const t = useTexts(billTexts);
  return (reservation) =>
    reservation.paymentState === 'UNPAID' && !guestPays(reservation)
      ? t.owedByReseller
      : t.states[reservation.paymentState];
}
