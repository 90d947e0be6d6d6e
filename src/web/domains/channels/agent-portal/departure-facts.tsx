import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { Room } from '../../offer/availability/departure-choice';
import { hoursText } from '../../offer/quota/hours-text';
import type { AgentDeparture } from './queries';
import { portalTexts } from './texts';

/** The four cells of a departure's card: when and the price, and below them the room and the commission. */
export function DepartureFacts({
  departure,
  among,
}: {
  departure: AgentDeparture;
  /** The product's departures of that day. The package is named only if they have more than one. */
  among: AgentDeparture[];
}): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  const { openingHours, time, price, package: sold } = departure;
  const hasOthers = among.some((each) => each.package.id !== sold.id);
  return (
    <>
      <Text span size="md" fw={600}>
        {openingHours ? hoursText(openingHours, format) : format.time(time)}
        {hasOthers && ` · ${sold.name}`}
      </Text>{' '}
      <Text span size="md" fw={600}>
        {price && format.money(price.amount, price.currency)}
      </Text>{' '}
      <Text span>
        <Room departure={departure} />
      </Text>{' '}
      <Text span>{price && t.earn(format.money(price.commission, price.currency))}</Text>
    </>
  );
}
