import { Checkbox, Divider, Select, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { type Currency, CURRENCIES } from '../../../../shared/money';
import { contentTexts } from '../../../kit/content/texts';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { PhoneInput } from '../../../kit/inputs/phone-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { TermsInputs } from '../selling-terms/terms-inputs';
import type { TermsValues } from '../selling-terms/values';
import { agentTexts } from './texts';

export type Limits = Partial<Record<Currency, number | null>>;

function CreditLimits({ form }: { form: RecordForm<TermsValues> }): ReactElement {
  const t = useTexts(agentTexts);
  const limits = form.values.limits as Limits;
  const given = CURRENCIES.filter((currency) => limits[currency] != null);
  return (
    <>
      <Divider label={t.fields.creditLimits} labelPosition="left" />
      <Text size="xs" c="dimmed">
        {t.limitsHint}
      </Text>
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="sm">
        {CURRENCIES.map((currency) => {
          // The schema knows a limit by its place among those that are given.
          const path = `creditLimits.${given.indexOf(currency)}.amount`;
          return (
            <MoneyInput
              key={currency}
              label={t.limitIn(currency)}
              placeholder={t.noLimit}
              currency={currency}
              {...form.getInputProps(`limits.${currency}`)}
              data-path={path}
              error={form.errors[path]}
            />
          );
        })}
      </SimpleGrid>
    </>
  );
}

export function AgentInputs({
  form,
  isNew,
}: {
  form: RecordForm<TermsValues>;
  isNew: boolean;
}): ReactElement {
  const { fields, activeHint, termsHint } = useTexts(agentTexts);
  const { locales } = useTexts(contentTexts);
  const organization = useTexts(organizationTexts).one;
  const isAdmin = useMe().role === 'admin';
  const text = (name: keyof typeof fields): ReactElement => (
    <TextInput label={fields[name]} autoComplete="off" {...form.getInputProps(name)} />
  );
  return (
    <>
      {isNew && isAdmin && (
        <Picker
          label={organization}
          required
          source={organizationSource}
          {...form.getInputProps('organizationId')}
        />
      )}
      <FieldRow>
        <TextInput label={fields.name} required autoFocus={isNew} {...form.getInputProps('name')} />
        {text('legalTitle')}
      </FieldRow>
      <FieldRow>
        {text('taxOffice')}
        {text('taxNumber')}
      </FieldRow>
      <Textarea label={fields.address} autosize {...form.getInputProps('address')} />
      <FieldRow>
        {text('contactName')}
        <PhoneInput label={fields.phone} autoComplete="off" {...form.getInputProps('phone')} />
      </FieldRow>
      <FieldRow>
        {text('email')}
        <Select
          label={fields.locale}
          allowDeselect={false}
          data={optionsFrom(locales)}
          {...form.getInputProps('locale')}
        />
      </FieldRow>
      <Textarea label={fields.note} autosize {...form.getInputProps('note')} />
      <Checkbox
        label={fields.active}
        description={activeHint}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
      <Divider label={termsHint} labelPosition="left" />
      <TermsInputs form={form} />
      <CreditLimits form={form} />
    </>
  );
}
