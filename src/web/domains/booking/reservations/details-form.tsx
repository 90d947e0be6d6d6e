import { Checkbox } from '@mantine/core';
import type { ReactElement } from 'react';
import { detailsInput } from '../../../../shared/booking/reservations/schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { phoneValue } from '../../../kit/inputs/phone-value';
import { useTexts } from '../../../kit/language';
import type { ChangeFormProps } from './change-parts';
import { DetailInputs } from './detail-inputs';
import { ResellerToTell } from './resellers-to-tell';
import { reservationTexts } from './texts';

export function DetailsForm({ reservation, product }: ChangeFormProps): ReactElement {
  const t = useTexts(reservationTexts);
  const { id, contact, pickUp, locale } = reservation;
  const initialValues = {
    contact: { name: contact.name, email: contact.email ?? '', phone: phoneValue(contact.phone) },
    locale,
    pickUpPlaceId: pickUp?.place.id ?? null,
    hotel: reservation.hotel ?? '',
    room: reservation.room ?? '',
    flight: reservation.flight ?? '',
    note: reservation.note ?? '',
    notify: true,
  };
  const form = useRecordForm({
    schema: detailsInput.omit({ version: true }),
    initialValues,
    version: reservation.version,
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/reservations/{id}', {
          params: { path: { id } },
          body: { ...input, version },
        }),
      ),
  });
  const { pickUpPlaceId, hotel } = form.values;
  return (
    <Form form={form}>
      <DetailInputs form={form} product={product} place={pickUp?.place} />
      {(pickUpPlaceId !== initialValues.pickUpPlaceId ||
        (!pickUpPlaceId && hotel !== initialValues.hotel)) && (
        <>
          <ResellerToTell reservation={reservation} />
          <Checkbox label={t.notify} {...form.getInputProps('notify', { type: 'checkbox' })} />
        </>
      )}
    </Form>
  );
}
