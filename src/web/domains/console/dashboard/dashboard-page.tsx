import { Anchor, Text, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { sortedSet } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { type Figure, Figures } from '../../../kit/figures';
import { useTexts } from '../../../kit/language';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { pricingTexts } from '../../offer/pricing/texts';
import { Ranking, salesLink, SalesOverTime } from './charts';
import classes from './dashboard.module.css';
import { occupancyText } from './occupancy-text';
import { describePeriod, type Period, PeriodPicker, usePeriod } from './period';
import { dashboardTexts } from './texts';

type Dashboard = Schemas['Dashboard'];

function SalesSection({
  period,
  sales,
}: {
  period: Period;
  sales: NonNullable<Dashboard['sales']>[number];
}): ReactElement {
  const t = useTexts(dashboardTexts);
  const { channels } = useTexts(pricingTexts);
  const format = useFormat();
  const { currency, netSales, revenue } = sales;
  const figure = (label: string, { now, before }: typeof netSales): Figure => {
    const change = before > 0 ? Math.round((100 * (now - before)) / before) * 100 : 0;
    return {
      label,
      value: format.money(now, currency),
      note:
        t.before(format.money(before, currency)) +
        (change ? ` · ${change > 0 ? '▲' : '▼'}\u00a0${format.percent(Math.abs(change))}` : ''),
      to: salesLink({ ...period, currency }),
    };
  };
  const rankings = [
    [t.byOrganization, 'organizationId', sales.byOrganization],
    [t.byDestination, 'destinationId', sales.byDestination],
    [t.byProduct, 'productId', sales.byProduct],
    [t.byAgent, 'agentId', sales.byAgent],
    [
      t.byChannel,
      'channel',
      sales.byChannel.map(({ channel, amount }) => ({
        id: channel,
        name: channels[channel],
        amount,
      })),
    ],
  ] as const;

  return (
    <Section title={t.salesIn(currency)}>
      <Figures
        items={[figure(t.netSales, netSales), revenue !== null && figure(t.revenue, revenue)]}
      />
      <SalesOverTime {...sales} />
      <div className={classes.rankings}>
        {rankings.map(([title, name, items]) => (
          <Ranking
            key={name}
            title={title}
            currency={currency}
            items={items}
            linkTo={(id) => salesLink({ ...period, currency, [name]: id })}
          />
        ))}
      </div>
    </Section>
  );
}

function ComingDepartures({ departures }: Pick<Dashboard, 'departures'>): ReactElement {
  const t = useTexts(dashboardTexts);
  const { guestCount } = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const can = useCan();
  return (
    <Section title={t.departures}>
      {departures.length === 0 ? (
        <Text c="dimmed">{t.nobodyComing}</Text>
      ) : (
        <div className={classes.days}>
          {sortedSet(departures.map(({ date }) => date)).map((day) => (
            <div key={day}>
              <Title order={3} size="h5" mb={4}>
                {format.date(day)}
              </Title>
              <ul className={classes.ranking}>
                {departures
                  .filter(({ date }) => date === day)
                  .map(({ product, date, time, guests }) => (
                    <li key={`${product.id} ${time}`}>
                      <PathLink
                        to={`/${can('read', 'Manifest') ? 'manifest?' : 'reservations?status=CONFIRMED&'}${new URLSearchParams({ productId: product.id, date })}`}
                      >
                        <span>
                          {format.time(time)} · {product.name}
                        </span>{' '}
                        <b>{guestCount(guests)}</b>
                      </PathLink>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </div>
      )}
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
  const full = (when: 'now' | 'before'): string =>
    occupancyText({ seats: seats[when], capacity: capacity[when] }, format);

  return (
    <>
      <Figures
        items={[
          reviews !== null && {
            label: t.reviews,
            value: format.number(reviews.waiting),
            note: reviews.overdue > 0 && t.overdue(reviews.overdue),
            isFault: reviews.overdue > 0,
            to: '/organizations?status=PENDING_APPROVAL&sort=reviewDueAt',
          },
          ...payouts.map(({ currency, amount, count }) => ({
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
      {organization ? (
        <div className={classes.pair}>
          <ComingDepartures {...dashboard} />
          <Attention {...dashboard} />
        </div>
      ) : (
        dashboard.paymentTasks > 0 && <Attention {...dashboard} />
      )}
      {sales?.map((each) => (
        <SalesSection key={each.currency} period={period} sales={each} />
      ))}
      {sales?.length === 0 && (
        <Section title={t.sales}>
          <Text c="dimmed">{t.noSales}</Text>
        </Section>
      )}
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
      actions={<PeriodPicker />}
    >
      <QueryResult query={dashboard}>{(figures) => <Overview {...figures} />}</QueryResult>
    </Page>
  );
}
