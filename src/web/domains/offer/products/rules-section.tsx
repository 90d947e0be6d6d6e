import { Checkbox, Fieldset, Group, Select, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { bookingRuleFields, QUESTIONS } from '../../../../shared/offer/products/booking-rules';
import { api, bodyOf } from '../../../api/client';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { useTexts } from '../../../kit/language';
import { guestTypeTexts } from './guest-type-texts';
import type { Product } from './queries';
import { AddRow, InputRow, SectionForm } from './section-form';
import { sectionTexts } from './section-texts';

export function RulesSection({ product }: { product: Product }): ReactElement {
  const t = useTexts(sectionTexts).rules;
  const { noLimit } = useTexts(guestTypeTexts);
  const { confirmation, cancellationPolicy, minParty, maxParty, questions } = product;
  const form = useRecordForm({
    schema: bookingRuleFields,
    version: product.version,
    initialValues: { confirmation, cancellationPolicy, minParty, maxParty, questions },
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/products/{id}/booking-rules', {
          params: { path: { id: product.id } },
          body: { ...input, version },
        }),
      ),
  });
  const tiers = form.values.cancellationPolicy;

  return (
    <SectionForm texts={t} form={form}>
      <Select
        label={t.fields.confirmation}
        allowDeselect={false}
        data={optionsFrom(t.confirmations)}
        {...form.getInputProps('confirmation')}
      />
      <FieldRow>
        <IntegerInput
          label={t.fields.minParty}
          required
          description={t.partyHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('minParty')}
        />
        <IntegerInput
          label={t.fields.maxParty}
          placeholder={noLimit}
          {...form.getInputProps('maxParty')}
        />
      </FieldRow>
      <Fieldset legend={t.fields.cancellationPolicy}>
        <Stack gap="xs">
          {tiers.map((_tier, index) => (
            <InputRow
              key={index}
              name={t.nthTier(index + 1)}
              onRemove={() => form.removeListItem('cancellationPolicy', index)}
            >
              <IntegerInput
                label={t.hoursBefore}
                required
                {...form.getInputProps(`cancellationPolicy.${index}.hoursBefore`)}
              />
              <PercentInput
                label={t.refund}
                required
                {...form.getInputProps(`cancellationPolicy.${index}.refund`)}
              />
            </InputRow>
          ))}
          <Text c="dimmed">{tiers.length > 0 ? t.policyHint : t.noRefund}</Text>
          <AddRow
            onClick={() =>
              form.insertListItem('cancellationPolicy', {
                hoursBefore: null,
                refund: null,
              } as never)
            }
          >
            {t.addTier}
          </AddRow>
        </Stack>
      </Fieldset>
      <Checkbox.Group
        label={t.fields.questions}
        description={t.questionsHint}
        {...form.getInputProps('questions')}
      >
        <Group mt="xs">
          {QUESTIONS.map((each) => (
            <Checkbox key={each} value={each} label={t.questions[each]} />
          ))}
        </Group>
      </Checkbox.Group>
    </SectionForm>
  );
}
