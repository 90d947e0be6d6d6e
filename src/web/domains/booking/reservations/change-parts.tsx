import { Alert, Checkbox, Paper, Radio, Stack, Textarea } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { REFUND_CHOICES, type RefundChoice } from '../../../../shared/booking/reservations/bill';
import {
  changeFields,
  type ChangeInput,
} from '../../../../shared/booking/reservations/change-schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Findings } from '../../../kit/findings';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { useLanguage, useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { PolicyText } from '../../offer/products/policy-text';
import type { Product } from '../../offer/products/queries';
import { Amounts } from '../../offer/availability/amounts';
import { billTexts } from './bill-texts';
import { CardOutcome } from './card-outcome';
import { changeTexts } from './change-texts';
import { reservationTexts } from './texts';

/** What the forms that move, change and cancel a reservation have in common. */

export type PreviewQuery = UseQueryResult<Schemas['BillPreview']>;

export interface ChangeFormProps {
  reservation: Schemas['Reservation'];
  product: Product;
}

export interface OutcomeValues {
  refund: RefundChoice;
  billRest: boolean;
  reason: string;
  notify: boolean;
}

export const USUAL_OUTCOME: OutcomeValues = {
  refund: 'POLICY',
  billRest: false,
  reason: '',
  notify: true,
};

/** Asks what a change would come to as soon as it is whole. Names and passports change nothing in that. */
export function useChangePreview(
  { id, version }: Schemas['Reservation'],
  change: unknown,
): PreviewQuery {
  const parsed = changeFields.safeParse(change).data;
  const body = parsed && {
    ...parsed,
    guests: parsed.guests?.map(({ name, passport, ...guest }) => guest),
  };
  return useQuery({
    queryKey: ['change-preview', id, version, body, useLanguage()],
    queryFn: body
      ? () =>
          bodyOf(
            api.POST('/api/v1/reservations/{id}/changes/preview', {
              params: { path: { id } },
              body,
            }),
          )
      : skipToken,
    placeholderData: body && keepPreviousData,
    // Once the change is made, the same question would be about guests who are gone.
    staleTime: 'static',
    gcTime: 0,
  });
}

/** What is done is what the screen showed, or nothing. */
export function shownAmounts({
  data,
  isPlaceholderData,
}: PreviewQuery): Pick<ChangeInput, 'expectedCharge' | 'expectedBalance'> {
  if (!data || isPlaceholderData || data.reasons.length > 0) return {};
  return { expectedCharge: data.charged, expectedBalance: data.balance };
}

export function sendChange(
  id: string,
  input: ChangeInput,
  { version }: { version: number },
  preview: PreviewQuery | undefined,
): Promise<Schemas['Reservation']> {
  return bodyOf(
    api.POST('/api/v1/reservations/{id}/changes', {
      params: { path: { id } },
      body: { ...input, version, ...(preview && shownAmounts(preview)) },
    }),
  );
}

export function RefundChoiceInput<Values extends OutcomeValues>({
  form,
  reservation,
}: {
  form: RecordForm<Values>;
  reservation: Schemas['Reservation'];
}): ReactNode {
  const t = useTexts(changeTexts);
  if (reservation.status !== 'CONFIRMED') return null;
  return (
    <Radio.Group label={t.refund} {...form.getInputProps('refund')}>
      <Stack gap="xs" mt={6}>
        {REFUND_CHOICES.map((choice) => (
          <Radio
            key={choice}
            value={choice}
            label={t.refunds[choice]}
            description={
              choice === 'POLICY' && (
                <PolicyText policy={reservation.cancellationPolicy} of={reservation} />
              )
            }
          />
        ))}
      </Stack>
    </Radio.Group>
  );
}

/** The preview, with the reason and whether the guest is told. */
export function Outcome<Values extends OutcomeValues>({
  form,
  reservation,
  preview,
}: {
  form: RecordForm<Values>;
  reservation: Schemas['Reservation'];
  preview: PreviewQuery;
}): ReactElement {
  const t = useTexts(changeTexts);
  const bill = useTexts(billTexts);
  const { notify: tell } = useTexts(reservationTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, reservation.currency);
  const { email, phone } = reservation.contact;
  const unpaid = preview.data?.unpaidCharge ?? 0;
  return (
    <>
      {unpaid > 0 && (
        <Checkbox
          label={t.billRest(money(unpaid))}
          description={t.billRestHint}
          {...form.getInputProps('billRest', { type: 'checkbox' })}
        />
      )}
      {preview.isEnabled && (
        <div
          role="group"
          aria-label={t.outcome}
          aria-live="polite"
          aria-busy={preview.isPlaceholderData}
        >
          <QueryResult query={preview}>
            {({ reasons, warnings, cancelled, refundRate, charged, balance, toCard, withdrawn }) =>
              reasons.length > 0 ? (
                <Alert role="status" color="yellow">
                  <Findings findings={reasons} />
                </Alert>
              ) : (
                <Paper withBorder p="md">
                  {warnings.length > 0 && (
                    <Alert role="note" color="yellow" mb="sm">
                      <Findings findings={warnings} />
                    </Alert>
                  )}
                  <Amounts
                    label={t.outcome}
                    rows={[
                      cancelled > 0 && [t.cancelledPrice, money(cancelled)],
                      cancelled > 0 && [t.letOff, format.percent(refundRate)],
                      unpaid > 0 && !form.values.billRest && [t.notBilled, money(unpaid)],
                      [t.before, money(reservation.charged)],
                      [t.after, money(charged)],
                    ]}
                    total={[balance < 0 ? bill.refundDue : bill.balance, money(Math.abs(balance))]}
                  />
                  <CardOutcome
                    toCard={toCard}
                    withdrawn={withdrawn}
                    balance={balance}
                    reservation={reservation}
                  />
                </Paper>
              )
            }
          </QueryResult>
        </div>
      )}
      <Textarea
        label={useTexts(commonTexts).reason}
        description={t.reasonHint}
        autosize
        {...form.getInputProps('reason')}
      />
      {(email ?? phone) && reservation.status !== 'CREATED' && (
        <Checkbox label={tell} {...form.getInputProps('notify', { type: 'checkbox' })} />
      )}
    </>
  );
}
