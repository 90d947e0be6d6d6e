import { Group, Radio } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Cash } from '../../../../shared/accounting/ledger/tender';
import { HINT_BELOW } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { METHOD_WORDS } from '../../payments/cash/method-words';
import type { ShownRates } from '../../payments/cash/settings';
import { paidExactly, TenderInputs, type TenderValues } from '../../payments/cash/tender-inputs';
import { deskTexts } from './texts';
import type { DeskValues, Paying } from './values';

/** What the guest hands over now, if anything. */
export function tendersOf(
  { paying, payment }: DeskValues,
  due: Cash | undefined,
): TenderValues | undefined {
  if (paying === 'LATER' || !due || due.amount === 0) return undefined;
  return paying === 'OTHER' ? payment : paidExactly(due, paying);
}

interface PaymentInputsProps {
  form: RecordForm<DeskValues>;
  /** Undefined until there is a price. */
  due: Cash | undefined;
  shownRates: ShownRates;
}

export function PaymentInputs({ form, due, shownRates }: PaymentInputsProps): ReactElement {
  const t = useTexts(deskTexts);
  const { methods } = useTexts(METHOD_WORDS);
  const format = useFormat();
  const { paying, payment } = form.values;
  const labels: Record<Paying, string> = {
    LATER: t.later,
    CASH: methods.CASH,
    TERMINAL: methods.TERMINAL,
    TRANSFER: methods.TRANSFER,
    OTHER: t.otherAmounts,
  };
  const taking = due && t.takes(format.money(due.amount, due.currency));
  const hint = paying === 'LATER' ? t.otherHint : (taking ?? t.needsPrice);

  return (
    <>
      <Radio.Group
        label={t.payment}
        description={!(paying === 'OTHER' && due) && hint}
        inputWrapperOrder={HINT_BELOW}
        value={paying}
        onChange={(chosen) =>
          form.setValues({ paying: chosen, ...(due && { payment: paidExactly(due) }) })
        }
      >
        <Group my={6} gap="xs" style={{ columnGap: '1.25rem' }}>
          {Object.entries(labels).map(([value, label]) => (
            <Radio key={value} value={value} label={label} disabled={value === 'OTHER' && !due} />
          ))}
        </Group>
      </Radio.Group>
      {paying === 'OTHER' && due && (
        <TenderInputs
          form={form}
          values={payment}
          prefix="payment."
          owed={due}
          shownRates={shownRates}
        />
      )}
    </>
  );
}
