import { Button, Group, Radio, Text } from '@mantine/core';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Channel } from '../../../../shared/channels';
import { addDays } from '../../../../shared/dates';
import { dateOfMinute } from '../../../../shared/offer/quota/rules';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { When } from '../../../../shared/offer/quota/when';
import { localDate } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { hoursText } from '../quota/hours-text';
import classes from './availability.module.css';
import { saleTexts } from './texts';

/** A month usually has something on sale. Failing that, the search goes on for a year. */
const SEARCHES = [30, 365];
const MOST_SUGGESTED = 3;
const TOO_LATE = ['past_cutoff', 'too_late_for_walk_up'];

type Departure = Schemas['Departure'];
export type DeparturesQuery = UseQueryResult<Departure[]>;

/** Who sells and how, which decides a departure's price and room. */
export interface SaleWay {
  channel: Channel;
  walkUp?: 'true';
  agentId?: string;
}

export function saleWay(
  channel: Channel,
  { isWalkUp, agentId }: { isWalkUp?: boolean; agentId?: string },
): SaleWay {
  return { channel, agentId, walkUp: isWalkUp ? 'true' : undefined };
}

export async function getDepartures(id: string, query: Days & SaleWay): Promise<Departure[]> {
  const params = { path: { id }, query };
  return (await bodyOf(api.GET('/api/v1/packages/{id}/departures', { params }))).items;
}

async function departuresFrom(id: string, date: string, way: SaleWay): Promise<Departure[]> {
  const from = localDate.safeParse(addDays(date, -1)).data ?? date;
  let found: Departure[] = [];
  for (const days of SEARCHES) {
    const to = localDate.safeParse(addDays(from, days)).data ?? from;
    found = await getDepartures(id, { from, to, ...way });
    if (found.some((each) => each.date >= date)) break;
  }
  return found;
}

/** A day's departures. Where it has none, opening hours of the day before may reach into it. */
export function departuresOn(departures: Departure[], date: string | null): Departure[] {
  const own = departures.filter((each) => each.date === date);
  if (own.length > 0) return own;
  return departures.filter(
    ({ date: day, openingHours: hours, timeChoice }) =>
      timeChoice && hours && hours.closes <= hours.opens && addDays(day, 1) === date,
  );
}

/** For a minute after midnight: the departure of the day before, whose opening hours include it. */
function nightOf(
  departures: Departure[],
  date: string | null,
  time: string,
): Departure | undefined {
  return departures.find(
    ({ date: day, openingHours: hours }) =>
      hours && day !== date && dateOfMinute(day, hours, time) === date,
  );
}

/** A package's departures from the eve of a day on: that day's to choose from, the rest to suggest. */
export function useDepartures(
  packageId: string | null,
  date: string | null,
  channel: Channel,
  seller: { isWalkUp?: boolean; agentId?: string } = {},
): DeparturesQuery {
  const way = saleWay(channel, seller);
  const from = localDate.safeParse(date).data;
  return useQuery({
    queryKey: ['departures', packageId, from, way],
    queryFn: packageId && from ? () => departuresFrom(packageId, from, way) : skipToken,
    // The departures are the same for a walk-up or an agent, so they stay on the screen while their room reloads.
    placeholderData: (previous, query) =>
      query?.queryKey[1] === packageId && query.queryKey[2] === from ? previous : undefined,
  });
}

/** A departure's room, or why it has none, in a word or two. */
export function Room({
  departure: { left, onSale, closed, reasons, strategy },
}: {
  departure: Pick<Departure, 'left' | 'onSale' | 'closed' | 'reasons' | 'strategy'>;
}): string {
  const t = useTexts(saleTexts);
  if (closed) return t.closed;
  if (left === 0) return t.soldOut;
  if (!onSale) return reasons.some(({ code }) => TOO_LATE.includes(code)) ? t.tooLate : t.notOnSale;
  if (left === null) return t.noLimit;
  return strategy === 'PER_UNIT' ? t.unitsLeft(left) : t.left(left);
}

