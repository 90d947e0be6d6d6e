import { Anchor, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Figures } from '../../../kit/figures';
import { useTexts } from '../../../kit/language';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { DiscountNotes } from '../../accounting/statements/discount-notes';
import { salesChange } from './change';
import { CurrencySwitch, type Sales, useCurrency } from './currency';
import { SalesOverTime } from './over-time';
import { Rankings } from './rankings';
import { salesLink } from './sales-link';
import classes from './dashboard.module.css';
import { occupancyText } from './occupancy-text';
import { describePeriod, type Period, PeriodPicker, usePeriod } from './period';
import { dashboardTexts } from './texts';

type Dashboard = Schemas['Dashboard'];

function Revenue({ period, sales }: { period: Period; sales: Sales }): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const today = useToday();
  const { currency, netSales, revenue } = sales;
  const figure = (label: string, { now, before }: typeof netSales): ReactElement => {
    const change = salesChange({ now, before }, period, today);
    return (
      <PathLink to={salesLink({ ...period, currency })}>
        <span>{label}</span> <strong>{format.money(now, currency)}</strong>{' '}
        <small>
          {change !== 0 && (
            <b data-rises={change > 0}>
              {change > 0 ? '▲' : '▼'}&nbsp;{format.percent(Math.abs(change))}{' '}
            </b>
          )}
          {t.before(format.money(before, currency))}
        </small>
      </PathLink>
    );
  };

  return (
    <Section title={t.salesIn(currency)}>
      <div className={classes.lead}>
        {revenue && figure(t.revenue, revenue)}
        {figure(t.netSales, netSales)}
      </div>
      <SalesOverTime {...sales} />
      <div className={classes.notes}>
        <DiscountNotes discounts={sales.discounts} currency={currency} />
      </div>
    </Section>
  );
}

function Attention({ attention, paymentTasks }: Dashboard): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  return (
    <Section title={t.attention}>
      {paymentTasks > 0 && (
        <Anchor component={PathLink} to="/payments/transactions?isTask=true">
          {t.paymentTasks(paymentTasks)}
        </Anchor>
      )}
      {attention.map(({ kind, name, date, link }) => (
        <div key={link + name}>
          <Anchor component={PathLink} to={link}>
            {name}
          </Anchor>
          <Text c="dimmed">
            {t.ending[kind]}: {format.date(date)}
          </Text>
        </div>
      ))}
      {paymentTasks + attention.length === 0 && <Text c="dimmed">{t.allWell}</Text>}
    </Section>
  );
}

function Overview(dashboard: Dashboard): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const { organization } = useMe();
  const {
    period,
    sales,
    reviews,
    payouts,
    requests,
    firstDeadline,
    cancellations,
    occupancy: { seats, capacity },
  } = dashboard;
  const shown = useCurrency(dashboard);
  const inCurrency = sales?.find(({ currency }) => currency === shown);
  const full = (when: 'now' | 'before'): string =>
    occupancyText({ seats: seats[when], capacity: capacity[when] }, format);

  return (
    <>
      {inCurrency && <Revenue period={period} sales={inCurrency} />}
      {sales && !inCurrency && (
        <Section title={shown ? t.salesIn(shown) : t.sales}>
          <Text c="dimmed">{t.noSales}</Text>
        </Section>
      )}
      <Figures
        items={[
          reviews !== null && {
            label: t.reviews,
            value: format.number(reviews.waiting),
            note: reviews.overdue > 0 && t.overdue(reviews.overdue),
            isFault: reviews.overdue > 0,
            to: '/organizations?status=PENDING_APPROVAL&sort=reviewDueAt',
          },
          ...payouts
            .filter(({ currency }) => currency === shown)
            .map(({ currency, amount, count }) => ({
              label: t.payouts,
              value: format.money(amount, currency),
              note: t.statements(count),
              to: `/payments/statements?due=PAY&currency=${currency}`,
            })),
          {
            label: t.requests,
            value: format.number(requests),
            note: firstDeadline && t.firstDeadline(format.instant(firstDeadline)),
            to: '/reservations?status=PENDING_CONFIRMATION&sort=expiresAt',
          },
          {
            label: t.occupancy,
            value: full('now'),
            note: t.before(full('before')),
            to: `/dashboard/occupancy?${new URLSearchParams(period)}`,
          },
          {
            label: t.cancellations,
            value: format.number(cancellations.now),
            note: t.before(format.number(cancellations.before)),
            to: `/reservations?status=CANCELLED&booked=true&bookedFrom=${period.from}&bookedTo=${period.to}`,
          },
        ]}
      />
      {inCurrency && <Rankings period={period} sales={inCurrency} />}
      {(organization || dashboard.paymentTasks > 0) && <Attention {...dashboard} />}
    </>
  );
}

export function DashboardPage(): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const query = usePeriod();
  const dashboard = useQuery({
    queryKey: ['dashboard', query],
    queryFn: () => bodyOf(api.GET('/api/v1/dashboard', { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const { data } = dashboard;

  return (
    <Page
      title={t.title}
      description={
        data &&
        t.against(describePeriod(data.period, format), describePeriod(data.previous, format))
      }
      actions={
        <>
          {data && <CurrencySwitch dashboard={data} />}
          <PeriodPicker />
        </>
      }
    >
      <QueryResult query={dashboard}>{(figures) => <Overview {...figures} />}</QueryResult>
    </Page>
  );
}
