import { Input, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { newPriceContractInput } from '../../../../shared/offer/pricing/schemas';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { PercentInput } from '../../../kit/inputs/percent-input';
import { useTexts } from '../../../kit/language';
import { SeasonFields, seasonValues } from '../seasons/season-fields';
import type { GuestType, Package } from '../products/queries';
import { RateGrid } from './rate-grid';
import { GRID_KINDS, ratesFrom, rowsFrom, type RateRow } from './rate-rows';
import { pricingTexts } from './texts';

interface PriceContractFormProps {
  productId: string;
  packages: Package[];
  guestTypes: GuestType[];
  contract?: Schemas['PriceContract'];
  /** That of the product's other contracts, for a new one. */
  usualCurrency?: Currency;
  readOnly: boolean;
}

export function PriceContractForm({
  productId,
  packages,
  guestTypes,
  contract,
  usualCurrency = 'EUR',
  readOnly,
}: PriceContractFormProps): ReactElement {
  const t = useTexts(pricingTexts);
  const form = useRecordForm({
    schema: newPriceContractInput,
    version: contract?.version,
    initialValues: {
      ...seasonValues(contract),
      currency: contract?.currency ?? usualCurrency,
      taxRate: contract?.taxRate ?? 2000,
      channel: contract?.channel ?? null,
      rows: rowsFrom(contract?.rates ?? [], packages, guestTypes),
    },
    toInput: ({ rows, ...values }) => ({ ...values, rates: ratesFrom(rows) }),
    save: (body, { version }) =>
      bodyOf(
        contract
          ? api.PUT('/api/v1/price-contracts/{id}', {
              params: { path: { id: contract.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/products/{id}/price-contracts', {
              params: { path: { id: productId } },
              body,
            }),
      ),
  });
  const { rows, currency } = form.values;

  function setRows(next: RateRow[]): void {
    form.setFieldValue('rows', next);
    // A fault is known by its cell's place among the filled ones, which has just changed.
    for (const path of Object.keys(form.errors))
      if (path.startsWith('rates.')) form.clearFieldError(path);
  }

  return (
    <Form form={form} readOnly={readOnly}>
      <SeasonFields form={form} />
      <FieldRow>
        <Select
          label={t.fields.currency}
          required
          allowDeselect={false}
          data={CURRENCIES}
          {...form.getInputProps('currency')}
        />
        <PercentInput label={t.fields.taxRate} required {...form.getInputProps('taxRate')} />
        <Select
          label={t.fields.channel}
          placeholder={t.allChannels}
          description={t.channelHint}
          inputWrapperOrder={HINT_BELOW}
          data={optionsFrom(t.channels)}
          {...form.getInputProps('channel')}
        />
      </FieldRow>
      <Input.Wrapper
        label={t.fields.rates}
        labelElement="div"
        description={rows.length > 0 ? t.ratesHint : t.needsGuestType}
      />
      {GRID_KINDS.map((kind) => (
        <RateGrid
          key={kind}
          kind={kind}
          rows={rows}
          packages={packages}
          guestTypes={guestTypes}
          currency={currency}
          errors={form.errors}
          onChange={setRows}
        />
      ))}
    </Form>
  );
}
