import { ActionIcon, Alert, Button, Group, Select, Text, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { DESK_METHODS } from '../../../../shared/accounting/ledger/schemas';
import type { Cash } from '../../../../shared/accounting/ledger/tender';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import { formatDeskRate, rateBetween } from '../../../../shared/payments/cash/rates';
import { MOST_TENDERS } from '../../../../shared/payments/cash/schemas';
import { dueIn, type Offered, settle } from '../../../../shared/payments/cash/settle';
import { commonTexts } from '../../../kit/common-texts';
import { HINT_BELOW } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { billTexts } from '../../booking/reservations/bill-texts';
import { Amounts } from '../../offer/availability/amounts';
import { METHOD_WORDS } from './method-words';
import type { ShownRates } from './settings';
import { tenderTexts } from './texts';

type Typed = Omit<Offered, 'amount'> & { amount: number | null };

export type TenderValues = {
  tenders: Typed[];
  changeCurrency: Currency | null;
  reference: string;
};

/** Exactly what is owed, by one method. */
export function paidExactly(owed: Cash, method: Offered['method'] = 'CASH'): TenderValues {
  return { tenders: [{ ...owed, method }], changeCurrency: null, reference: '' };
}

export function readable(tenders: Typed[]): Offered[] {
  return tenders.filter((tender): tender is Offered => (tender.amount ?? 0) > 0);
}

interface TenderInputsProps<Values> {
  form: RecordForm<Values>;
  values: TenderValues;
  /** Where the form keeps `values`, such as `payment.`. */
  prefix?: string;
  owed: Cash;
  shownRates: ShownRates;
}

/** One or more amounts, in any currency that the desk has a rate for, with the change or the rest. */
export function TenderInputs<Values>({
  values: { tenders, changeCurrency },
  prefix = '',
  owed,
  shownRates: { rates, areNew },
  ...props
}: TenderInputsProps<Values>): ReactElement {
  const form = props.form as unknown as RecordForm<Record<string, Typed[]>>;
  const t = useTexts(tenderTexts);
  const bill = useTexts(billTexts);
  const common = useTexts(commonTexts);
  const { methods } = useTexts(METHOD_WORDS);
  const language = useLanguage();
  const format = useFormat();
  const currencies = CURRENCIES.filter((each) => dueIn(each, owed, rates) !== undefined);
  const settled = settle(owed, readable(tenders), rates, changeCurrency);

  /** What the other tenders leave to pay, in one currency. */
  function restIn(currency: Currency, others: Typed[]): number | null {
    const after = settle(owed, readable(others), rates);
    const left = 'fault' in after ? 0 : after.left;
    return dueIn(currency, { ...owed, amount: left }, rates) || null;
  }

  function chooseCurrency(index: number, currency: Currency): void {
    const amount = restIn(currency, tenders.toSpliced(index, 1));
    form.replaceListItem(`${prefix}tenders`, index, {
      method: 'CASH',
      ...tenders[index],
      currency,
      amount,
    });
  }

  return (
    <>
      {areNew && <Alert color="yellow">{t.newRates}</Alert>}
      {tenders.map(({ currency }, index) => {
        const rate = rateBetween(rates, owed.currency, currency);
        return (
          <Group key={index} role="group" aria-label={t.tender(index + 1)} gap="xs" align="start">
            {(currencies.length > 1 || currency !== owed.currency) && (
              <Select
                w={92}
                label={common.currency}
                labelProps={{ style: { whiteSpace: 'nowrap' } }}
                allowDeselect={false}
                data={currencies}
                value={currency}
                onChange={(chosen) => chosen && chooseCurrency(index, chosen)}
              />
            )}
            <MoneyInput
              flex="2 1 150px"
              label={bill.amount}
              required
              data-autofocus={index === 0 || undefined}
              currency={currency}
              description={rate && formatDeskRate(rate, language)}
              inputWrapperOrder={HINT_BELOW}
              {...form.getInputProps(`${prefix}tenders.${index}.amount`)}
            />
            <Select
              flex="1 1 150px"
              label={bill.method}
              allowDeselect={false}
              data={DESK_METHODS.map((value) => ({ value, label: methods[value] }))}
              {...form.getInputProps(`${prefix}tenders.${index}.method`)}
            />
            {tenders.length > 1 && (
              <ActionIcon
                mt={28}
                variant="subtle"
                color="gray"
                aria-label={t.remove(index + 1)}
                onClick={() => form.removeListItem(`${prefix}tenders`, index)}
              >
                <IconX size={16} aria-hidden />
              </ActionIcon>
            )}
          </Group>
        );
      })}
      {tenders.length < MOST_TENDERS && (
        <Group>
          <Button
            variant="subtle"
            px="xs"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() =>
              form.insertListItem(`${prefix}tenders`, {
                method: 'CASH',
                currency: owed.currency,
                amount: restIn(owed.currency, tenders),
              })
            }
          >
            {t.add}
          </Button>
        </Group>
      )}
      <div aria-live="polite">
        {'fault' in settled ? (
          <Text c="var(--mantine-color-error)">{settled.fault.message.text(language)}</Text>
        ) : (
          <Amounts
            label={t.stillOwed}
            rows={[
              [bill.balance, format.money(owed.amount, owed.currency)],
              ...settled.payments.map(({ method, amount, tender }): [string, string] => [
                `${methods[method]} · ${format.money(tender.handed, tender.currency)}`,
                format.money(-amount, owed.currency),
              ]),
            ]}
            total={
              settled.change
                ? [t.change, format.money(settled.change.amount, settled.change.currency)]
                : [t.stillOwed, format.money(settled.left, owed.currency)]
            }
          />
        )}
      </div>
      {currencies.length > 1 && (changeCurrency || ('change' in settled && settled.change)) && (
        <Select
          label={t.changeIn}
          allowDeselect={false}
          data={currencies}
          {...form.getInputProps(`${prefix}changeCurrency`)}
          value={changeCurrency ?? ('change' in settled ? settled.change?.currency : null)}
        />
      )}
      <TextInput
        label={bill.reference}
        autoComplete="off"
        {...form.getInputProps(`${prefix}reference`)}
      />
    </>
  );
}
