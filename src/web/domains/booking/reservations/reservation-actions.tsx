import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Dialog } from '../../../kit/dialog';
import { DownloadButton } from '../../../kit/download-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { StatusActions } from '../../../kit/status-actions';
import { useProduct } from '../../offer/products/queries';
import { CancelForm } from './cancel-form';
import { changeTexts } from './change-texts';
import { DetailsForm } from './details-form';
import { GuestsForm } from './guests-form';
import { MoveForm } from './move-form';
import { OptionForm } from './option-form';
import { useReservationReading } from './reservation-reading';
import { reservationTexts } from './texts';

const FORMS = { move: MoveForm, guests: GuestsForm, details: DetailsForm, option: OptionForm };

/** Opens one of the drawers that `ReservationActions` holds. */
export function EditButton({
  form,
  label,
}: {
  form: keyof typeof FORMS;
  label: string;
}): ReactNode {
  const drawer = useDrawer('edit');
  const { edit } = useTexts(commonTexts);
  return (
    useCan()('update', 'Reservation') && (
      <Button variant="default" size="xs" aria-label={label} onClick={() => drawer.open(form)}>
        {edit}
      </Button>
    )
  );
}

export function ReservationActions({
  reservation,
}: {
  reservation: Schemas['Reservation'];
}): ReactElement {
  const t = useTexts(reservationTexts);
  const change = useTexts(changeTexts);
  const can = useCan();
  const mayEdit = can('update', 'Reservation');
  const drawer = useDrawer('edit');
  const [isCancelling, { open, close }] = useDisclosure();
  const { id, reference, status, actions, version } = reservation;
  const params = { path: { id } };
  const chosen =
    (['move', 'guests', 'option'] as const).find((each) => each === drawer.value) ?? 'details';
  const optionTitle = reservation.isOption ? t.option.extend : t.option.keep;
  const reading = useReservationReading(reservation);
  const ChosenForm = FORMS[chosen];
  const product = useProduct(reservation.product.id);

  return (
    <>
      {status === 'CONFIRMED' && !reservation.chooseBy && (
        <DownloadButton
          fileName={`${reference}.pdf`}
          load={() => api.GET('/api/v1/reservations/{id}/voucher', { params, parseAs: 'blob' })}
        >
          {t.voucher}
        </DownloadButton>
      )}
      {status === 'CREATED' && reservation.channel === 'DESK' && can('create', 'Option') && (
        <Button variant="default" onClick={() => drawer.open('option')}>
          {optionTitle}
        </Button>
      )}
      {mayEdit && isStanding(reservation) && (
        <Button variant="default" onClick={() => drawer.open('move')}>
          {change.move}
        </Button>
      )}
      {actions.some(({ name }) => name === 'cancel') && (
        <Button variant="default" c="var(--mantine-color-error)" onClick={open}>
          {change.cancel}
        </Button>
      )}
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

      <Dialog
        opened={isCancelling}
        onClose={close}
        title={`${change.cancel}: ${reference}`}
        size="lg"
        closesOnClickOutside={false}
      >
        {isCancelling && <CancelForm reservation={reservation} onClose={close} />}
      </Dialog>
      {mayEdit && (
        <FormDrawer
          drawer={drawer}
          title={
            {
              move: change.moveTitle,
              guests: change.guests,
              details: t.editDetails,
              option: optionTitle,
            }[chosen]
          }
        >
          <QueryResult query={product}>
            {(loaded) => <ChosenForm reservation={reservation} product={loaded} />}
          </QueryResult>
        </FormDrawer>
      )}
    </>
  );
}
