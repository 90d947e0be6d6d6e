import { Group, Stack, Text, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { callErrorText } from '../../../../shared/call-errors';
import { cardRefundInput } from '../../../../shared/payments/transactions/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { CopyField } from '../../../kit/copy-field';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { reportSending } from '../../../kit/sending';
import { Loading } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { transactionTexts } from './texts';
import { TransactionActions, TransactionBadge } from './transaction-parts';
import { billTexts } from '../../booking/reservations/bill-texts';

type Reservation = Schemas['Reservation'];

export function CardRefundForm({
  reservation: { id, currency, refundableToCard },
}: {
  reservation: Reservation;
}): ReactElement {
  const t = useTexts(billTexts);
  const format = useFormat();
  const form = useRecordForm({
    schema: cardRefundInput,
    initialValues: { amount: null, reason: '' },
    save: (body) =>
      api.POST('/api/v1/reservations/{id}/card-refunds', { params: { path: { id } }, body }),
    done: t.cardRefund.done,
  });
  return (
    <Form form={form} submitLabel={t.cardRefund.label} dangerous>
      <Text c="dimmed">{t.cardRefund.hint}</Text>
      <MoneyInput
        label={t.amount}
        description={t.cardRefund.atMost(format.money(refundableToCard, currency))}
        required
        data-autofocus
        currency={currency}
        {...form.getInputProps('amount')}
      />
      <TextInput label={useTexts(commonTexts).reason} required {...form.getInputProps('reason')} />
    </Form>
  );
}

export function PaymentLink({
  reservation: { id, contact },
}: {
  reservation: Reservation;
}): ReactElement {
  const { link: t } = useTexts(billTexts);
  const call = (send: boolean): Promise<Schemas['PaymentLink']> =>
    bodyOf(
      api.POST('/api/v1/reservations/{id}/payment-link', {
        params: { path: { id } },
        body: { send },
        onlyReads: !send,
      }),
    );
  const query = useQuery({
    queryKey: ['reservations', id, 'payment-link'],
    queryFn: () => call(false),
    retry: false,
  });
  const sending = useMutation({
    mutationFn: () => call(true),
    onSuccess: (reply) => reportSending(reply, { QUEUED: t.sent, LEFT_OUT: t.notSent }),
    onError: notify.failed,
  });
  const recipients = [contact.email, contact.phone].filter(Boolean).join(', ');
  if (query.error) return <FindingsAlert findings={findingsOf(query.error)} />;
  if (!query.data) return <Loading />;
  return (
    <Stack>
      <Text c="dimmed">{t.hint}</Text>
      <CopyField label={t.label} value={query.data.url} />
      {recipients && (
        <Group gap="xs">
          <BusyButton loading={sending.isPending} onClick={() => sending.mutate()}>
            {t.send}
          </BusyButton>
          <Text c="dimmed">{recipients}</Text>
        </Group>
      )}
    </Stack>
  );
}

/** Card payments and refunds that are not done, and test payments that are still to be reversed. */
export function OpenCardTransactions({
  items,
}: {
  items: Schemas['Transaction'][];
}): ReactElement[] {
  const t = useTexts(transactionTexts);
  const language = useLanguage();
  const format = useFormat();
  return items
    .filter(
      ({ status, awaitsReversal }) =>
        (status !== 'SUCCEEDED' && status !== 'WITHDRAWN') || awaitsReversal,
    )
    .map((item) => (
      <Stack key={item.id} gap={4}>
        <Group gap="xs">
          <Text>
            {t.kinds[item.kind]} · {format.money(item.amount, item.currency)}
          </Text>
          <TransactionBadge {...item} />
        </Group>
        <Text size="xs" c="dimmed">
          {[
            format.instant(item.createdAt),
            item.awaitsReversal && t.testMoney,
            item.card?.problem && t.problems[item.card.problem],
            item.card?.answer && callErrorText(item.card.answer, language),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        <div>
          <TransactionActions compact item={item} />
        </div>
      </Stack>
    ));
}