interface DepartureChoiceProps {
  departures: Departure[];
  date: string | null;
  /** A start time or a minute. A whole day's is null, and one not yet chosen undefined. */
  time: string | null | undefined;
  /** A reservation that has no minute may move without one. */
  mayHaveNoMinute?: boolean;
  timeZone: string;
  error?: ReactNode;
  onTime: (time: string | null) => void;
  onDate: (date: string) => void;
  /** Where the party does not fit: the departures that would take it. */
  nextFree?: When[];
  onPick?: (departure: When) => void;
}

const WHOLE_DAY = 'day';

export function DepartureChoice(props: DepartureChoiceProps): ReactElement {
  const { departures, date, time, nextFree = [] } = props;
  const t = useTexts(saleTexts);
  const format = useFormat();
  const thatDay = departuresOn(departures, date);
  const timeChoice = thatDay[0]?.timeChoice;
  const night = timeChoice && time ? nightOf(departures, date, time) : undefined;
  const shown = night ? [night] : thatDay;
  const value = time === null || timeChoice ? WHOLE_DAY : (time ?? null);
  // The arrow keys choose among the departures, so they share one Tab stop. A lone one needs none.
  const tabStop = shown.length > 1 && (shown.find((each) => each.time === value) ?? shown[0]);
  const needsMinute = timeChoice === 'REQUIRED' && !props.mayHaveNoMinute;
  const free = departures.filter((each) => each.onSale && each.date >= (date ?? ''));
  const freeDays = [...new Set(free.map((each) => each.date))];
  const suggested =
    freeDays[0] === date || nextFree.length > 0 ? [] : freeDays.slice(0, MOST_SUGGESTED);

  return (
    <div>
      <Radio.Group
        label={t.departure}
        description={thatDay.length > 0 ? format.zone(props.timeZone) : t.noneThatDay}
        required
        data-path={timeChoice ? undefined : 'time'}
        value={value}
        error={timeChoice ? undefined : props.error}
        onChange={(chosen) => chosen !== WHOLE_DAY && props.onTime(chosen)}
      >
        <div className={classes.departures}>
          {shown.map((each) => (
            <Radio.Card
              key={each.time}
              value={each.time ?? WHOLE_DAY}
              className={classes.departure}
              tabIndex={each === tabStop ? 0 : -1}
            >
              <Text span fw={600}>
                {each.date !== date && `${format.date(each.date)}, `}
                {each.openingHours ? hoursText(each.openingHours, format) : format.time(each.time)}
              </Text>{' '}
              <Text span size="xs">
                <Room departure={each} />
              </Text>
            </Radio.Card>
          ))}
        </div>
      </Radio.Group>
      {timeChoice && (
        <TimeInput
          label={t.minute}
          description={thatDay[0]?.isPricedByTime ? t.pricedMinuteHint : t.minuteHints[timeChoice]}
          required={needsMinute}
          data-path="time"
          mt="xs"
          value={time}
          error={props.error}
          onChange={props.onTime}
        />
      )}
      {night && date && time && (
        <Text size="xs" c="dimmed" mt={4} role="status">
          {t.nightOf(format.time(time), format.date(night.date), format.date(date))}
        </Text>
      )}
      {suggested.length + nextFree.length > 0 && (
        <Group gap={6} mt={4}>
          <Text c="dimmed">{t.nextFree}</Text>
          {nextFree.map((each) => (
            <Button
              key={each.date + each.time}
              variant="light"
              size="compact-sm"
              onClick={() => props.onPick?.(each)}
            >
              {format.date(each.date)}
              {each.time && `, ${format.time(each.time)}`}
            </Button>
          ))}
          {suggested.map((day) => (
            <Button key={day} variant="light" size="compact-sm" onClick={() => props.onDate(day)}>
              {format.date(day)}
            </Button>
          ))}
        </Group>
      )}
    </div>
  );
}
