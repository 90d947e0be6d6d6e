import { Button, type ButtonProps } from '@mantine/core';
import type { ReactElement } from 'react';
import type { When } from '../../../../shared/offer/quota/when';
import { defineTexts, useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useToday } from '../../../kit/use-today';

export const departureLinkTexts = defineTexts({
  en: { retime: 'Change the time', write: 'Write to the guests' },
  tr: { retime: 'Saati değiştir', write: 'Misafirlere yaz' },
});

/** With no product, it means all that leave at that time. */
type Departure = When & { productId?: string; organizationId?: string };

function queryOf({ date, time, productId, organizationId }: Departure): URLSearchParams {
  return new URLSearchParams({
    date,
    time: time ?? 'day',
    ...(productId && { productId }),
    ...(organizationId && { organizationId }),
  });
}

/** Buttons to the pages that retime a departure and write to its guests. */
export function DepartureLinks({
  departure,
  hasGuests,
  size,
}: {
  departure: Departure;
  hasGuests: boolean;
  size?: ButtonProps['size'];
}): ReactElement {
  const t = useTexts(departureLinkTexts);
  const can = useCan();
  const today = useToday();
  const link = (path: string, label: string): ReactElement => (
    <Button
      data-screen-only
      variant="default"
      size={size}
      component={PathLink}
      to={`${path}?${queryOf(departure)}`}
    >
      {label}
    </Button>
  );
  return (
    <>
      {departure.time &&
        departure.date >= today &&
        can('update', 'QuotaContract') &&
        link('/retime', t.retime)}
      {hasGuests && can('update', 'Reservation') && link('/write-to-guests', t.write)}
    </>
  );
}
