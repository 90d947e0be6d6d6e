import { Alert, Button, Checkbox, Group } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { cancelInput, changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { distinctIds } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { saleTexts } from '../../offer/availability/texts';
import {
  Outcome,
  RefundChoiceInput,
  sendChange,
  shownAmounts,
  useChangePreview,
  USUAL_OUTCOME,
} from './change-parts';
import { changeTexts } from './change-texts';
import { guestValues } from './guests-form';
import { ResellerToTell } from './resellers-to-tell';
import { useReservationReading } from './reservation-reading';

const schema = cancelInput.extend({ guestIds: distinctIds(MAX_GUESTS).min(1) });

/** With every guest ticked it cancels the reservation, and with fewer it cancels those. */
export function CancelForm({
  reservation,
  onClose,
}: {
  reservation: Schemas['Reservation'];
  onClose: () => void;
}): ReactElement {
  const t = useTexts(changeTexts);
  const sale = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const { id, guests } = reservation;
  const path = { id };

  const form = useRecordForm({
    schema,
    version: reservation.version,
    initialValues: { guestIds: guests.map((guest) => guest.id), ...USUAL_OUTCOME },
    async save({ guestIds, ...input }, attempt): Promise<void> {
      await (isWhole
        ? api.POST('/api/v1/reservations/{id}/cancel', {
            params: { path },
            body: { ...input, version: attempt.version, ...shownAmounts(preview) },
          })
        : sendChange(id, changeInput.parse({ ...input, guests: staying }), attempt, preview));
      onClose();
    },
    onRefused: (): unknown => preview.refetch(),
    done: t.cancelled,
  });
  const { guestIds, refund, billRest } = form.values;
  const staying = guests.filter((guest) => !guestIds.includes(guest.id)).map(guestValues);
  const isWhole = staying.length === 0;
  const checkedIn = guests.filter(
    (guest) => guestIds.includes(guest.id) && guest.attendance === 'CHECKED_IN',
  ).length;

  const ofSome = useChangePreview(reservation, { guests: staying, refund, billRest });
  const ofAll = useQuery({
    queryKey: ['cancel-preview', id, reservation.version, refund, billRest],
    queryFn: () =>
      bodyOf(
        api.GET('/api/v1/reservations/{id}/cancel-preview', {
          params: { path, query: { refund, billRest: String(billRest) } },
        }),
      ),
    enabled: isWhole && isStanding(reservation),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  const preview = isWhole ? ofAll : ofSome;
  const reading = useReservationReading(reservation, form.submission.formId);

  return (
    <Form
      form={form}
      reading={reading}
      passing
      dangerous
      submitLabel={isWhole ? t.cancel : t.cancelSome(guestIds.length)}
      actions={
        <Button variant="default" onClick={onClose}>
          {t.back}
        </Button>
      }
    >
      {guests.length > 1 && (
        <Checkbox.Group label={t.who} {...form.getInputProps('guestIds')}>
          <Group gap="sm" mt={6}>
            {guests.map((guest, index) => (
              <Checkbox
                key={guest.id}
                value={guest.id}
                label={guest.name ?? sale.nthGuest(index + 1, types[guest.type])}
              />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      {checkedIn > 0 && (
        <Alert role="note" color="yellow">
          {t.checkedIn(checkedIn)}
        </Alert>
      )}
      <RefundChoiceInput form={form} reservation={reservation} />
      <ResellerToTell reservation={reservation} />
      <Outcome form={form} reservation={reservation} preview={preview} />
    </Form>
  );
}
