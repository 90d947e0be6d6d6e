import type { ReactElement, ReactNode } from 'react';
import { api, type Schemas } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { useTexts } from '../../../kit/language';
import { StatusActions } from '../../../kit/status-actions';
import { useReservationReading } from './reservation-reading';
import { reservationTexts } from './texts';

interface Shown {
  reservation: Schemas['Reservation'];
}

export function VoucherButton({
  reservation: { id, reference, status, chooseBy },
}: Shown): ReactNode {
  const t = useTexts(reservationTexts);
  const params = { path: { id } };
  return (
    status === 'CONFIRMED' &&
    !chooseBy && (
      <DownloadButton
        fileName={`${reference}.pdf`}
        load={() => api.GET('/api/v1/reservations/{id}/voucher', { params, parseAs: 'blob' })}
      >
        {t.voucher}
      </DownloadButton>
    )
  );
}

/** Confirms, asks for confirmation, or rejects. */
export function Decisions({ reservation }: Shown): ReactElement {
  const t = useTexts(reservationTexts);
  const reading = useReservationReading(reservation);
  const { id, reference, actions, version } = reservation;
  const params = { path: { id } };
  return (
    <StatusActions
      name={reference}
      actions={actions}
      wording={t.actions}
      reading={reading}
      primary={['confirm']}
      dangerous={['reject']}
      run={(action, reason) =>
        api.POST(`/api/v1/reservations/{id}/${action}`, { params, body: { reason, version } })
      }
    />
  );
}
