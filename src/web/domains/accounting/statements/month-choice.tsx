import { Group, Select } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { addMonths, monthOf } from '../../../../shared/dates';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { statementTexts } from './texts';
import { useStatementCounts } from './use-statement-counts';

const MONTHS_OFFERED = 120;

interface Choice {
  month: string;
  currency: Currency;
  /** Newest first. */
  months: string[];
}

/** This month and those before it, newest first. */
export function useMonths(): string[] {
  const first = `${monthOf(useToday())}-01`;
  return Array.from({ length: MONTHS_OFFERED }, (_, back) => monthOf(addMonths(first, -back)));
}

/** The month and the currency in the URL. Without them, it is last month, in euros unless its statements are all in other currencies. */
export function useMonthChoice(offered: 'past' | 'begun'): Choice {
  const [params] = useUrlParams();
  const begun = useMonths();
  const months = offered === 'past' ? begun.slice(1) : begun;
  const month = months.find((each) => each === params.month) ?? begun[1] ?? '';
  const counts = useStatementCounts({ month });
  const usual = (['EUR', ...CURRENCIES] as const).find((each) => counts.has(each)) ?? 'EUR';
  return { months, month, currency: CURRENCIES.find((each) => each === params.currency) ?? usual };
}

export function MonthChoice({
  choice: { month, currency, months },
  children,
}: {
  choice: Choice;
  children?: ReactNode;
}): ReactElement {
  const t = useTexts(statementTexts);
  const format = useFormat();
  const [, setParams] = useUrlParams();
  return (
    <Group gap="xs" align="flex-end">
      <Select
        label={t.month}
        w="11rem"
        allowDeselect={false}
        data={months.map((value) => ({ value, label: format.month(value) }))}
        value={month}
        onChange={(value) => setParams({ month: value ?? undefined, page: undefined })}
      />
      <Select
        label={t.currency}
        w="7rem"
        allowDeselect={false}
        data={CURRENCIES}
        value={currency}
        onChange={(value) => setParams({ currency: value ?? undefined, page: undefined })}
      />
      {children}
    </Group>
  );
}
