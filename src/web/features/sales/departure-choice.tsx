import { Button, Group, Radio, Text } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Channel } from '../../../shared/channels';
import { addDays } from '../../../shared/dates';
import { localDate } from '../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../api/client';
import { useTexts } from '../../kit/language';
import { useFormat } from '../../kit/use-format';
import classes from './sales.module.css';
import { saleTexts } from './texts';

const DAYS_AHEAD = 60;
const MOST_SUGGESTED = 3;

type Departure = Schemas['Departure'];

/** A package's departures from a day on: that day's to choose from, the rest to suggest. */
export function useDepartures(
  packageId: string | null,
  date: string | null,
  channel: Channel,
): Departure[] | undefined {
  const from = localDate.safeParse(date).data;
  const to = from && (localDate.safeParse(addDays(from, DAYS_AHEAD)).data ?? from);
  return useQuery({
    queryKey: ['departures', packageId, from, channel],
    queryFn:
      packageId && from && to
        ? () =>
            bodyOf(
              api.GET('/api/v1/packages/{id}/departures', {
                params: { path: { id: packageId }, query: { from, to, channel } },
              }),
            )
        : skipToken,
  }).data?.items;
}

function Room({ departure: { left, onSale } }: { departure: Departure }): string {
  const t = useTexts(saleTexts);
  if (left === 0) return t.soldOut;
  if (!onSale) return t.notOnSale;
  return left === null ? t.noLimit : t.left(left);
}

interface DepartureChoiceProps {
  departures: Departure[];
  date: string | null;
  time: string | null;
  timeZone: string;
  error?: ReactNode;
  onTime: (time: string) => void;
  onDate: (date: string) => void;
}

export function DepartureChoice(props: DepartureChoiceProps): ReactElement {
  const { departures, date } = props;
  const t = useTexts(saleTexts);
  const format = useFormat();
  const thatDay = departures.filter((each) => each.date === date);
  const freeDays = [...new Set(departures.filter(({ onSale }) => onSale).map((each) => each.date))];
  const suggested = freeDays[0] === date ? [] : freeDays.slice(0, MOST_SUGGESTED);

  return (
    <div>
      <Radio.Group
        label={t.departure}
        description={thatDay.length > 0 ? t.zone(props.timeZone) : t.noneThatDay}
        required
        data-path="time"
        value={props.time}
        error={props.error}
        onChange={props.onTime}
      >
        <div className={classes.departures}>
          {thatDay.map((each) => (
            <Radio.Card key={each.time} value={each.time} className={classes.departure}>
              <Text span fw={600}>
                {format.time(each.time)}
              </Text>{' '}
              <Text span size="xs">
                <Room departure={each} />
              </Text>
            </Radio.Card>
          ))}
        </div>
      </Radio.Group>
      {suggested.length > 0 && (
        <Group gap={6} mt={4}>
          <Text c="dimmed">{t.nextFree}</Text>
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
