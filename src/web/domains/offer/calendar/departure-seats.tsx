import { Button, Checkbox, Divider, Stack } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import { sumOf } from '../../../../shared/money';
import { departureChangeInput, type DepartureChange } from '../../../../shared/offer/quota/schemas';
import type { Schemas } from '../../../api/client';
import { Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { hoursText } from '../quota/hours-text';
import { saleTexts } from '../availability/texts';
import { useSendChange } from './send-change';
import { calendarTexts } from './texts';

type Departure = Schemas['Departure'];

interface SeatsProps {
  departure: Departure;
  /** All of the product's departures of that day that have yet to leave. */
  coming: Departure[];
}

function Changes({ departure, coming }: SeatsProps): ReactElement {
  const t = useTexts(calendarTexts);
  const queryClient = useQueryClient();
  const send = useSendChange();
  const { product, date, time, closed, capacity, hasOwnCapacity } = departure;
  const asked = useRef<DepartureChange['change']>('SET_CAPACITY');
  const form = useRecordForm({
    schema: departureChangeInput,
    initialValues: { capacity, isForDay: false },
    toInput({ isForDay, ...values }) {
      const changed = isForDay ? coming : [departure];
      const setsCapacity = asked.current.endsWith('_CAPACITY');
      return {
        from: date,
        to: date,
        packageIds: [...new Set(changed.map((each) => each.package.id))],
        times: isForDay ? undefined : [time],
        change: asked.current,
        ...(setsCapacity && {
          expectedCapacities: [...new Set(changed.map((each) => each.capacity))],
        }),
        ...(asked.current === 'SET_CAPACITY' && values),
      };
    },
    save: (body) => send(product.id, body),
    done: null,
    onRefused: () => queryClient.invalidateQueries({ queryKey: ['calendar'] }),
  });

  // The input follows the stored capacity, while a refusal that the new capacity explains stays on screen.
  const [seen, setSeen] = useState(capacity);
  if (seen !== capacity) {
    setSeen(capacity);
    form.setFieldValue('capacity', capacity);
  }

  function press(change: DepartureChange['change']): void {
    asked.current = change;
    void form.submission.submit();
    asked.current = 'SET_CAPACITY';
  }

  const other = (change: DepartureChange['change']): ReactElement => (
    <Button variant="default" onClick={() => press(change)}>
      {t.changes[change]}
    </Button>
  );
  return (
    <Form
      form={form}
      passing
      submitLabel={t.changes.SET_CAPACITY}
      actions={
        <>
          {other(closed ? 'REOPEN' : 'CLOSE')}
          {hasOwnCapacity && other('RESET_CAPACITY')}
        </>
      }
    >
      <IntegerInput
        label={t.capacity}
        description={[departure.sharedQuota && t.sharedHint, t.closingHint]
          .filter(Boolean)
          .join(' ')}
        inputWrapperOrder={HINT_BELOW}
        {...form.getInputProps('capacity')}
      />
      {coming.length > 1 && (
        <Checkbox
          label={t.wholeDay(coming.length)}
          {...form.getInputProps('isForDay', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}

export function DepartureSeats({ departure, coming }: SeatsProps): ReactElement {
  const t = useTexts(calendarTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const can = useCan();
  const { date, time, openingHours, timeZone, price, sold, taken, left, capacity, isPast } =
    departure;
  const inQuota = (capacity ?? Infinity) - taken - sumOf(departure.kept.map(({ seats }) => seats));
  const isLimitedByResources = left !== null && left < inQuota;

  return (
    <Stack>
      <Facts
        items={[
          { label: sale.package, value: departure.package.name },
          {
            label: sale.departure,
            value: `${format.date(date)}, ${openingHours ? hoursText(openingHours, format) : format.time(time)} (${format.zone(timeZone)})`,
          },
          departure.movedFrom !== undefined && {
            label: t.movedFrom,
            value: format.time(departure.movedFrom),
          },
          { label: t.price, value: price && format.money(price.amount, price.currency) },
          { label: t.sold, value: taken === sold ? sold : `${sold} (${t.shared(taken)})` },
          {
            label: t.left,
            value: isLimitedByResources ? `${left} (${t.byResources})` : (left ?? sale.noLimit),
          },
          departure.kept.length > 0 && {
            label: t.kept,
            value: departure.kept.map(({ agent, seats, until }) => (
              <div key={agent.id}>
                {t.keptFor(seats, agent.name, format.instant(until, timeZone))}
              </div>
            )),
          },
          {
            label: t.capacity,
            value: departure.hasOwnCapacity ? `${capacity} (${t.own})` : (capacity ?? sale.noLimit),
          },
        ]}
      />
      {!isPast && can('update', 'QuotaContract') && (
        <>
          <Divider />
          <Changes departure={departure} coming={coming} />
        </>
      )}
    </Stack>
  );
}
