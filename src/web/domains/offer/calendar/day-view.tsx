import { Alert, Button, Group, Select, Stack, Tabs } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Channel } from '../../../../shared/channels';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import type { Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { loadOf } from '../availability/day-load';
import { useDayWords } from '../availability/day-words';
import { saleTexts } from '../availability/texts';
import { cancelDeparturePath } from './cancel-path';
import { DayGuests } from './day-guests';
import { DayPriceForm } from './day-price-form';
import { DepartureLinks } from './departure-links';
import { DepartureSeats } from './departure-seats';
import { calendarTexts } from './texts';

type Departure = Schemas['Departure'];

function idOf({ package: { id }, time }: Departure): string {
  return `${id}_${time}`;
}

function Actions({
  departure,
  hasGuests,
}: {
  departure: Departure;
  hasGuests: boolean;
}): ReactElement {
  const t = useTexts(calendarTexts);
  const can = useCan();
  const { product, date, time, closed, isPast } = departure;
  const when = { productId: product.id, date, time };
  const desk = new URLSearchParams({ ...when, time: time ?? '', packageId: departure.package.id });
  return (
    <Group gap="xs">
      {/* A full departure may still have seats for an agent. */}
      {!closed && !isPast && can('create', 'Reservation') && (
        <Button component={PathLink} to={`/reservations/new?${desk}`}>
          {t.book}
        </Button>
      )}
      <DepartureLinks departure={when} hasGuests={hasGuests} />
      {hasGuests && can('create', 'DepartureCancellation') && (
        <Button variant="default" component={PathLink} to={cancelDeparturePath(when)}>
          {t.cancelDeparture}
        </Button>
      )}
    </Group>
  );
}

/** One product's day: its guests, and the price and the seats of each of its departures. */
export function DayView({
  departures,
  channel,
}: {
  departures: Departure[];
  channel: Channel;
}): ReactNode {
  const t = useTexts(calendarTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const words = useDayWords();
  const can = useCan();
  const coming = departures.filter(({ isPast }) => !isPast);
  const [chosenId, setChosenId] = useState<string | null>(() => {
    const first = coming.find(({ onSale }) => onSale) ?? coming[0];
    return first ? idOf(first) : null;
  });
  const chosen = departures.find((each) => idOf(each) === chosenId) ?? departures[0];
  if (!chosen) return null;

  const { product, date, onSale, isPast } = chosen;
  const namesPackages = departures.some((each) => each.package.id !== chosen.package.id);
  const labelOf = (each: Departure): string =>
    [
      format.time(each.time),
      namesPackages && each.package.name,
      t.soldCount(each.sold),
      !each.isPast && words.inFull(loadOf([each])),
    ]
      .filter(Boolean)
      .join(' · ');
  // Closing and capacity are mended right here.
  const reasons = chosen.reasons.map(({ message, fix }) => ({
    message,
    fix: fix === editorPath(product.id, 'calendar') ? undefined : fix,
  }));
  const readsGuests = can('read', 'Reservation');

  return (
    <Stack>
      {departures.length > 1 ? (
        <Select
          label={sale.departure}
          allowDeselect={false}
          data={departures.map((each) => ({ value: idOf(each), label: labelOf(each) }))}
          value={idOf(chosen)}
          onChange={setChosenId}
        />
      ) : (
        <div>{labelOf(chosen)}</div>
      )}
      {!onSale && !isPast && (
        <Alert role="status" color="yellow" title={sale.notOnSale}>
          <Findings findings={reasons} />
        </Alert>
      )}
      <Actions
        departure={chosen}
        hasGuests={departures.some(({ time, sold }) => time === chosen.time && sold > 0)}
      />
      <Tabs defaultValue={readsGuests ? 'guests' : 'seats'} keepMounted={false}>
        <Tabs.List mb="md">
          {readsGuests && <Tabs.Tab value="guests">{sale.guests}</Tabs.Tab>}
          {can('read', 'PriceContract') && <Tabs.Tab value="price">{t.tabs.price}</Tabs.Tab>}
          <Tabs.Tab value="seats">{t.tabs.seats}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="guests">
          <DayGuests productId={product.id} date={date} namesPackages={namesPackages} />
        </Tabs.Panel>
        <Tabs.Panel value="price">
          <DayPriceForm
            key={chosen.package.id}
            departure={chosen}
            channel={channel}
            isPast={coming.length === 0}
          />
        </Tabs.Panel>
        <Tabs.Panel value="seats">
          <DepartureSeats key={idOf(chosen)} departure={chosen} coming={coming} />
        </Tabs.Panel>
      </Tabs>
    </Stack>
  );
}
