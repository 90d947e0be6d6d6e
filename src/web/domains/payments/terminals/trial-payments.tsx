import { Select, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { callErrorText } from '../../../../shared/call-errors';
import { trialPaymentInput } from '../../../../shared/payments/terminals/trial-payments';
import type { Currency } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { terminalTexts } from './texts';
import { trialTexts } from './trial-texts';

type Terminal = Schemas['VirtualPos'];
type Trial = Schemas['TrialPayment'];

const TONES: Record<Trial['status'], Tone> = {
  PENDING: 'waiting',
  PAID: 'bad',
  RETURNED: 'good',
  NOT_AUTHENTICATED: 'bad',
  FAILED: 'bad',
  ABANDONED: 'neutral',
};

function TrialForm({ terminal }: { terminal: Terminal }): ReactElement {
  const t = useTexts(trialTexts);
  const { trial } = useTexts(terminalTexts);
  const common = useTexts(commonTexts);
  const form = useRecordForm({
    schema: trialPaymentInput,
    initialValues: { amount: 1000, currency: terminal.currencies[0] ?? 'TRY', instalments: 1 },
    save: (body) =>
      bodyOf(
        api.POST('/api/v1/vpos-configs/{id}/trial-payments', {
          params: { path: { id: terminal.id } },
          body,
        }),
      ),
    done: null,
    onSaved({ url }) {
      if (url) location.assign(url);
    },
  });
  const { currency, instalments } = form.values;
  const counts = terminal.instalments.flatMap((row) =>
    row.currency === currency ? row.count : [],
  );
  return (
    <Form form={form} submitLabel={t.start} passing>
      <FieldRow>
        <MoneyInput
          label={common.amount}
          required
          currency={currency}
          {...form.getInputProps('amount')}
        />
        <Select
          label={common.currency}
          allowDeselect={false}
          data={terminal.currencies}
          {...form.getInputProps('currency')}
          onChange={(chosen: Currency | null) =>
            form.setValues({ currency: chosen ?? currency, instalments: 1 })
          }
        />
        <Select
          label={trial.plan}
          allowDeselect={false}
          data={[1, ...counts].map((count) => ({
            value: String(count),
            label: trial.count(count),
          }))}
          {...form.getInputProps('instalments')}
          value={String(instalments)}
          onChange={(count) => form.setFieldValue('instalments', Number(count))}
        />
      </FieldRow>
    </Form>
  );
}

function TrialResult({ trial }: { trial: Trial }): ReactElement {
  const { id, status, callback, answer, instalments } = trial;
  const t = useTexts(trialTexts);
  const { count } = useTexts(terminalTexts).trial;
  const format = useFormat();
  const language = useLanguage();
  const amount = format.money(trial.amount, trial.currency);
  const findings = [
    t.meanings[status],
    callback === 'REFUSED' && t.refusedCallback,
    callback === null && status === 'RETURNED' && t.noCallback,
  ];
  return (
    <Stack gap={4} align="flex-start" component="li">
      <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>
      <Text>{findings.filter(Boolean).join(' ')}</Text>
      {answer && <Text>{t.answer(callErrorText(answer, language))}</Text>}
      <Text size="xs" c="dimmed">
        {[
          format.instant(trial.createdAt),
          amount,
          count(instalments),
          `${t.order} ${trial.orderId}`,
        ].join(' · ')}
      </Text>
      {trial.isCheckable && (
        <SingleAction
          compact
          name={amount}
          wording={t.check}
          run={() => api.POST('/api/v1/trial-payments/{id}/check', { params: { path: { id } } })}
        />
      )}
    </Stack>
  );
}

export function TrialPayments({ terminal }: { terminal: Terminal }): ReactElement {
  const t = useTexts(trialTexts);
  const { id } = terminal;
  const query = useQuery({
    queryKey: ['vpos-configs', id, 'trial-payments'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/vpos-configs/{id}/trial-payments', { params: { path: { id } } })),
  });
  return (
    <>
      <Section title={t.title} description={t.description}>
        <TrialForm terminal={terminal} />
      </Section>
      <QueryResult query={query}>
        {({ items }) =>
          items.length > 0 && (
            <Section title={t.earlier}>
              <Stack component="ul" gap="lg" m={0} p={0}>
                {items.map((trial) => (
                  <TrialResult key={trial.id} trial={trial} />
                ))}
              </Stack>
            </Section>
          )
        }
      </QueryResult>
    </>
  );
}
