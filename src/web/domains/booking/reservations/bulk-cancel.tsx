import { Checkbox, Radio, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { REFUND_CHOICES, type RefundChoice } from '../../../../shared/booking/reservations/bill';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import { api, ApiError, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { type BulkStep, LeftUndone, type OwnDialogProps } from '../../../kit/list/bulk-actions';
import { BulkDialog } from '../../../kit/list/bulk-dialog';
import { bulkTexts } from '../../../kit/list/bulk-texts';
import { describeFailure } from '../../../kit/notify';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { billTexts } from './bill-texts';
import { CardOutcome } from './card-outcome';
import { changeTexts } from './change-texts';
import { ResellerToTell } from './resellers-to-tell';
import { reservationTexts } from './texts';

type Item = Schemas['ReservationItem'];

interface Previewed {
  reservation: Schemas['Reservation'];
  preview: Schemas['BillPreview'];
}

/** A row's preview, or the reason why it cannot be cancelled. */
type Reading = Previewed | string;

async function read(
  { id, version, status }: Item,
  refund: RefundChoice,
  whenChanged: string,
  signal: AbortSignal,
): Promise<Reading> {
  const path = { id };
  try {
    const reservation = await bodyOf(
      api.GET('/api/v1/reservations/{id}', { params: { path }, signal }),
    );
    if (reservation.version !== version || reservation.status !== status) return whenChanged;
    const preview = await bodyOf(
      api.GET('/api/v1/reservations/{id}/cancel-preview', {
        params: { path, query: { refund } },
        signal,
      }),
    );
    return { reservation, preview };
  } catch (error) {
    if (error instanceof ApiError && error.problem?.status === 409) return describeFailure(error);
    throw error;
  }
}

function RowOutcome({ reservation, preview }: Previewed): ReactElement {
  const t = useTexts(changeTexts);
  const bill = useTexts(billTexts);
  const format = useFormat();
  const { product, date, guests, currency } = reservation;
  const { charged, balance, unpaidCharge } = preview;
  const checkedIn = guests.filter(({ attendance }) => attendance === 'CHECKED_IN').length;
  const amount = (label: string, value: number): string =>
    `${label}: ${format.money(value, currency)}`;
  const amounts = [
    balance > 0 ? amount(bill.balance, balance) : amount(bill.refundDue, Math.abs(balance)),
    charged > 0 && amount(t.after, charged),
    unpaidCharge > 0 && amount(t.notBilled, unpaidCharge),
  ];
  return (
    <>
      <Text size="xs" c="dimmed">
        {product.name}, {format.date(date)}
      </Text>
      <Text>{amounts.filter(Boolean).join(' · ')}</Text>
      <CardOutcome {...preview} reservation={reservation} />
      {checkedIn > 0 && <Text c="var(--mantine-color-error)">{t.checkedIn(checkedIn)}</Text>}
      <ResellerToTell reservation={reservation} />
    </>
  );
}

function Summary({ readings }: { readings: Reading[] }): ReactElement {
  const t = useTexts(reservationTexts);
  const format = useFormat();
  const previewed = readings.filter((reading) => typeof reading !== 'string');
  const sums = CURRENCIES.flatMap((currency) => {
    const own = previewed.filter(({ reservation }) => reservation.currency === currency);
    const sum = sumOf(own.map(({ preview }) => Math.max(0, -preview.balance)));
    return sum > 0 ? format.money(sum, currency) : [];
  });
  return (
    <Text fw={600}>{sums.length > 0 ? t.bulk.refunds(sums.join(' + ')) : t.bulk.noRefunds}</Text>
  );
}

/** Shows each reservation's refund, and cancels it only while that is still what it comes to. */
export function BulkCancel({ job, ...handlers }: OwnDialogProps<Item>): ReactElement {
  const t = useTexts(reservationTexts);
  const change = useTexts(changeTexts);
  const { changed } = useTexts(bulkTexts);
  const [refund, setRefund] = useState<RefundChoice>('POLICY');
  const [notify, setNotify] = useState(true);
  const readings = useQuery({
    queryKey: ['cancel-previews', job.steps.map(({ id }) => id), refund],
    async queryFn({ signal }) {
      const all: Reading[] = [];
      for (const { row } of job.steps) all.push(await read(row, refund, changed, signal));
      return all;
    },
    // What the user has read must not change under them.
    staleTime: 'static',
    gcTime: 0,
  });

  const steps = job.steps.map((step, place): BulkStep => {
    const reading = readings.data?.[place];
    if (typeof reading !== 'object')
      return {
        ...step,
        outlook: reading && <Text c="var(--mantine-color-error)">{reading}</Text>,
        run: () => Promise.reject(new LeftUndone(reading)),
      };
    const { id, version } = reading.reservation;
    const { charged: expectedCharge, balance: expectedBalance } = reading.preview;
    return {
      ...step,
      outlook: <RowOutcome {...reading} />,
      run: (reason) =>
        api.POST('/api/v1/reservations/{id}/cancel', {
          params: { path: { id } },
          body: { refund, reason, notify, version, expectedCharge, expectedBalance },
        }),
    };
  });

  const choices = (
    <Stack>
      <Text>{t.bulk.cancel}</Text>
      <Radio.Group label={change.refund} value={refund} onChange={setRefund}>
        <Stack gap="xs" mt={6}>
          {REFUND_CHOICES.map((choice) => (
            <Radio key={choice} value={choice} label={change.refunds[choice]} />
          ))}
        </Stack>
      </Radio.Group>
      <Checkbox
        label={t.bulk.notify}
        checked={notify}
        onChange={({ currentTarget }) => setNotify(currentTarget.checked)}
      />
      <div aria-live="polite">
        <QueryResult query={readings}>{(all) => <Summary readings={all} />}</QueryResult>
      </div>
    </Stack>
  );
  return (
    <BulkDialog
      {...handlers}
      job={{ ...job, steps, confirm: choices }}
      isReady={readings.isSuccess}
    />
  );
}
