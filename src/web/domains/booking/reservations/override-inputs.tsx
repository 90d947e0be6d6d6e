import { Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { priceOverride } from '../../../../shared/booking/reservations/price-schemas';
import type { Currency } from '../../../../shared/money';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { reservationTexts } from './texts';

export interface OverrideValues {
  priceOverride: { total: number | null; reason: string } | undefined;
}

/** Drawn only for those who may override a price. */
export function OverrideInputs<Values extends OverrideValues>({
  currency,
  ...props
}: {
  form: RecordForm<Values>;
  currency: Currency | null;
}): ReactNode {
  const form = props.form as unknown as RecordForm<OverrideValues>;
  const t = useTexts(reservationTexts).override;
  const isOn = form.values.priceOverride !== undefined;
  if (!useCan()('create', 'PriceOverride')) return null;
  return (
    <>
      <Switch
        label={t.toggle}
        checked={isOn}
        onChange={() =>
          form.setFieldValue('priceOverride', isOn ? undefined : { total: null, reason: '' })
        }
      />
      {isOn && (
        <FieldRow>
          <MoneyInput
            label={t.total}
            required
            currency={currency}
            {...form.getInputProps('priceOverride.total')}
          />
          <TextInput label={t.reason} required {...form.getInputProps('priceOverride.reason')} />
        </FieldRow>
      )}
    </>
  );
}

/** The new total, once it is one. */
export function overrideTotal({ priceOverride: override }: OverrideValues): number | undefined {
  return priceOverride.shape.total.safeParse(override?.total).data;
}
