import { Anchor, Progress, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import { sumOf } from '../../../../shared/money';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { dayTexts } from './day-texts';
import { useFirstFew } from './first-few';
import classes from './home.module.css';

type Departure = Schemas['HomeDeparture'];

const SHOWN_AT_FIRST = 12;
const NEARLY_FULL = 0.9;

function Load({ load }: Pick<Departure, 'load'>): ReactElement {
  const t = useTexts(dayTexts);
  const format = useFormat();
  if (!load) return <Text c="dimmed">—</Text>;
  const share = load.taken / Math.max(1, load.capacity);
  return (
    <>
      {format.number(load.taken)} / {format.number(load.capacity)}
      {(load.strategy === 'PER_UNIT' || load.strategy === 'PER_BOOKING') && (
        <Text size="xs" c="dimmed">
          {t.loadIn[load.strategy]}
        </Text>
      )}
      <Progress.Root size={4} mt={3} aria-hidden>
        <Progress.Section
          withAria={false}
          value={Math.min(100, 100 * share)}
          color={share >= NEARLY_FULL ? 'yellow.5' : 'brand.5'}
        />
      </Progress.Root>
    </>
  );
}

function Time({ time, minutes }: Departure): ReactElement {
  const format = useFormat();
  return (
    <>
      {format.time(minutes?.first ?? time)}
      {minutes && minutes.last !== minutes.first && <div>– {format.time(minutes.last)}</div>}
    </>
  );
}

/** Rows are in the order in which they leave, so a time in another zone would seem out of place. */
function Zone({
  of: { time, minutes, timeZone },
  among,
}: {
  of: Departure;
  among: Departure[];
}): ReactNode {
  const t = useTexts(dayTexts);
  const byZone = groupedBy(among, (each) => each.timeZone);
  const [usual] = [...byZone].toSorted(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (timeZone === usual || !(time ?? minutes)) return null;
  return (
    <Text size="xs" c="dimmed">
      {t.zone(timeZone.replace(/.*\//, '').replaceAll('_', ' '))}
    </Text>
  );
}

function useListOf(): (departure: Departure) => string {
  const can = useCan();
  return ({ productId, date, time }) =>
    can('read', 'Manifest')
      ? `/manifest?${new URLSearchParams({ date, productId, ...(time && { time }) })}`
      : `/reservations?${new URLSearchParams({ status: 'CONFIRMED', productId, date })}`;
}

export function Departures({
  day,
  departures,
}: {
  day: 'TODAY' | 'TOMORROW';
  departures: Departure[];
}): ReactElement {
  const t = useTexts(dayTexts);
  const { guestCount } = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const listOf = useListOf();
  const [shown, showRest] = useFirstFew(departures, SHOWN_AT_FIRST);
  const dates = [...new Set(departures.map(({ date }) => date))].map(format.date);
  const guests = sumOf(departures.map((each) => each.guests));

  return (
    <Section
      title={t.departures[day]}
      description={guests > 0 && `${dates.join(', ')} · ${guestCount(guests)}`}
    >
      {departures.length === 0 ? (
        <Text c="dimmed">{t.nobody[day]}</Text>
      ) : (
        <table aria-label={t.departures[day]} className={classes.departures}>
          <thead>
            <tr>
              {[t.time, t.product, t.guests, t.load].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((departure, index) => (
              <tr key={index}>
                <td>
                  <Time {...departure} />
                </td>
                <td>
                  <Anchor component={PathLink} to={listOf(departure)}>
                    {departure.productName}
                  </Anchor>
                  <Zone of={departure} among={departures} />
                </td>
                <td>{format.number(departure.guests)}</td>
                <td>
                  <Load load={departure.load} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {showRest}
    </Section>
  );
}
