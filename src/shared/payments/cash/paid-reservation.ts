import type { z } from 'zod';
import { reservationInput } from '../../booking/reservations/schemas';
import { tendersInput } from './schemas';

export const paidReservationInput = reservationInput.safeExtend({
  payment: tendersInput.describe('Its `balance` is what the guest was shown as due at the desk'),
});
export type PaidReservationInput = z.output<typeof paidReservationInput>;
