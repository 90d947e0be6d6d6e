import { Button, Checkbox, Group, Select, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { DESK_METHODS, refundInput } from '../../../shared/features/payments/schemas';
import { isStanding } from '../../../shared/features/reservations/bill';
import { api, bodyOf, type Schemas } from '../../api/client';
import { FieldRow, Form } from '../../kit/form/form';
import { FormDrawer } from '../../kit/form/form-drawer';
import { useDrawer } from '../../kit/form/use-drawer';
import { useRecordForm } from '../../kit/form/use-record-form';
import { MoneyInput } from '../../kit/inputs/money-input';
import { useTexts } from '../../kit/language';
import { DataTable } from '../../kit/list/data-table';
import { Section } from '../../kit/page';
import { QueryResult } from '../../kit/query-result';
import { useCan } from '../../kit/session';
import { useFormat } from '../../kit/use-format';
import { Amounts } from '../sales/amounts';
import { billTexts } from './bill-texts';
import { reservationTexts } from './texts';
import { WriteOffForm } from './write-off-form';

type Reservation = Schemas['Reservation'];
type Kind = Schemas['Payment']['kind'];

function PaymentForm({
  reservation: { id, balance, currency },
  kind,
}: {
  reservation: Reservation;
  kind: Kind;
}): ReactElement {
  const t = useTexts(billTexts);
  const due = Math.max(0, kind === 'PAYMENT' ? balance : -balance);
  const form = useRecordForm({
    schema: refundInput,
    initialValues: { amount: due || null, method: 'CASH', reference: '', lowersPrice: true },
    save({ lowersPrice, ...body }, { idempotencyKey }) {
      const params = { path: { id }, header: { 'idempotency-key': idempotencyKey } };
      return kind === 'PAYMENT'
        ? api.POST('/api/v1/reservations/{id}/payments', { params, body })
        : api.POST('/api/v1/reservations/{id}/refunds', { params, body: { ...body, lowersPrice } });
    },
  });
  return (
    <Form form={form}>
      <Text c="dimmed">{t.hint}</Text>
      <FieldRow>
        <MoneyInput
          label={t.amount}
          required
          data-autofocus
          currency={currency}
          {...form.getInputProps('amount')}
        />
        <Select
          label={t.method}
          allowDeselect={false}
          data={DESK_METHODS.map((value) => ({ value, label: t.methods[value] }))}
          {...form.getInputProps('method')}
        />
      </FieldRow>
      <TextInput label={t.reference} autoComplete="off" {...form.getInputProps('reference')} />
      {kind === 'REFUND' && (form.values.amount ?? 0) > due && (
        <Checkbox
          label={t.lowersPrice}
          description={t.lowersHint}
          {...form.getInputProps('lowersPrice', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}

function Ledger({ id }: { id: string }): ReactElement {
  const t = useTexts(billTexts);
  const format = useFormat();
  const query = useQuery({
    queryKey: ['reservations', id, 'ledger'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/reservations/{id}/ledger', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {({ items }) => (
        <DataTable
          label={t.ledger}
          items={items}
          columns={[
            {
              title: t.account,
              render: ({ account }) => t.accounts[account],
              detail: ({ event, at }) => `${t.events[event]} · ${format.instant(at)}`,
            },
            { title: t.month, render: ({ month }) => format.month(month) },
            {
              title: t.debit,
              kind: 'number',
              render: ({ amount, currency }) => (amount > 0 ? format.money(amount, currency) : '—'),
            },
            {
              title: t.credit,
              kind: 'number',
              render: ({ amount, currency }) =>
                amount < 0 ? format.money(-amount, currency) : '—',
            },
          ]}
        />
      )}
    </QueryResult>
  );
}

export function PaymentsSection({ reservation }: { reservation: Reservation }): ReactElement {
  const t = useTexts(billTexts);
  const format = useFormat();
  const can = useCan();
  const drawer = useDrawer('record');
  const { price } = useTexts(reservationTexts);
  const { id, retained, waived, serviceFee, charged, balance, shares } = reservation;
  const money = (amount: number): string => format.money(amount, reservation.currency);
  const query = useQuery({
    queryKey: ['reservations', id, 'payments'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/reservations/{id}/payments', { params: { path: { id } } })),
  });
  const mayRefund =
    reservation.received > reservation.refunded && (balance < 0 || can('update', 'Payment'));
  const offered = (['PAYMENT', 'REFUND'] as const).filter(
    (each) => can('create', 'Payment') && (each === 'PAYMENT' ? balance > 0 : mayRefund),
  );
  const kind = drawer.value === 'refund' ? 'REFUND' : 'PAYMENT';
  const others: Record<string, [string, ReactElement] | undefined> = {
    ledger: [t.ledger, <Ledger key="ledger" id={id} />],
    'write-off': [t.writeOff, <WriteOffForm key="write-off" reservation={reservation} />],
  };
  const [title, content] = others[drawer.value ?? ''] ?? [
    t.record[kind],
    <PaymentForm key={kind} reservation={reservation} kind={kind} />,
  ];

  return (
    <Section title={t.title} description={t.states[reservation.paymentState]}>
      <QueryResult query={query}>
        {({ items }) => (
          <Amounts
            label={t.title}
            total={[balance < 0 ? t.refundDue : t.balance, money(Math.abs(balance))]}
            rows={[
              isStanding(reservation) &&
                charged !== reservation.total && [price, money(reservation.total)],
              retained > 0 && [t.retained, money(retained)],
              waived > 0 && [t.waived, money(-waived)],
              serviceFee > 0 && [t.serviceFee, money(serviceFee)],
              [t.charged, money(charged)],
              ...items.map((each): [ReactNode, string] => [
                <>
                  {t.kinds[each.kind]} · {t.methods[each.method]}
                  <Text size="xs" c="dimmed">
                    {[format.instant(each.createdAt), each.authorName, each.reference]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </>,
                money(each.kind === 'PAYMENT' ? -each.amount : each.amount),
              ]),
            ]}
          />
        )}
      </QueryResult>
      {shares.supplier !== charged && (
        <Text size="xs" c="dimmed">
          {t.shares(money(shares.supplier), money(shares.commission + shares.fee))}
        </Text>
      )}
      <Group gap="xs">
        {offered.map((each) => (
          <Button
            key={each}
            variant={(each === 'PAYMENT') === balance > 0 && balance !== 0 ? 'light' : 'default'}
            onClick={() => drawer.open(each.toLowerCase())}
          >
            {t.record[each]}
          </Button>
        ))}
        {balance > 0 && can('update', 'Payment') && (
          <Button variant="subtle" px="xs" onClick={() => drawer.open('write-off')}>
            {t.writeOff}
          </Button>
        )}
        {can('read', 'Ledger') && !reservation.expiresAt && (
          <Button variant="subtle" px="xs" onClick={() => drawer.open('ledger')}>
            {t.ledger}
          </Button>
        )}
      </Group>
      <FormDrawer drawer={drawer} title={title}>
        {content}
      </FormDrawer>
    </Section>
  );
}
