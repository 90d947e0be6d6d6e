import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { optionInput } from '../../../../shared/booking/reservations/schemas';
import { localDateAt, localTimeAt } from '../../../../shared/dates';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { END_OF_A_WORKING_DAY, type OptionEnd, OptionEndInputs, optionUntil } from './option-end';
import { reservationTexts } from './texts';

function endOf({ isOption, expiresAt }: Schemas['Reservation']): OptionEnd {
  if (!isOption || !expiresAt) return END_OF_A_WORKING_DAY;
  const end = new Date(expiresAt);
  return { date: localDateAt(end, runtime.timeZone), time: localTimeAt(end, runtime.timeZone) };
}

export function OptionForm({ reservation }: { reservation: Schemas['Reservation'] }): ReactElement {
  const t = useTexts(reservationTexts).option;
  const form = useRecordForm({
    schema: optionInput,
    initialValues: { end: endOf(reservation) },
    version: reservation.version,
    toInput: ({ end }): unknown => ({ optionUntil: optionUntil(end) }),
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/reservations/{id}/option', {
          params: { path: { id: reservation.id } },
          body: { ...input, version },
        }),
      ),
  });
  return (
    <Form form={form}>
      <Text c="dimmed">{t.hint}</Text>
      <OptionEndInputs
        value={form.values.end}
        error={form.errors.optionUntil}
        onChange={(end) => {
          form.setFieldValue('end', end);
          form.clearFieldError('optionUntil');
        }}
      />
    </Form>
  );
}
