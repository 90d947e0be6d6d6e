import { Title, Tooltip } from '@mantine/core';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import classes from './dashboard.module.css';
import { describePeriod } from './period';
import { dashboardTexts } from './texts';

type Sales = NonNullable<Schemas['Dashboard']['sales']>[number];

export function salesLink(filters: Record<string, string>): string {
  return `/dashboard/sales?${new URLSearchParams(filters)}`;
}

const inPercent = (share: number): string => `${100 * share}%`;

/**
 * The bars work only by sight and with a mouse. For screen readers and the keyboard, the table
 * below has the same figures and links.
 */
export function SalesOverTime({ currency, overTime }: Sales): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, currency);
  const amounts = overTime.flatMap(({ amount, before }) => [amount, before]);
  const [low, high] = [Math.min(0, ...amounts), Math.max(1, ...amounts)];
  const placed = (amount: number): CSSProperties => ({
    bottom: inPercent((Math.min(0, amount) - low) / (high - low)),
    height: inPercent(Math.abs(amount) / (high - low)),
  });
  const steps = overTime.map((step) => ({
    ...step,
    id: step.from,
    name: describePeriod(step, format),
    link: salesLink({ from: step.from, to: step.to, currency }),
  }));

  return (
    <div>
      <div aria-hidden>
        <div className={classes.scale}>
          <span>{high > 1 && money(high)}</span>
          <span className={classes.legend}>
            <i /> {t.thisPeriod} <i data-before /> {t.periodBefore}
          </span>
        </div>
        <div className={classes.plot}>
          <hr style={placed(0)} />
          {steps.map(({ id, name, amount, before, link }) => (
            <Tooltip key={id} label={`${name}: ${money(amount)} · ${t.before(money(before))}`}>
              <PathLink to={link} tabIndex={-1}>
                <i data-before style={placed(before)} />
                <i style={placed(amount)} />
              </PathLink>
            </Tooltip>
          ))}
        </div>
        <div className={classes.scale}>
          {[steps[0]?.from, steps.at(-1)?.to].map((date, index) => (
            <span key={index}>{date && format.date(date)}</span>
          ))}
        </div>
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

interface RankingProps {
  title: string;
  currency: Currency;
  items: { id: string; name: string; amount: number }[];
  linkTo: (id: string) => string;
}

export function Ranking({ title, currency, items, linkTo }: RankingProps): ReactNode {
  const format = useFormat();
  if (items.length === 0) return null;
  const highest = Math.max(1, ...items.map(({ amount }) => amount));
  return (
    <div>
      <Title order={3} size="h5" mb={4}>
        {title}
      </Title>
      <ul className={classes.ranking}>
        {items.map(({ id, name, amount }) => (
          <li key={id}>
            <PathLink to={linkTo(id)}>
              <span>{name}</span> <b>{format.money(amount, currency)}</b>
              <i style={{ width: inPercent(Math.max(0, amount) / highest) }} />
            </PathLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
