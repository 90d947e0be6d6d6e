import { Alert } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { reservationTexts } from './texts';

/** A storefront's request whose guest has neither opened the mailed link nor paid. */
export function hasUncheckedAddress(reservation: Schemas['Reservation']): boolean {
  const { status, termsAccepted, linkOpenedAt, received } = reservation;
  return (
    status === 'PENDING_CONFIRMATION' && termsAccepted !== null && !linkOpenedAt && received === 0
  );
}

/** Says when a reservation lapses, or how it ended. */
export function Standing({ reservation }: { reservation: Schemas['Reservation'] }): ReactNode {
  const t = useTexts(reservationTexts);
  const format = useFormat();
  const { status, expiresAt, cancellation, statusReason } = reservation;

  if (expiresAt) {
    const { awaitsGuestLink } = reservation;
    const isUnchecked = hasUncheckedAddress(reservation);
    return (
      <Alert
        role="status"
        color="blue"
        icon={<IconClock aria-hidden />}
        title={awaitsGuestLink ? t.guestLink.awaited : isUnchecked && t.guestLink.unchecked}
      >
        {isUnchecked && t.guestLink.uncheckedHint} {t.lapses(format.instant(expiresAt))}
      </Alert>
    );
  }
  if (reservation.chooseBy)
    return (
      <Alert role="status" color="yellow" title={t.choosing.title}>
        {t.choosing.hint(format.instant(reservation.chooseBy))}
      </Alert>
    );
  if (status === 'CONFIRMED')
    return (
      reservation.unlicensed && (
        <Alert role="status" color="red" title={t.unlicensed}>
          {t.unlicensedHint}
        </Alert>
      )
    );
  const ending = cancellation ? t.cancellations[cancellation] : t.statuses[status];
  return (
    <Alert
      role="status"
      color="gray"
      title={reservation.isOption && cancellation === 'HOLD_LAPSED' ? t.option.lapsed : ending}
    >
      {statusReason && <WrittenText>{statusReason}</WrittenText>}
    </Alert>
  );
}
