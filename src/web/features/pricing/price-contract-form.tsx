import { Fieldset, Input, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { newPriceContractInput } from '../../../shared/features/pricing/schemas';
import { CURRENCIES } from '../../../shared/money';
import { api, bodyOf, type Schemas } from '../../api/client';
import { FieldRow, Form } from '../../kit/form/form';
import { useRecordForm } from '../../kit/form/use-record-form';
import { MoneyInput } from '../../kit/inputs/money-input';
import { optionsFrom } from '../../kit/inputs/options';
import { PercentInput } from '../../kit/inputs/percent-input';
import { useTexts } from '../../kit/language';
import { SeasonFields, seasonValues } from '../products/contract-fields';
import { guestTypeTexts } from '../products/guest-type-texts';
import { useGuestTypes, usePackages } from '../products/queries';
import { pricingTexts } from './texts';

type PriceContract = Schemas['PriceContract'];
type Rate = PriceContract['rates'][number];

interface PriceContractFormProps {
  productId: string;
  contract?: PriceContract;
  readOnly: boolean;
}

export function PriceContractForm(props: PriceContractFormProps): ReactElement {
  const { productId, contract } = props;
  const t = useTexts(pricingTexts);
  const { types } = useTexts(guestTypeTexts);
  const packages = usePackages(productId).data?.items ?? [];
  const paying = useGuestTypes(productId).data?.items.filter(({ strategy }) => strategy !== 'FREE');

  const form = useRecordForm({
    schema: newPriceContractInput,
    version: contract?.version,
    initialValues: {
      ...seasonValues(contract),
      currency: contract?.currency ?? 'EUR',
      taxRate: contract?.taxRate ?? 2000,
      channel: contract?.channel ?? null,
      rates: contract?.rates ?? [],
    },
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
  const { rates, currency } = form.values;

  function cell(packageId: string, guestType: Rate['guestType']): ReactElement {
    const index = rates.findIndex(
      (rate) => rate.packageId === packageId && rate.guestType === guestType,
    );
    const path = `rates.${index}.amount`;

    function change(amount: number | null): void {
      if (amount === null) form.removeListItem('rates', index);
      else if (index < 0) form.insertListItem('rates', { packageId, guestType, amount });
      else form.setFieldValue(path, amount);
    }

    return (
      <MoneyInput
        key={guestType}
        label={types[guestType]}
        currency={currency}
        data-path={path}
        value={rates[index]?.amount ?? null}
        error={form.errors[path]}
        onChange={change}
      />
    );
  }

  return (
    <Form form={form} readOnly={props.readOnly}>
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
      </FieldRow>
      <Select
        label={t.fields.channel}
        placeholder={t.allChannels}
        data={optionsFrom(t.channels)}
        {...form.getInputProps('channel')}
      />
      <Input.Wrapper
        label={t.fields.rates}
        labelElement="div"
        description={packages.length > 0 && paying?.length ? t.ratesHint : t.needsGuestType}
      />
      {packages.map(({ id, name }) => (
        <Fieldset key={id} legend={name}>
          <FieldRow>{paying?.map(({ type }) => cell(id, type))}</FieldRow>
        </Fieldset>
      ))}
    </Form>
  );
}
