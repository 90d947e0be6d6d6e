import { Text } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Cash } from '../../../../shared/accounting/ledger/tender';
import { tendersInput, type TendersInput } from '../../../../shared/payments/cash/schemas';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { billTexts } from '../../booking/reservations/bill-texts';
import { useShownRates } from './settings';
import { paidExactly, TenderInputs } from './tender-inputs';

interface TenderFormProps {
  organizationId: string;
  owed: Cash;
  send: (input: TendersInput) => Promise<unknown>;
}

/** Settles the balance of a reservation that has been made. */
export function TenderForm({ organizationId, owed, send }: TenderFormProps): ReactElement {
  const bill = useTexts(billTexts);
  const queryClient = useQueryClient();
  const shownRates = useShownRates(organizationId);
  const { ratesVersion, refresh } = shownRates;

  const form = useRecordForm({
    schema: tendersInput,
    initialValues: paidExactly(owed),
    toInput: (values) => ({ ...values, balance: owed.amount, ratesVersion }),
    save: send,
    onRefused() {
      refresh();
      void queryClient.invalidateQueries({ queryKey: ['reservations'] });
    },
  });

  return (
    <Form form={form}>
      <Text c="dimmed">{bill.hint}</Text>
      <TenderInputs form={form} values={form.values} owed={owed} shownRates={shownRates} />
    </Form>
  );
}
