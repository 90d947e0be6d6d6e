import { Alert } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ReturnTrip } from '../../../../shared/booking/reservations/rebooking-schemas';
import { id } from '../../../../shared/fields';
import { localeOf } from '../../../../shared/language';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { reservationTexts } from '../../booking/reservations/texts';
import { DeskForm } from './desk-form';
import { useReturnTrip } from './queries';
import { deskTexts } from './texts';
import { blankValues, type DeskValues, extraValues, guestValues } from './values';

interface FilledProps {
  blank: DeskValues;
  earlier: Schemas['Reservation'];
  trip: ReturnTrip;
}

/** The desk, filled in for the guests of an earlier reservation, or for their way back. */
function FilledDesk({ blank, earlier, trip }: FilledProps): ReactElement {
  const t = useTexts(deskTexts);
  const { reference } = earlier;
  const isSameProduct = trip?.productId === earlier.product.id;
  const route = trip && (trip.from ?? trip.to) && `${trip.from ?? '…'} → ${trip.to ?? '…'}`;
  const title = [t.returnOf(reference), route].filter(Boolean).join(': ');
  const back = trip && {
    productId: trip.productId,
    pickUpPlaceId: trip.pickUpPlaceId,
    // No day is guessed, since a wrong one would leave the guests waiting.
    date: null,
    note: title,
    ...(isSameProduct && { packageId: earlier.package.id, extras: extraValues(earlier) }),
  };
  return (
    <>
      <Alert role="note" py="xs" title={trip && title}>
        {t.filledFrom(reference)} {trip && t.chooseWhen} {isSameProduct && t.sameProduct}
      </Alert>
      <DeskForm start={{ ...blank, ...guestValues(earlier, isSameProduct), ...back }} />
    </>
  );
}

export function NewReservation(): ReactElement {
  const t = useTexts(reservationTexts);
  const [params] = useUrlParams();
  const today = useToday();
  const blank = {
    ...blankValues(params.date ?? today, localeOf(useLanguage())),
    productId: id.safeParse(params.productId).data ?? null,
    packageId: params.packageId ?? null,
    time: params.time || null,
  };
  const returnOf = id.safeParse(params.returnOf).data;
  const earlierId = returnOf ?? id.safeParse(params.again).data;
  const returnTrip = useReturnTrip(returnOf);
  const earlier = useQuery({
    queryKey: ['reservations', earlierId],
    queryFn: earlierId
      ? () => bodyOf(api.GET('/api/v1/reservations/{id}', { params: { path: { id: earlierId } } }))
      : skipToken,
  });
  const filled = (trip: ReturnTrip): ReactElement => (
    <QueryResult query={earlier} main>
      {(found) => <FilledDesk key={found.id} blank={blank} earlier={found} trip={trip} />}
    </QueryResult>
  );

  return (
    <Page title={t.add} back={{ to: '/reservations', label: t.title }}>
      {!earlierId && <DeskForm start={blank} />}
      {earlierId && !returnOf && filled(null)}
      {returnOf && (
        <QueryResult query={returnTrip} main>
          {({ trip }) => filled(trip)}
        </QueryResult>
      )}
    </Page>
  );
}
