import type { ReactElement } from 'react';
import { agentChangeFields } from '../../../../shared/channels/agent-portal/reservation-schemas';
import { localTime } from '../../../../shared/fields';
import { dateOfMinute } from '../../../../shared/offer/quota/rules';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { saleTexts } from '../../offer/availability/texts';
import { type AgentFormProps } from './change-forms';
import { Outcome, sendChange, useChangePreview } from './change-preview';
import { AgentDateInput, DepartureCards, keyOf } from './departure-inputs';
import { useProductDepartures } from './queries';
import { portalTexts } from './texts';

export function MoveForm({ reservation }: AgentFormProps): ReactElement {
  const t = useTexts(portalTexts);
  const sale = useTexts(saleTexts);
  const initialValues: { date: string | null; chosen: string; minute: string | null } = {
    date: reservation.date,
    chosen: keyOf(reservation),
    minute: reservation.time,
  };
  const form = useRecordForm({
    schema: agentChangeFields,
    version: reservation.version,
    initialValues,
    toInput: (): unknown => change,
    save: (input, { version }): Promise<unknown> =>
      sendChange(reservation, input, version, preview),
    onRefused: (): unknown => preview.refetch(),
    done: t.changed,
  });
  const { date, chosen, minute } = form.values;
  const query = useProductDepartures(reservation.product.id, date);
  const departures = query.data ?? [];
  const target =
    departures.find((each) => keyOf(each) === chosen) ??
    departures.find((each) => each.openingHours && each.package.id === reservation.package.id);
  const hours = target?.timeChoice && localTime.safeParse(minute).success && target.openingHours;
  const change = {
    departure: {
      packageId: target?.package.id,
      date: hours && date && minute ? dateOfMinute(date, hours, minute) : date,
      time: target?.timeChoice ? minute : target?.time,
    },
  };
  const preview = useChangePreview(reservation, change);

  return (
    <Form form={form} submitLabel={t.actions.move}>
      <AgentDateInput
        productId={reservation.product.id}
        description={t.movePrice}
        descriptionProps={undefined}
        {...form.getInputProps('date')}
        data-path="departure.date"
        error={form.errors['departure.date']}
      />
      <DepartureCards
        query={query}
        chosen={target}
        onChoose={(departure) => form.setFieldValue('chosen', keyOf(departure))}
        path="departure.packageId"
        error={form.errors['departure.packageId']}
      />
      {target?.timeChoice && (
        <TimeInput
          label={sale.minute}
          description={
            target.isPricedByTime ? sale.pricedMinuteHint : sale.minuteHints[target.timeChoice]
          }
          {...form.getInputProps('minute')}
          data-path="departure.time"
          error={form.errors['departure.time']}
        />
      )}
      <Outcome reservation={reservation} preview={preview} />
    </Form>
  );
}
