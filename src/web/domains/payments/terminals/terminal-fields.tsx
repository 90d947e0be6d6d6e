import {
  Button,
  Checkbox,
  Divider,
  Group,
  MultiSelect,
  Select,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { GATEWAY_NAMES, SECRETS } from '../../../../shared/payments/terminals/schemas';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { PasswordField } from '../../../kit/inputs/password-field';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { bankSource } from '../banks/parts';
import { OwnerPicker } from './parts';
import { terminalTexts } from './texts';

type Stored = Schemas['VirtualPos'];

export interface TerminalValues extends Record<string, unknown> {
  gateway: Stored['gateway'];
  mode: Stored['mode'];
  currencies: Currency[];
  instalments: Stored['instalments'];
}

interface FieldsProps {
  form: RecordForm<TerminalValues>;
  terminal?: Stored;
}

const EXAMPLES = {
  NESTPAY: { TEST: 'https://pos.example.com/fim/api', LIVE: 'https://pos.example.com/fim/api' },
  IYZICO: { TEST: 'https://sandbox-api.iyzipay.com', LIVE: 'https://api.iyzipay.com' },
};

function Instalments({ form }: FieldsProps): ReactElement {
  const { rows, fields } = useTexts(terminalTexts);
  const common = useTexts(commonTexts);
  const { instalments } = form.values;
  const next = {
    count: (instalments.at(-1)?.count ?? 0) + 3,
    currency: 'TRY' as const,
    rate: 0,
    minAmount: 0,
    commercialOnly: false,
  };
  return (
    <>
      <Divider label={fields.instalments} labelPosition="left" />
      {instalments.length === 0 && <Text c="dimmed">{rows.none}</Text>}
      {instalments.map(({ currency }, index) => {
        const path = `instalments.${index}`;
        return (
          <Group
            key={index}
            role="group"
            aria-label={rows.nameOf(index + 1)}
            gap="sm"
            align="flex-start"
          >
            <IntegerInput
              w={110}
              label={rows.count}
              required
              {...form.getInputProps(`${path}.count`)}
            />
            <PercentInput
              w={110}
              label={rows.rate}
              required
              {...form.getInputProps(`${path}.rate`)}
            />
            <Select
              w={110}
              label={common.currency}
              allowDeselect={false}
              data={[...new Set(['TRY', currency])]}
              {...form.getInputProps(`${path}.currency`)}
            />
            <MoneyInput
              w={160}
              label={rows.minAmount}
              required
              currency={currency}
              {...form.getInputProps(`${path}.minAmount`)}
            />
            <Group gap="xs" h={36} mt={{ sm: 24 }}>
              <Checkbox
                label={rows.commercialOnly}
                {...form.getInputProps(`${path}.commercialOnly`, { type: 'checkbox' })}
              />
              <OrderButtons
                name={rows.nameOf(index + 1)}
                index={index}
                count={instalments.length}
                onRemove={() => form.setFieldValue('instalments', instalments.toSpliced(index, 1))}
              />
            </Group>
          </Group>
        );
      })}
      <div>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => form.setFieldValue('instalments', [...instalments, next])}
        >
          {rows.add}
        </Button>
      </div>
    </>
  );
}

export function TerminalFields({ form, terminal }: FieldsProps): ReactElement {
  const t = useTexts(terminalTexts);
  const { gateway, mode } = form.values;
  const isNestpay = gateway === 'NESTPAY';
  const isKept = terminal?.gateway === gateway;
  const input = (name: keyof typeof t.fields, description?: string | false) => ({
    label: t.fields[name],
    required: true,
    description,
    inputWrapperOrder: HINT_BELOW,
    ...form.getInputProps(name),
  });
  return (
    <>
      <FieldRow>
        <TextInput {...input('name')} />
        {!terminal && <OwnerPicker {...form.getInputProps('organizationId')} />}
        <Select {...input('gateway')} allowDeselect={false} data={optionsFrom(GATEWAY_NAMES)} />
      </FieldRow>
      <FieldRow>
        <Picker
          {...input('bank', !isNestpay && t.bankHint)}
          {...form.getInputProps('bankId')}
          required={isNestpay}
          clearable={!isNestpay}
          source={bankSource}
          preset={terminal?.bank}
        />
        <Select {...input('mode', t.modeHint)} allowDeselect={false} data={optionsFrom(t.modes)} />
        <MultiSelect {...input('currencies', t.currenciesHint)} data={CURRENCIES} />
      </FieldRow>
      <Checkbox
        label={t.fields.isDefault}
        description={t.defaultHint}
        {...form.getInputProps('isDefault', { type: 'checkbox' })}
      />
      <Checkbox label={t.fields.active} {...form.getInputProps('active', { type: 'checkbox' })} />

      <Divider label={t.connection} labelPosition="left" />
      <FieldRow>
        {isNestpay && (
          <TextInput {...input('pageUrl')} placeholder="https://pos.example.com/fim/est3Dgate" />
        )}
        <TextInput {...input('apiUrl')} placeholder={EXAMPLES[gateway][mode]} />
      </FieldRow>
      {isNestpay && (
        <FieldRow>
          <TextInput {...input('clientId')} autoComplete="off" />
          <TextInput {...input('apiUser')} autoComplete="off" />
        </FieldRow>
      )}
      <FieldRow>
        {SECRETS[gateway].map((name) => (
          <PasswordField
            key={name}
            {...input(name, isKept && t.secretKept)}
            required={!isKept}
            autoComplete="new-password"
          />
        ))}
      </FieldRow>
      <Instalments form={form} />
    </>
  );
}
