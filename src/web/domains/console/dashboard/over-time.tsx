import { useNavigate } from '@tanstack/react-router';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { useFormat } from '../../../kit/use-format';
import type { Sales } from './currency';
import classes from './dashboard.module.css';
import { describePeriod } from './period';
import { salesLink } from './sales-link';
import { dashboardTexts } from './texts';

const Chart = lazy(async () => ({ default: (await import('./charts')).OverTimeChart }));

/** The table under the chart has the same figures and links. */
export function SalesOverTime({ currency, overTime }: Sales): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const navigate = useNavigate();
  const money = (amount: number): string => format.money(amount, currency);
  const steps = overTime.map((step) => ({
    ...step,
    id: step.from,
    name: describePeriod(step, format),
    link: salesLink({ from: step.from, to: step.to, currency }),
  }));

  return (
    <div>
      <div className={classes.legend} aria-hidden>
        <i /> {t.thisPeriod} <i data-before /> {t.periodBefore}
      </div>
      <div className={classes.plot}>
        <Suspense fallback={<div aria-busy />}>
          <Chart
            currency={currency}
            steps={steps}
            onOpen={({ link }) => void navigate({ href: link })}
          />
        </Suspense>
      </div>
      <details className={classes.table}>
        <summary>{t.asTable}</summary>
        <DataTable
          label={`${t.overTime}, ${currency}`}
          items={steps}
          rowLink={({ link }) => link}
          columns={[
            { title: t.date, render: ({ name }) => name },
            { title: t.thisPeriod, kind: 'number', render: ({ amount }) => money(amount) },
            { title: t.periodBefore, kind: 'number', render: ({ before }) => money(before) },
          ]}
        />
      </details>
    </div>
  );
}
