import { Box, Button, Group, Input, Select, Stack, Text, Textarea } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { TERM_WORDS } from '../../../../shared/suppliers/agreements/terms';
import type { Schemas } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { categorySource, lineOf } from '../../catalogue/dictionaries/sources';
import { agreementTexts } from './texts';

type Stored = Omit<Schemas['StandardTerms'], 'id' | 'version'>;

type TermsValues = Omit<Stored, 'categoryCommissions' | 'text'> & {
  categoryCommissions: { categoryId: string | null; rate: number | null }[];
  text: string;
};

export function termsValues(terms: Stored): TermsValues {
  const { commissionRate, serviceFeeRate, serviceFeeShare, paymentProvider, withholdingRate } =
    terms;
  const categoryCommissions = terms.categoryCommissions.map(({ categoryId, rate }) => ({
    categoryId,
    rate,
  }));
  return {
    commissionRate,
    serviceFeeRate,
    serviceFeeShare,
    paymentProvider,
    withholdingRate,
    categoryCommissions,
    text: terms.text ?? '',
  };
}

export function TermsInputs<Values extends TermsValues>(props: {
  form: RecordForm<Values>;
}): ReactElement {
  const form = props.form as unknown as RecordForm<TermsValues>;
  const t = useTexts(agreementTexts);
  const words = useTexts(TERM_WORDS);
  const input = (name: Exclude<keyof TermsValues, 'categoryCommissions'>) => ({
    label: words[name],
    required: name !== 'text',
    ...form.getInputProps(name),
  });
  const rows = form.values.categoryCommissions;

  return (
    <>
      <FieldRow>
        <PercentInput {...input('commissionRate')} />
        <PercentInput {...input('withholdingRate')} />
      </FieldRow>
      <Input.Wrapper
        role="group"
        aria-label={words.categoryCommissions}
        label={words.categoryCommissions}
        labelElement="div"
        description={t.categoryHint}
      >
        <Stack gap="xs" mt={6} align="flex-start">
          {rows.map((_row, index) => (
            <Group key={index} gap="xs" wrap="nowrap" align="flex-start" w="100%" maw={560}>
              <Picker
                flex={1}
                aria-label={`${t.category} ${index + 1}`}
                source={categorySource}
                describe={lineOf}
                {...form.getInputProps(`categoryCommissions.${index}.categoryId`)}
              />
              <PercentInput
                w={110}
                aria-label={`${t.rate} ${index + 1}`}
                {...form.getInputProps(`categoryCommissions.${index}.rate`)}
              />
              <Box mt={4}>
                <OrderButtons
                  name={`${t.category} ${index + 1}`}
                  index={index}
                  count={rows.length}
                  onRemove={() => form.removeListItem('categoryCommissions', index)}
                />
              </Box>
            </Group>
          ))}
          <Button
            variant="subtle"
            px="xs"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() =>
              form.insertListItem('categoryCommissions', { categoryId: null, rate: null })
            }
          >
            {t.addCategory}
          </Button>
        </Stack>
      </Input.Wrapper>
      <FieldRow>
        <PercentInput {...input('serviceFeeRate')} />
        <Select
          {...input('serviceFeeShare')}
          allowDeselect={false}
          data={optionsFrom(words.shares)}
        />
      </FieldRow>
      <Select
        {...input('paymentProvider')}
        allowDeselect={false}
        data={optionsFrom(words.providers)}
      />
      <Text c="dimmed">{words.scope}</Text>
      <Textarea {...input('text')} autosize minRows={6} maxRows={24} />
    </>
  );
}
