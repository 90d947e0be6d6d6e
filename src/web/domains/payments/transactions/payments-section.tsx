import { Button, Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { guestPays } from '../../../../shared/booking/reservations/buyer';
import { paidOf } from '../../../../shared/booking/reservations/balance';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { sumOf } from '../../../../shared/money';
import { isOpenRefund } from '../../../../shared/payments/transactions/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { Amounts } from '../../offer/availability/amounts';
import { RefundForm } from '../cash/refund-form';
import { TenderForm } from '../cash/tender-form';
import { useTenderWords } from '../cash/use-tender-words';
import { transactionTexts } from './texts';
import { useCardSummary } from './transaction-parts';
import { billTexts } from '../../booking/reservations/bill-texts';
import { usePaymentState } from '../../booking/reservations/use-payment-state';
import { useLetOffRows } from '../../booking/reservations/let-off-rows';
import { CardRefundForm, OpenCardTransactions, PaymentLink } from './card-forms';
import { LedgerView } from '../../booking/reservations/ledger-view';
import { reservationTexts } from '../../booking/reservations/texts';
import { WriteOffForm } from '../../booking/reservations/write-off-form';

type Reservation = Schemas['Reservation'];

/** A refund that was just asked for is usually made within seconds. */
function useRefreshWhile(isWaiting: boolean, id: string): void {
  const queryClient = useQueryClient();
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setInterval(
      () => void queryClient.invalidateQueries({ queryKey: ['reservations', id] }),
      1500,
    );
    return () => {
      clearInterval(timer);
      void queryClient.invalidateQueries({ queryKey: ['reservations', id] });
    };
  }, [isWaiting, id, queryClient]);
}

export function PaymentsSection({ reservation }: { reservation: Reservation }): ReactElement {
  const t = useTexts(billTexts);
  const paymentStateOf = usePaymentState();
  const format = useFormat();
  const can = useCan();
  const drawer = useDrawer('record');
  const { price } = useTexts(reservationTexts);
  const letOffRows = useLetOffRows(reservation);
  const { id, retained, serviceFee, charged, balance, shares } = reservation;
  const { received, refunded, refunding, refundableToCard } = reservation;
  const money = (amount: number): string => format.money(amount, reservation.currency);
  const { kinds, methods, refunding: onItsWay } = useTexts(transactionTexts);
  const summaryOf = useCardSummary();
  const tenderWords = useTenderWords();
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['reservations', id, 'payments', received, refunded, refunding],
    // Cards first: a refund that is made between the two calls then still reads as waiting.
    queryFn: async () => ({
      cards: (await bodyOf(api.GET('/api/v1/reservations/{id}/card-transactions', { params })))
        .items,
      ...(await bodyOf(api.GET('/api/v1/reservations/{id}/payments', { params }))),
    }),
    placeholderData: keepPreviousData,
  });
  const { cards = [], items: payments = [] } = query.data ?? {};
  const isRefunding = cards.some((each) => isOpenRefund(each) && !each.card?.problem);
  // The reservation was read before its payments, so they may hold money that it does not count yet.
  const isBehind = sumOf(payments.map(({ amount }) => amount)) > received + refunded;
  useRefreshWhile(isRefunding || isBehind, id);
  const cardOf = ({ cardTransactionId }: Schemas['Payment']): string =>
    cards
      .filter((each) => each.id === cardTransactionId)
      .map(summaryOf)
      .join();

  const mayGiveMore = can('update', 'Payment');
  const fromAccount = sumOf(
    payments
      .filter(({ method }) => method === 'ACCOUNT')
      .map(({ kind, amount }) => (kind === 'PAYMENT' ? amount : -amount)),
  );
  const notByHand = refundableToCard + reservation.agentCollected + Math.max(0, fromAccount);
  const mayRefund = paidOf(reservation) > notByHand && (balance < 0 || mayGiveMore);
  const offered = (['PAYMENT', 'REFUND'] as const).filter(
    (each) => can('create', 'Payment') && (each === 'PAYMENT' ? balance > 0 : mayRefund),
  );
  const others: Record<string, [string, ReactElement] | undefined> = {
    refund: [
      t.record.REFUND,
      <QueryResult key="refund" query={query}>
        {({ items }) => <RefundForm reservation={reservation} payments={items} />}
      </QueryResult>,
    ],
    ledger: [t.ledger, <LedgerView key="ledger" id={id} />],
    link: [t.link.label, <PaymentLink key="link" reservation={reservation} />],
    'card-refund': [
      t.cardRefund.label,
      <CardRefundForm key="card-refund" reservation={reservation} />,
    ],
    'write-off': [t.writeOff, <WriteOffForm key="write-off" reservation={reservation} />],
  };
  const [title, content] = others[drawer.value ?? ''] ?? [
    t.record.PAYMENT,
    <TenderForm
      key="payment"
      organizationId={reservation.organization.id}
      owed={{ currency: reservation.currency, amount: Math.max(0, balance) }}
      send={(body) => api.POST('/api/v1/reservations/{id}/tenders', { params, body })}
    />,
  ];

  return (
    <Section title={t.title} description={paymentStateOf(reservation)}>
      <QueryResult query={query}>
        {({ items }) => (
          <Amounts
            label={t.title}
            total={[balance < 0 ? t.refundDue : t.balance, money(Math.abs(balance))]}
            rows={[
              isStanding(reservation) &&
                charged !== reservation.total && [price, money(reservation.total)],
              retained > 0 && [t.retained, money(retained)],
              ...letOffRows,
              serviceFee > 0 && [t.serviceFee, money(serviceFee)],
              [t.charged, money(charged)],
              ...items.map((each): [ReactNode, string] => [
                <>
                  {kinds[each.kind]} · {methods[each.method]}
                  {each.tender && ` · ${tenderWords(each.tender)}`}
                  <Text size="xs" c="dimmed">
                    {[format.instant(each.createdAt), each.authorName, cardOf(each), each.reference]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </>,
                money(each.kind === 'PAYMENT' ? -each.amount : each.amount),
              ]),
              refunding > 0 && [onItsWay, money(refunding)],
            ]}
          />
        )}
      </QueryResult>
      <OpenCardTransactions items={cards} />
      {(shares.supplier !== charged || shares.commission > 0) && (
        <Text size="xs" c="dimmed">
          {t.shares(money(shares.supplier), money(charged - shares.supplier))}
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
        {balance > 0 &&
          !reservation.chooseBy &&
          guestPays(reservation) &&
          can('create', 'Payment') && (
            <Button variant="default" onClick={() => drawer.open('link')}>
              {t.link.label}
            </Button>
          )}
        {refundableToCard > 0 && can('update', 'Payment') && (
          <Button variant="default" onClick={() => drawer.open('card-refund')}>
            {t.cardRefund.label}
          </Button>
        )}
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
