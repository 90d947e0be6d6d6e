import { Button, Divider, Fieldset, Group, Switch, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { Picker } from '../../../kit/inputs/picker';
import { PickerList } from '../../../kit/inputs/picker-list';
import { useTexts } from '../../../kit/language';
import { productsOf } from '../websites/sources';
import { NetPrices } from './net-prices';
import { termsTexts } from './texts';
import type { TermsValues } from './values';

const NEW_RATE = { productId: null, name: null, rate: null, from: null, to: null };

function Commissions({ form }: { form: RecordForm<TermsValues> }): ReactElement {
  const { rates, fields, from, to } = useTexts(termsTexts);
  const { commissions, organizationId } = form.values;
  return (
    <>
      <Divider label={fields.commissions} labelPosition="left" />
      {commissions.map((row, index) => {
        const path = `commissions.${index}`;
        const name = rates.row(index + 1);
        return (
          <Fieldset key={index} legend={name} p="sm">
            <Group gap="xs" align="flex-start">
              <Picker
                flex="2 1 200px"
                label={rates.product}
                placeholder={rates.every}
                clearable
                source={productsOf(organizationId)}
                preset={row.productId && row.name ? { id: row.productId, name: row.name } : null}
                {...form.getInputProps(`${path}.productId`)}
                onChange={(productId, product) =>
                  form.setFieldValue(path, { ...row, productId, name: product?.name ?? null })
                }
              />
              <DateInput flex="1 1 130px" label={from} {...form.getInputProps(`${path}.from`)} />
              <DateInput
                flex="1 1 130px"
                label={to}
                minDate={row.from}
                {...form.getInputProps(`${path}.to`)}
              />
              <PercentInput
                flex="1 1 90px"
                label={rates.rate}
                required
                {...form.getInputProps(`${path}.rate`)}
              />
              <OrderButtons
                name={name}
                index={index}
                count={commissions.length}
                onRemove={() => form.setFieldValue('commissions', commissions.toSpliced(index, 1))}
              />
            </Group>
          </Fieldset>
        );
      })}
      <Group gap="sm">
        <Button
          variant="default"
          size="xs"
          onClick={() => form.setFieldValue('commissions', [...commissions, NEW_RATE])}
        >
          {rates.add}
        </Button>
        <Text size="xs" c="dimmed" flex="1 1 240px">
          {rates.hint}
        </Text>
      </Group>
    </>
  );
}

/** The terms of an agent or of a reseller's connection. `children` go beside the commission. */
export function TermsInputs({
  form,
  children,
}: {
  form: RecordForm<TermsValues>;
  children?: ReactNode;
}): ReactElement {
  const t = useTexts(termsTexts);
  const { products, organizationId } = form.values;
  return (
    <>
      <FieldRow>
        <PercentInput
          label={t.fields.commissionRate}
          required
          description={t.commissionHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('commissionRate')}
        />
        {children}
      </FieldRow>
      <Switch
        label={t.allProducts}
        checked={!products}
        onChange={() => form.setFieldValue('products', products ? null : [])}
      />
      {products && (
        <PickerList
          label={t.fields.products}
          source={productsOf(organizationId)}
          path="productIds"
          value={products}
          error={form.errors.productIds}
          onChange={(chosen) => form.setFieldValue('products', chosen)}
        />
      )}
      <Commissions form={form} />
      <NetPrices form={form} />
    </>
  );
}
