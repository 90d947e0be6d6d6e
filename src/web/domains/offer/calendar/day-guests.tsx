import { Anchor, Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { sumOf } from '../../../../shared/money';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { saleTexts } from '../availability/texts';
import { calendarTexts } from './texts';

/** Those that have seats. The list takes one status at a time. */
const STANDING = ['CONFIRMED', 'PENDING_CONFIRMATION', 'CREATED'] as const;
const MOST_OF_A_STATUS = 100;

interface DayGuestsProps {
  productId: string;
  date: string;
  namesPackages: boolean;
}

export function DayGuests({ productId, date, namesPackages }: DayGuestsProps): ReactElement {
  const t = useTexts(calendarTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const day = { productId, date };
  const query = useQuery({
    queryKey: ['reservations', 'standing', day],
    async queryFn() {
      const asked = { ...day, sort: 'startsAt', pageSize: MOST_OF_A_STATUS } as const;
      const pages = await Promise.all(
        STANDING.map((status) =>
          bodyOf(api.GET('/api/v1/reservations', { params: { query: { ...asked, status } } })),
        ),
      );
      return {
        items: pages
          .flatMap(({ items }) => items)
          .sort((a, b) => a.startsAt.localeCompare(b.startsAt)),
        total: sumOf(pages.map(({ total }) => total)),
      };
    },
  });

  return (
    <QueryResult query={query}>
      {({ items, total }) =>
        total === 0 ? (
          <Text c="dimmed">{t.noGuests}</Text>
        ) : (
          <>
            <Table aria-label={sale.guests} horizontalSpacing={6} mb="xs">
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{sale.minute}</Table.Th>
                  <Table.Th>{t.guest}</Table.Th>
                  <Table.Th ta="right">{sale.guests}</Table.Th>
                  <Table.Th ta="right">{t.toPay}</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {items.map((each) => (
                  <Table.Tr key={each.id}>
                    <Table.Td>{format.time(each.time)}</Table.Td>
                    <Table.Td style={{ overflowWrap: 'anywhere' }}>
                      <Anchor component={PathLink} to={`/reservations/${each.id}`}>
                        {each.name}
                      </Anchor>
                      <Text size="xs" c="dimmed">
                        {[
                          each.reference,
                          namesPackages && each.package.name,
                          (each.agent ?? each.partner)?.name,
                          each.status === 'CREATED' && t.held,
                          each.status === 'PENDING_CONFIRMATION' && t.requested,
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </Text>
                    </Table.Td>
                    <Table.Td ta="right">{each.guestCount}</Table.Td>
                    <Table.Td ta="right">
                      {each.buyer === 'GUEST' && each.balance > 0
                        ? format.money(each.balance, each.currency)
                        : '–'}
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </Table>
            <Anchor component={PathLink} to={`/reservations?${new URLSearchParams(day)}`}>
              {items.length < total ? t.moreReservations(total - items.length) : t.reservations}
            </Anchor>
          </>
        )
      }
    </QueryResult>
  );
}
