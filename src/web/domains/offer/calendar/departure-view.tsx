import { Alert, Button, Divider, Group, Stack } from '@mantine/core';
import { useRef, type ReactElement } from 'react';
import { sumOf } from '../../../../shared/money';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { departureChangeInput, type DepartureChange } from '../../../../shared/offer/quota/schemas';
import type { Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { cancelDeparturePath } from './cancel-path';
import { DepartureLinks } from './departure-links';
import { hoursText } from '../quota/hours-text';
import { saleTexts } from '../availability/texts';
import { useSendChange } from './send-change';
import { calendarTexts } from './texts';

type Departure = Schemas['Departure'];

function Changes({ departure }: { departure: Departure }): ReactElement {
  const t = useTexts(calendarTexts);
  const send = useSendChange();
  const { product, date, time, closed, capacity, hasOwnCapacity } = departure;
  const asked = useRef<DepartureChange['change']>('SET_CAPACITY');
  const form = useRecordForm({
    schema: departureChangeInput,
    initialValues: { capacity },
    toInput: (values) => ({
      from: date,
      to: date,
      packageIds: [departure.package.id],
      times: [time],
      change: asked.current,
      ...(asked.current === 'SET_CAPACITY' && values),
    }),
    save: (body) => send(product.id, body),
    done: null,
  });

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
        description={t.closingHint}
        inputWrapperOrder={HINT_BELOW}
        {...form.getInputProps('capacity')}
      />
    </Form>
  );
}

export function DepartureView({ departure }: { departure: Departure }): ReactElement {
  const t = useTexts(calendarTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const can = useCan();
  const {
    product,
    date,
    time,
    openingHours,
    timeZone,
    price,
    sold,
    taken,
    left,
    capacity,
    onSale,
    isPast,
  } = departure;
  const query = (more: Record<string, string>): string =>
    new URLSearchParams({ productId: product.id, date, ...more }).toString();
  const inQuota = (capacity ?? Infinity) - taken - sumOf(departure.kept.map(({ seats }) => seats));
  const isLimitedByResources = left !== null && left < inQuota;
  // Closing and capacity are mended right here.
  const reasons = departure.reasons.map(({ message, fix }) => ({
    message,
    fix: fix === editorPath(product.id, 'calendar') ? undefined : fix,
  }));

  return (
    <Stack>
      <Facts
        items={[
          { label: sale.package, value: departure.package.name },
          {
            label: sale.departure,
            value: `${format.date(date)}, ${openingHours ? hoursText(openingHours, format) : format.time(time)} (${timeZone})`,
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
      {!onSale && !isPast && (
        <Alert role="status" color="yellow" title={sale.notOnSale}>
          <Findings findings={reasons} />
        </Alert>
      )}
      <Group gap="xs">
        {onSale && can('create', 'Reservation') && (
          <Button
            variant="light"
            component={PathLink}
            to={`/reservations/new?${query({ packageId: departure.package.id, time: time ?? '' })}`}
          >
            {t.book}
          </Button>
        )}
        {sold > 0 && can('read', 'Reservation') && (
          <Button variant="light" component={PathLink} to={`/reservations?${query({})}`}>
            {t.reservations}
          </Button>
        )}
        <DepartureLinks departure={{ productId: product.id, date, time }} hasGuests={sold > 0} />
        {sold > 0 && can('create', 'DepartureCancellation') && (
          <Button
            variant="default"
            component={PathLink}
            to={cancelDeparturePath({ productId: product.id, date, time })}
          >
            {t.cancelDeparture}
          </Button>
        )}
      </Group>
      {!isPast && can('update', 'QuotaContract') && (
        <>
          <Divider />
          <Changes key={capacity} departure={departure} />
        </>
      )}
    </Stack>
  );
}
