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

export function ReservationBadge({
  status,
  isOption,
  chooseBy,
}: {
  status: ReservationStatus;
  isOption: boolean;
  chooseBy?: string | null;
}): ReactElement {
  const t = useTexts(reservationTexts);
  if (chooseBy) return <StatusBadge tone="waiting">{t.choosing.name}</StatusBadge>;
  return (
    <StatusBadge tone={TONES[status]}>
      {status === 'CREATED' && isOption ? t.option.name : t.statuses[status]}
    </StatusBadge>
  );
}
