import { Alert, Checkbox, Select, Text, TextInput } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { DESK_METHODS } from '../../../../shared/accounting/ledger/schemas';
import { tenderOf } from '../../../../shared/accounting/ledger/tender';
import { CURRENCIES, type Currency, scale } from '../../../../shared/money';
import {
  giveBack,
  type RefundTerms,
  refundTerms,
} from '../../../../shared/payments/cash/give-back';
import { formatDeskRate } from '../../../../shared/payments/cash/rates';
import { tenderRefundInput } from '../../../../shared/payments/cash/schemas';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { billTexts } from '../../booking/reservations/bill-texts';
import { METHOD_WORDS } from './method-words';
import { useShownRates } from './settings';
import { tenderTexts } from './texts';

export function RefundForm({
  reservation: { id, balance, currency: own, organization },
  payments,
}: {
  reservation: Schemas['Reservation'];
  payments: Schemas['Payment'][];
}): ReactElement {
  const t = useTexts(tenderTexts);
  const bill = useTexts(billTexts);
  const common = useTexts(commonTexts);
  const { methods } = useTexts(METHOD_WORDS);
  const language = useLanguage();
  const format = useFormat();
  const queryClient = useQueryClient();
  const { rates, ratesVersion, areNew, refresh } = useShownRates(organization.id);
  const due = { currency: own, amount: Math.max(0, -balance) };
  const termsIn = (currency: Currency): RefundTerms | undefined =>
    refundTerms(currency, own, payments, rates);
  const currencies = CURRENCIES.filter(termsIn);

  function dueIn(currency: Currency): { currency: Currency; amount: number | null } {
    const terms = termsIn(currency);
    const amount = terms && Math.min(scale(due.amount, ...terms.ratio), terms.most ?? Infinity);
    return { currency, amount: amount || null };
  }

  // A guest expects the money back in the currency that they paid in.
  const paidIn = payments
    .map((payment) => tenderOf(payment).currency)
    .findLast((currency) => termsIn(currency)?.most !== 0);
  const form = useRecordForm({
    schema: tenderRefundInput,
    initialValues: { ...dueIn(paidIn ?? own), method: 'CASH', reference: '', lowersPrice: true },
    toInput: (values) => ({ ...values, ratesVersion }),
    save: (body) =>
      api.POST('/api/v1/reservations/{id}/tender-refunds', {
        params: { path: { id } },
        body: { ...body, expectedBalance: balance },
      }),
    onRefused: () => [refresh(), queryClient.invalidateQueries({ queryKey: ['reservations', id] })],
  });
  const { currency, amount } = form.values;
  const terms = termsIn(currency);
  const given = amount ? giveBack({ currency, amount }, due, terms) : undefined;
  const worth = given && 'amount' in given ? given.amount : 0;

  return (
    <Form form={form}>
      <Text c="dimmed">{bill.hint}</Text>
      {areNew && <Alert color="yellow">{t.newRates}</Alert>}
      <FieldRow>
        {currencies.length > 1 && (
          <Select
            label={common.currency}
            allowDeselect={false}
            data={currencies}
            value={currency}
            onChange={(chosen) => chosen && form.setValues(dueIn(chosen))}
          />
        )}
        <MoneyInput
          label={bill.amount}
          required
          data-autofocus
          currency={currency}
          {...form.getInputProps('amount')}
        />
        <Select
          label={bill.method}
          allowDeselect={false}
          data={DESK_METHODS.map((value) => ({ value, label: methods[value] }))}
          {...form.getInputProps('method')}
        />
      </FieldRow>
      {terms?.rate && (
        <Text aria-live="polite">
          {[
            worth > 0 && t.worth(format.money(worth, own)),
            `${formatDeskRate(terms.rate, language)} (${terms.most === undefined ? t.todaysRate : t.paidRate})`,
            terms.most !== undefined && bill.cardRefund.atMost(format.money(terms.most, currency)),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      )}
      <TextInput label={bill.reference} autoComplete="off" {...form.getInputProps('reference')} />
      {worth > due.amount && (
        <Checkbox
          label={bill.lowersPrice}
          description={bill.lowersHint}
          {...form.getInputProps('lowersPrice', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}
