import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { shownOf } from '../../../kit/reading/shown-of';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useFormat } from '../../../kit/use-format';
import { saleTexts } from '../../offer/availability/texts';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { reservationTexts } from './texts';

type Guest = Pick<Schemas['Guest'], 'name' | 'type'>;

/** What a reservation asks of the supplier. A dialog gives its own `id`, to begin reading afresh. */
export function useReservationReading(
  reservation: Schemas['Reservation'],
  id = reservation.id,
): Reading | undefined {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const format = useFormat();
  const { guests, contact, pickUp, currency } = reservation;
  const shown = shownOf(reservation, [
    'product',
    'package',
    'date',
    'time',
    'total',
    'hotel',
    'flight',
    'note',
  ]);
  const facts = {
    ...shown.facts,
    guests: guests.map(({ name, type }) => ({ name, type })),
    contactName: contact.name,
    contactEmail: contact.email,
    contactPhone: contact.phone,
    pickUpPlace: pickUp?.place.name,
  };
  const describe = ({ name, type }: Guest): string =>
    name ? `${name} (${types[type]})` : types[type];

  return useReading(
    { ...shown, id, facts },
    {
      ...t.fields,
      product: sale.product,
      package: sale.package,
      date: sale.date,
      time: { label: sale.departure, format: format.time },
      total: { label: t.price, format: (total: number) => format.money(total, currency) },
      guests: { label: sale.guests, format: (party: Guest[]) => party.map(describe).join(', ') },
    },
  );
}
