import { Anchor, Divider, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { paidOf } from '../../../../shared/booking/reservations/balance';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { MailLink } from '../../../kit/mail-link';
import { Facts } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { saleTexts } from '../../offer/availability/texts';
import { pricingTexts } from '../../offer/pricing/texts';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { billTexts } from './bill-texts';
import { NotesSection } from './notes-section';
import { ReservationBadge } from './reservation-badge';
import { Decisions, VoucherButton } from './reservation-buttons';
import { Standing } from './standing';
import { reservationTexts } from './texts';

interface Shown {
  reservation: Schemas['Reservation'];
}

function TripFacts({ reservation }: Shown): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const format = useFormat();
  const { date, time, timeZone, guests, pickUp, pickUpAt, hotel, room, flight, note } = reservation;
  const { email, phone } = reservation.contact;
  const party = Object.entries(types).flatMap(([type, name]) => {
    const count = guests.filter((guest) => guest.type === type).length;
    return count > 0 ? `${format.number(count)} × ${name}` : [];
  });
  return (
    <Facts
      items={[
        { label: sale.product, value: `${reservation.product.name} · ${reservation.package.name}` },
        { label: sale.departure, value: `${format.date(date)}, ${format.time(time)}` },
        {
          label: sale.guests,
          value: (
            <>
              {party.join(', ')}
              <Text size="xs" c="dimmed">
                {guests.flatMap(({ name }) => name ?? []).join(', ')}
              </Text>
            </>
          ),
        },
        phone !== null && {
          label: t.fields.contactPhone,
          value: <Anchor href={`tel:${phone}`}>{phone}</Anchor>,
        },
        email !== null && { label: t.fields.contactEmail, value: <MailLink address={email} /> },
        (pickUp ?? pickUpAt) !== null && {
          label: t.fields.pickUpPlace,
          value: [pickUp?.place.name ?? hotel, pickUpAt && format.instant(pickUpAt, timeZone)]
            .filter(Boolean)
            .join(', '),
        },
        hotel !== null && { label: t.fields.hotel, value: hotel },
        room !== null && { label: t.fields.room, value: room },
        flight !== null && { label: t.fields.flight, value: flight },
        note !== null && { label: t.fields.note, value: <WrittenText>{note}</WrittenText> },
      ]}
    />
  );
}

function SaleFacts({ reservation }: Shown): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const bill = useTexts(billTexts);
  const { channels } = useTexts(pricingTexts);
  const format = useFormat();
  const { currency, charged, balance, agent, partner, channel, createdAt } = reservation;
  const ticket = reservation.agentTicket ?? reservation.partnerReference;
  const paid = paidOf(reservation);
  return (
    <Facts
      items={[
        { label: sale.total, value: format.money(charged, currency) },
        {
          label: bill.states.PAID,
          value:
            format.money(paid, currency) +
            (reservation.hasTestPayments ? ` · ${t.paidInTest}` : ''),
        },
        balance !== 0 && {
          label: balance > 0 ? bill.balance : bill.refundDue,
          value: <strong>{format.money(Math.abs(balance), currency)}</strong>,
        },
        { label: t.channel, value: (agent ?? partner)?.name ?? channels[channel] },
        ticket !== null && { label: t.ticket, value: ticket },
        { label: t.booked, value: format.instant(createdAt) },
      ]}
    />
  );
}

/** What someone on the phone asks about a reservation, beside the list. */
export function ReservationPreview({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['reservations', id],
    queryFn: () => bodyOf(api.GET('/api/v1/reservations/{id}', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {(reservation) => (
        <Stack>
          <Group gap="xs">
            <Title order={3} style={{ overflowWrap: 'anywhere' }}>
              {reservation.reference} · {reservation.name}
            </Title>
            <ReservationBadge {...reservation} />
          </Group>
          <Standing reservation={reservation} />
          <TripFacts reservation={reservation} />
          <Divider />
          <SaleFacts reservation={reservation} />
          <Group gap="xs">
            <VoucherButton reservation={reservation} />
            <Decisions reservation={reservation} />
          </Group>
          <NotesSection id={id} />
        </Stack>
      )}
    </QueryResult>
  );
}
