import type { ReactElement } from 'react';
import type { ReservationStatus } from '../../../../shared/booking/reservations/states';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { reservationTexts } from './texts';

const TONES: Record<ReservationStatus, Tone> = {
  CREATED: 'info',
  PENDING_CONFIRMATION: 'waiting',
  CONFIRMED: 'good',
  REJECTED: 'bad',
  CANCELLED: 'neutral',
};

export function ReservationBadge({ status }: { status: ReservationStatus }): ReactElement {
  return (
    <StatusBadge tone={TONES[status]}>{useTexts(reservationTexts).statuses[status]}</StatusBadge>
  );
}
