import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Dialog } from '../../../kit/dialog';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useProduct } from '../../offer/products/queries';
import { CancelForm } from './cancel-form';
import { changeTexts } from './change-texts';
import { CodeForm } from './code-form';
import { DetailsForm } from './details-form';
import { GuestsForm } from './guests-form';
import { MoveForm } from './move-form';
import { OptionForm } from './option-form';
import { Decisions, VoucherButton } from './reservation-buttons';
import { reservationTexts } from './texts';

const FORMS = {
  move: MoveForm,
  guests: GuestsForm,
  details: DetailsForm,
  option: OptionForm,
  code: CodeForm,
};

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

/** A code is only for a guest's own purchase, and the platform's stays. */
export function CodeButton({ reservation }: { reservation: Schemas['Reservation'] }): ReactNode {
  const drawer = useDrawer('edit');
  const t = useTexts(changeTexts);
  const { agent, partner, promoCode } = reservation;
  const isOpen =
    isStanding(reservation) && !agent && !partner && promoCode?.fundedBy !== 'PLATFORM';
  return (
    useCan()('update', 'Reservation') &&
    isOpen && (
      <Button variant="default" size="xs" onClick={() => drawer.open('code')}>
        {t.promoCode}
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
  const { reference, status, actions } = reservation;
  const chosen =
    (['move', 'guests', 'option', 'code'] as const).find((each) => each === drawer.value) ??
    'details';
  const optionTitle = reservation.isOption ? t.option.extend : t.option.keep;
  const ChosenForm = FORMS[chosen];
  const product = useProduct(reservation.product.id);

  return (
    <>
      <VoucherButton reservation={reservation} />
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
      <Decisions reservation={reservation} />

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
              code: change.promoCode,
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
