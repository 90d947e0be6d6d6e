import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { WHO_COLLECTS } from '../../../../shared/booking/reservations/agent-schemas';
import { CHANNELS } from '../../../../shared/channels';
import { PAYMENT_STATES } from '../../../../shared/booking/reservations/balance';
import { RESERVATION_SORTS } from '../../../../shared/booking/reservations/schemas';
import { RESERVATION_STATUSES } from '../../../../shared/booking/reservations/states';
import { id, localDate } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import {
  DateFilter,
  FlagFilter,
  MoreFilters,
  PickerFilter,
  SelectFilter,
  TextFilter,
} from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { SavedViews } from '../../../kit/list/saved-views';
import { useList } from '../../../kit/list/use-list';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { pricingTexts } from '../../offer/pricing/texts';
import { productSource } from '../../offer/products/queries';
import { saleTexts } from '../../offer/availability/texts';
import { agentSource, useHasAgents } from './agent-inputs';
import { agentSaleTexts } from './agent-texts';
import { billTexts } from './bill-texts';
import { usePaymentState } from './use-payment-state';
import { ReservationBadge } from './reservation-badge';
import { useReservationBulk } from './reservation-bulk';
import { ReservationPreview } from './reservation-preview';
import { reservationTexts } from './texts';

export function ReservationList(): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const bill = useTexts(billTexts);
  const paymentStateOf = usePaymentState();
  const { channels } = useTexts(pricingTexts);
  const agents = useTexts(agentSaleTexts);
  const hasAgents = useHasAgents();
  const today = useToday();
  const isAdmin = useMe().role === 'admin';
  const bulk = useReservationBulk();
  const list = useList({
    queryKey: ['reservations'],
    sorts: RESERVATION_SORTS,
    defaultSort: '-createdAt',
    filters: {
      status: RESERVATION_STATUSES,
      paymentState: PAYMENT_STATES,
      channel: CHANNELS,
      productId: id,
      agentId: id,
      agentTicket: z.string().max(50),
      agentCollects: WHO_COLLECTS,
      room: z.string().max(20),
      organizationId: id,
      date: localDate,
      from: localDate,
      to: localDate,
      bookedFrom: localDate,
      bookedTo: localDate,
      unlicensed: ['true'],
      booked: ['true'],
      option: ['true'],
      choosing: ['true'],
    },
    load: (query) => bodyOf(api.GET('/api/v1/reservations', { params: { query } })),
  });
  const can = useCan();
  const add = can('create', 'Reservation') && <AddButton to="/reservations/new">{t.add}</AddButton>;

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <SavedViews
        list="reservations"
        ready={[
          { name: t.views.all, query: '' },
          { name: t.views.requests, query: 'status=PENDING_CONFIRMATION&sort=expiresAt' },
          { name: t.views.options, query: 'status=CREATED&option=true&sort=expiresAt' },
          { name: t.views.coming, query: `status=CONFIRMED&from=${today}&sort=startsAt` },
          { name: bill.states.REFUND_DUE, query: 'paymentState=REFUND_DUE' },
        ]}
      />
      <List
        list={list}
        label={t.title}
        totals={{
          figures: ['charged', 'paid', 'due'],
          rare: ['refundDue', 'agentCommission'],
          note: t.totalsNote,
        }}
        bulk={bulk}
        preview={({ id }) => <ReservationPreview id={id} />}
        searchHint={t.searchHint}
        imports={can('create', 'PriceOverride') ? 'reservations' : 'bookings'}
        alsoExports={[
          { sheet: 'reservations', title: t.ownReservations },
          { sheet: 'bookings', title: t.partnerBookings },
        ]}
        rowLink={(row) => `/reservations/${row.id}`}
        empty={{ description: t.none, action: add }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <PickerFilter
              list={list}
              name="productId"
              label={sale.product}
              source={productSource}
            />
            <DateFilter list={list} name="date" label={t.travelDate} />
            {hasAgents && (
              <PickerFilter
                list={list}
                name="agentId"
                label={agents.fields.agent}
                source={agentSource()}
              />
            )}
            <MoreFilters
              list={list}
              names={[
                'paymentState',
                'channel',
                'agentTicket',
                'agentCollects',
                'room',
                'from',
                'to',
                'bookedFrom',
                'bookedTo',
                'booked',
                'option',
                'choosing',
                'unlicensed',
              ]}
            >
              <SelectFilter
                list={list}
                name="paymentState"
                label={bill.state}
                labels={bill.states}
              />
              <SelectFilter list={list} name="channel" label={t.channel} labels={channels} />
              {hasAgents && (
                <>
                  <TextFilter list={list} name="agentTicket" label={agents.fields.agentTicket} />
                  <SelectFilter
                    list={list}
                    name="agentCollects"
                    label={agents.fields.agentCollects}
                    labels={agents.collects}
                  />
                </>
              )}
              <TextFilter list={list} name="room" label={t.fields.room} />
              {(['from', 'to', 'bookedFrom', 'bookedTo'] as const).map((name) => (
                <DateFilter key={name} list={list} name={name} label={t.dates[name]} />
              ))}
              <FlagFilter list={list} name="booked" label={t.wereBooked} />
              <FlagFilter list={list} name="option" label={t.views.options} />
              <FlagFilter list={list} name="choosing" label={t.choosing.name} />
              <FlagFilter list={list} name="unlicensed" label={t.unlicensed} />
            </MoreFilters>
            {isAdmin && <OrganizationFilter list={list} />}
          </>
        }
        columns={[
          {
            title: t.contact,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ reference }) => reference,
          },
          {
            title: sale.product,
            render: ({ product }) => product.name,
            detail: (row) => (isAdmin ? row.organization.name : row.package.name),
          },
          {
            title: t.travelDate,
            sort: 'startsAt',
            render: ({ date }) => <span style={{ whiteSpace: 'nowrap' }}>{format.date(date)}</span>,
            detail: ({ time }) => format.time(time),
          },
          {
            title: sale.guests,
            kind: 'number',
            render: ({ guestCount }) => format.number(guestCount),
          },
          {
            title: sale.total,
            kind: 'number',
            render: ({ charged, currency }) => format.money(charged, currency),
            detail: ({ paymentState, buyer, balance, currency, hasTestPayments }) =>
              paymentStateOf({ paymentState, buyer }) +
              (balance < 0 ? `: ${format.money(-balance, currency)}` : '') +
              (hasTestPayments ? ` · ${t.paidInTest}` : ''),
          },
          {
            title: bill.balance,
            kind: 'number',
            optional: true,
            render: ({ balance, currency }) => format.money(balance, currency),
          },
          { title: t.fields.room, optional: true, render: ({ room }) => room },
          {
            title: t.ticket,
            optional: true,
            render: ({ agentTicket, partnerReference }) => agentTicket ?? partnerReference,
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status, isOption, chooseBy, unlicensed }) => (
              <Group gap={4}>
                <ReservationBadge status={status} isOption={isOption} chooseBy={chooseBy} />
                {unlicensed && <StatusBadge tone="bad">{t.unlicensed}</StatusBadge>}
              </Group>
            ),
            detail: ({ expiresAt, awaitsGuestLink }) =>
              expiresAt &&
              (awaitsGuestLink ? t.guestLink.awaitedUntil : t.until)(format.instant(expiresAt)),
          },
          {
            title: t.booked,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
            detail: ({ channel, partner, agent, agentTicket }) =>
              [(agent ?? partner)?.name ?? channels[channel], agentTicket]
                .filter(Boolean)
                .join(' · '),
          },
        ]}
      />
    </Page>
  );
}
