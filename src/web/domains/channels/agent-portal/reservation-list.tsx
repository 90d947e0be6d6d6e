import { Button, SegmentedControl } from '@mantine/core';
import type { ReactElement } from 'react';
import { RESERVATION_SORTS } from '../../../../shared/booking/reservations/schemas';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { ReservationBadge } from '../../booking/reservations/reservation-badge';
import { portalTexts } from './texts';
import { reservationTexts } from '../../booking/reservations/texts';

export function AgentReservationList(): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  const today = useToday();
  const { totalsNote } = useTexts(reservationTexts);
  const list = useList({
    queryKey: ['agent', 'reservations'],
    sorts: RESERVATION_SORTS,
    defaultSort: '-createdAt',
    filters: { when: ['today', 'coming'] },
    load: ({ when, ...query }) => {
      const days = when && (when === 'today' ? { date: today } : { from: today });
      return bodyOf(api.GET('/api/v1/reservations', { params: { query: { ...query, ...days } } }));
    },
  });

  return (
    <Page title={t.reservations}>
      <List
        list={list}
        label={t.reservations}
        totals={{ figures: ['charged', 'agentCommission'], note: totalsNote }}
        searchHint={t.searchHint}
        rowLink={({ id }) => `/agent/reservations/${id}`}
        filters={
          <SegmentedControl
            aria-label={t.when}
            data={(['all', 'today', 'coming'] as const).map((value) => ({
              value,
              label: t[value],
            }))}
            value={list.filters.when ?? 'all'}
            onChange={(when) => list.setFilter('when', when === 'all' ? null : when)}
          />
        }
        empty={{
          description: t.none,
          action: (
            <Button component={PathLink} to="/access-control">
              {t.sell}
            </Button>
          ),
        }}
        columns={[
          {
            title: t.guest,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ room, agentTicket, reference }) =>
              [room && t.roomNumber(room), agentTicket, reference].filter(Boolean).join(' · '),
          },
          {
            title: t.trip,
            sort: 'startsAt',
            render: ({ product }) => product.name,
            detail: ({ date, time }) => `${format.date(date)}, ${format.time(time)}`,
          },
          {
            title: t.price,
            kind: 'number',
            render: ({ charged, currency }) => format.money(charged, currency),
            detail: ({ agentCommission, currency }) =>
              t.earn(format.money(agentCommission, currency)),
          },
          { title: t.status, render: (item) => <ReservationBadge {...item} /> },
        ]}
      />
    </Page>
  );
}
