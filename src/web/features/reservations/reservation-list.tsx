import type { ReactElement } from 'react';
import { RESERVATION_STATUSES } from '../../../shared/features/reservations/states';
import { id, localDate } from '../../../shared/fields';
import { api, bodyOf } from '../../api/client';
import { AddButton } from '../../kit/add-button';
import { commonTexts } from '../../kit/common-texts';
import { useTexts } from '../../kit/language';
import { DateFilter, PickerFilter, SelectFilter } from '../../kit/list/filters';
import { List } from '../../kit/list/list';
import { useList } from '../../kit/list/use-list';
import { Page } from '../../kit/page';
import { useCan, useMe } from '../../kit/session';
import { useFormat } from '../../kit/use-format';
import { OrganizationFilter } from '../organizations/organization-filter';
import { productSource } from '../products/queries';
import { saleTexts } from '../sales/texts';
import { ReservationBadge } from './reservation-badge';
import { reservationTexts } from './texts';

export function ReservationList(): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const list = useList({
    queryKey: ['reservations'],
    sorts: ['createdAt', 'startsAt', 'reference', 'name', 'status'],
    defaultSort: '-createdAt',
    filters: { status: RESERVATION_STATUSES, productId: id, organizationId: id, date: localDate },
    load: (query) => bodyOf(api.GET('/api/v1/reservations', { params: { query } })),
  });
  const add = useCan()('create', 'Reservation') && (
    <AddButton to="/reservations/new">{t.add}</AddButton>
  );

  return (
    <Page title={t.title} description={t.description} actions={add}>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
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
            render: ({ date }) => format.date(date),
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
            render: ({ total, currency }) => format.money(total, currency),
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <ReservationBadge status={status} />,
            detail: ({ expiresAt }) => expiresAt && t.until(format.instant(expiresAt)),
          },
          {
            title: t.booked,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
          },
        ]}
      />
    </Page>
  );
}
