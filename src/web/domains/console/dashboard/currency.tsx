import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { definePreference, usePreference } from '../../../kit/preferences';
import { dashboardTexts } from './texts';

type Dashboard = Schemas['Dashboard'];
export type Sales = NonNullable<Dashboard['sales']>[number];

const currencyPreference = definePreference('dashboard-currency', ['busiest', ...CURRENCIES]);

/** Amounts in different currencies cannot be compared, so this goes by the days with sales. */
function busiestOf({ sales, payouts }: Dashboard): Currency | undefined {
  const daysOf = ({ overTime }: Sales): number => overTime.filter(({ amount }) => amount).length;
  return (sales?.toSorted((a, b) => daysOf(b) - daysOf(a))[0] ?? payouts[0])?.currency;
}

/** The currency of every amount on the page. One that the user chose stays, also with no sales. */
export function useCurrency(dashboard: Dashboard): Currency | undefined {
  const chosen = usePreference(currencyPreference);
  return chosen === 'busiest' ? busiestOf(dashboard) : chosen;
}

export function CurrencySwitch({ dashboard }: { dashboard: Dashboard }): ReactNode {
  const t = useTexts(dashboardTexts);
  const shown = useCurrency(dashboard);
  const used = [...(dashboard.sales ?? []), ...dashboard.payouts].map(({ currency }) => currency);
  const offered = CURRENCIES.filter((currency) => currency === shown || used.includes(currency));
  return (
    offered.length > 1 && (
      <SegmentedControl
        aria-label={t.currency}
        data={offered}
        value={shown}
        onChange={currencyPreference.set}
      />
    )
  );
}
