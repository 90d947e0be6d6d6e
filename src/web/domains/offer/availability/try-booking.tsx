import { Select } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Channel } from '../../../../shared/channels';
import { addDays } from '../../../../shared/dates';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { Split } from '../../../kit/split';
import { useToday } from '../../../kit/use-today';
import { pricingTexts } from '../pricing/texts';
import type { Product } from '../products/queries';
import { GuestDetailFields } from './guest-details';
import { LiveQuote, useQuote } from './live-quote';
import { saleTexts } from './texts';
import { TripFields } from './trip-fields';
import { NO_CHOICES, useTrip, type TripChoices } from './use-trip';

export function TryBooking({ product }: { product: Product }): ReactElement {
  const t = useTexts(saleTexts);
  const { fields, channels } = useTexts(pricingTexts);
  const tomorrow = addDays(useToday(product.timeZone), 1);
  const [choices, setChoices] = useState<TripChoices>({
    ...NO_CHOICES,
    date: tomorrow,
    party: { ADULT: 2 },
  });
  const [channel, setChannel] = useState<Channel>('DESK');
  const trip = useTrip(product.id, choices, channel, { isTrial: true });
  const quote = useQuote({ ...trip.request, channel });

  return (
    <Split aside={<LiveQuote query={quote} />}>
      <Section title={t.tryTitle} description={t.tryHint}>
        <Select
          label={fields.channel}
          allowDeselect={false}
          data={optionsFrom(channels)}
          value={channel}
          onChange={(next) => setChannel(next as Channel)}
        />
        <TripFields
          product={product}
          trip={trip}
          choices={choices}
          onChange={(changes) => setChoices({ ...choices, ...changes })}
        />
        <GuestDetailFields
          product={product}
          trip={trip}
          details={choices.details}
          errors={{}}
          onChange={(details) => setChoices({ ...choices, details })}
        />
      </Section>
    </Split>
  );
}
