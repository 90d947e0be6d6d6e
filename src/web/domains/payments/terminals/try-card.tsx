import { Alert, Select, Stack, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { cardTrialInput } from '../../../../shared/payments/terminals/schemas';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Facts, Section } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { binTexts } from '../banks/texts';
import { OwnerPicker } from './parts';
import { terminalTexts } from './texts';

function Result({ card, route, whyNoRoute }: Schemas['CardTrial']): ReactElement {
  const { trial, rows } = useTexts(terminalTexts);
  const { types, fields } = useTexts(binTexts);
  const format = useFormat();
  const about = card
    ? [
        card.bank?.name ?? card.issuer,
        card.scheme,
        types[card.type],
        card.commercial && fields.commercial,
      ]
        .filter(Boolean)
        .join(' · ')
    : trial.inNoRange;
  return (
    <Stack role="status">
      <Facts
        items={[
          { label: trial.card, value: about },
          route !== null && {
            label: trial.terminal,
            value: (
              <>
                <b>{route.terminal.name}</b>. {trial.why[route.why]}
                {route.liraTerminal && ` ${trial.liraOn(route.liraTerminal.name)}`}
              </>
            ),
          },
        ]}
      />
      {route && (
        <DataTable
          label={trial.title}
          items={route.options.map((option, id) => ({ ...option, id }))}
          columns={[
            {
              title: trial.plan,
              render: ({ instalments }) => trial.count(instalments),
              detail: ({ id }) =>
                id === 0 && route.whyNoInstalments && trial.single[route.whyNoInstalments],
            },
            {
              title: rows.rate,
              kind: 'number',
              render: ({ surcharge, currency }) =>
                surcharge ? format.money(surcharge, currency) : '—',
            },
            {
              title: trial.total,
              kind: 'number',
              render: ({ total, currency }) => format.money(total, currency),
            },
          ]}
        />
      )}
      {whyNoRoute && <Alert color="yellow">{trial.noRoute[whyNoRoute]}</Alert>}
    </Stack>
  );
}

export function TryCard(): ReactElement {
  const { trial } = useTexts(terminalTexts);
  const bin = useTexts(binTexts);
  const common = useTexts(commonTexts);
  const [result, setResult] = useState<Schemas['CardTrial']>();
  const form = useRecordForm({
    schema: cardTrialInput,
    initialValues: {
      digits: '',
      amount: 100_000,
      currency: 'TRY' as const,
      organizationId: null,
    },
    save: (body) => bodyOf(api.POST('/api/v1/vpos-configs/try-card', { body })),
    done: null,
    onSaved: setResult,
  });
  return (
    <Section title={trial.title} description={trial.description}>
      <Form form={form} submitLabel={trial.run} passing>
        <FieldRow>
          <TextInput
            label={bin.fields.prefix}
            placeholder={bin.prefixHint}
            required
            inputMode="numeric"
            autoComplete="off"
            {...form.getInputProps('digits')}
          />
          <MoneyInput
            label={common.amount}
            required
            currency={form.values.currency}
            {...form.getInputProps('amount')}
          />
          <Select
            label={common.currency}
            allowDeselect={false}
            data={CURRENCIES}
            {...form.getInputProps('currency')}
          />
          <OwnerPicker {...form.getInputProps('organizationId')} />
        </FieldRow>
      </Form>
      {result && <Result {...result} />}
    </Section>
  );
}
