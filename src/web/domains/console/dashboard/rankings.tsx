import { ColorSwatch, Progress } from '@mantine/core';
import { lazy, type ReactElement, Suspense } from 'react';
import { CHANNELS } from '../../../../shared/channels';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { pricingTexts } from '../../offer/pricing/texts';
import type { Sales } from './currency';
import classes from './dashboard.module.css';
import type { Period } from './period';
import { salesLink } from './sales-link';
import { dashboardTexts } from './texts';

const ShareChart = lazy(async () => ({ default: (await import('./charts')).ShareChart }));

/** By the channel's place in `CHANNELS`, so that it keeps its colour in every period. */
const COLORS = ['brand', 'yellow', 'blue', 'red', 'gray'];

interface RankingsProps {
  period: Period;
  sales: Sales;
}

function Channels({ period, sales: { currency, byChannel } }: RankingsProps): ReactElement {
  const t = useTexts(dashboardTexts);
  const { channels } = useTexts(pricingTexts);
  const format = useFormat();
  const shares = byChannel.map((share) => ({
    ...share,
    fill: `var(--mantine-color-${COLORS[CHANNELS.indexOf(share.channel) % COLORS.length]}-5)`,
  }));
  return (
    <Section title={t.byChannel}>
      <div className={classes.ring} aria-hidden>
        <Suspense fallback={<div aria-busy />}>
          <ShareChart shares={shares} />
        </Suspense>
      </div>
      <ul className={classes.ranking}>
        {shares.map(({ channel, amount, fill }) => (
          <li key={channel}>
            <PathLink to={salesLink({ ...period, currency, channel })}>
              <span>
                <ColorSwatch component="i" color={fill} size={10} withShadow={false} />
                {channels[channel]}
              </span>{' '}
              <b>{format.money(amount, currency)}</b>
            </PathLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Rankings({ period, sales }: RankingsProps): ReactElement {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const { currency } = sales;
  const rankings = [
    { title: t.byOrganization, filter: 'organizationId', items: sales.byOrganization },
    { title: t.byProduct, filter: 'productId', items: sales.byProduct },
    { title: t.byDestination, filter: 'destinationId', items: sales.byDestination },
    { title: t.byAgent, filter: 'agentId', items: sales.byAgent },
  ].filter(({ items }) => items.length > 0);

  return (
    <div className={classes.rankings} data-count={rankings.length + 1}>
      {sales.byChannel.length > 0 && <Channels period={period} sales={sales} />}
      {rankings.map(({ title, filter, items }) => (
        <Section key={filter} title={title}>
          <ul className={classes.ranking}>
            {items.map(({ id, name, amount }) => (
              <li key={id}>
                <PathLink to={salesLink({ ...period, currency, [filter]: id })}>
                  <span>{name}</span> <b>{format.money(amount, currency)}</b>
                  <Progress.Root size={4} aria-hidden>
                    <Progress.Section
                      withAria={false}
                      color="brand.5"
                      value={(100 * Math.max(0, amount)) / Math.max(1, items[0]?.amount ?? 0)}
                    />
                  </Progress.Root>
                </PathLink>
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}
