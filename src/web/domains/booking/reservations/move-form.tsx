import { Radio, Select, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { addDays } from '../../../../shared/dates';
import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useToday } from '../../../kit/use-today';
import { usePackages } from '../../offer/products/queries';
import { DepartureChoice, useDepartures } from '../../offer/availability/departure-choice';
import { saleTexts } from '../../offer/availability/texts';
import { TravelDateInput } from '../../offer/availability/travel-date-input';
import { chosenTime } from '../../offer/availability/use-trip';
import {
  Outcome,
  sendChange,
  useChangePreview,
  USUAL_OUTCOME,
  type ChangeFormProps,
} from './change-parts';
import { changeTexts } from './change-texts';
import { reservationTexts } from './texts';
import { ResellerToTell } from './resellers-to-tell';
import { useReservationReading } from './reservation-reading';

export function MoveForm({ reservation, product }: ChangeFormProps): ReactElement {
  const t = useTexts(changeTexts);
  const sale = useTexts(saleTexts);
  const { price } = useTexts(reservationTexts);
  const today = useToday(product.timeZone);
  const packages =
    usePackages(product.id).data?.items.filter(
      ({ type, status }) => type === 'PRIMARY' && status === 'PUBLISHED',
    ) ?? [];

  const form = useRecordForm({
    schema: changeInput,
    version: reservation.version,
    initialValues: {
      packageId: reservation.package.id,
      date: addDays([reservation.date, today].sort()[1] ?? today, 1),
      time: reservation.time,
      pricing: 'KEEP',
      ...USUAL_OUTCOME,
    },
    toInput: ({ reason, notify: tells }): unknown => ({ ...change, reason, notify: tells }),
    save: (input, attempt): Promise<unknown> => sendChange(reservation.id, input, attempt, preview),
    onRefused: (): unknown => preview.refetch(),
    done: t.moved,
  });
  const { packageId, date, pricing } = form.values;
  const departures = useDepartures(packageId, date, 'DESK', { agentId: reservation.agent?.id });
  const mayHaveNoMinute = reservation.time === null;
  const time = chosenTime(departures.data, form.values, { mayHaveNoMinute });
  const change = { departure: { packageId, date, time: time === undefined ? '' : time }, pricing };
  const preview = useChangePreview(reservation, change);
  const reading = useReservationReading(reservation, form.submission.formId);

  return (
    <Form form={form} reading={reading} submitLabel={t.move}>
      <FieldRow>
        <Select
          label={sale.package}
          allowDeselect={false}
          data={packages.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.getInputProps('packageId')}
          onChange={(chosen: string | null) => {
            if (chosen)
              form.setValues({
                packageId: chosen,
                pricing: chosen === reservation.package.id ? 'KEEP' : 'REPRICE',
              });
          }}
        />
        <TravelDateInput
          packageId={packageId}
          way={{ channel: 'DESK', agentId: reservation.agent?.id }}
          timeZone={product.timeZone}
          label={sale.date}
          required
          {...form.getInputProps('date')}
          data-path="departure.date"
          error={form.errors['departure.date']}
        />
      </FieldRow>
      {departures.isEnabled && (
        <div data-path="departure.time">
          <QueryResult query={departures}>
            {(found) => (
              <DepartureChoice
                departures={found}
                date={date}
                time={time}
                mayHaveNoMinute={mayHaveNoMinute}
                timeZone={product.timeZone}
                error={form.errors['departure.time']}
                onTime={(chosen) => form.setFieldValue('time', chosen)}
                onDate={(chosen) => form.setFieldValue('date', chosen)}
              />
            )}
          </QueryResult>
        </div>
      )}
      <Radio.Group label={price} {...form.getInputProps('pricing')}>
        <Stack gap="xs" mt={6}>
          {optionsFrom(t.pricings).map((option) => (
            <Radio key={option.value} {...option} />
          ))}
        </Stack>
      </Radio.Group>
      <ResellerToTell reservation={reservation} />
      <Outcome form={form} reservation={reservation} preview={preview} />
    </Form>
  );
}
