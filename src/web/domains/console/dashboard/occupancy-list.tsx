import type { ReactElement } from 'react';
import type { OccupancyPage } from '../../../../shared/console/dashboard/schemas';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Facts, Page } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { saleTexts } from '../../offer/availability/texts';
import { occupancyText } from './occupancy-text';
import { PeriodPicker, usePeriod } from './period';
import { sumsOf } from './sums';
import { dashboardTexts } from './texts';

export function OccupancyList(): ReactElement {
  const t = useTexts(dashboardTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const period = usePeriod();
  const list = useList({
    queryKey: ['occupancy', period],
    sorts: ['date', 'seats'],
    defaultSort: 'date',
    load: (query) =>
      bodyOf(api.GET('/api/v1/occupancy', { params: { query: { ...query, ...period } } })),
  });
  const sums = sumsOf<OccupancyPage>(list);

  return (
    <Page
      title={t.occupancy}
      description={t.occupancyHint}
      back={{ to: `/dashboard?${new URLSearchParams({ ...period })}`, label: t.title }}
      actions={<PeriodPicker />}
    >
      {sums && (
        <Facts
          items={[
            { label: t.occupancy, value: occupancyText(sums, format) },
            { label: t.seats, value: format.number(sums.seats) },
            { label: t.capacity, value: format.number(sums.capacity) },
          ]}
        />
      )}
      <List
        list={list}
        label={t.occupancy}
        searchHint={sale.product}
        rowLink={({ product, date }) =>
          `/reservations?${new URLSearchParams({ productId: product.id, date })}`
        }
        empty={{ description: t.noDepartures }}
        columns={[
          {
            title: t.date,
            sort: 'date',
            render: ({ date }) => format.date(date),
            detail: ({ time }) => format.time(time),
          },
          { title: sale.product, render: ({ product }) => product.name },
          {
            title: t.seats,
            sort: 'seats',
            kind: 'number',
            render: ({ seats }) => format.number(seats),
          },
          { title: t.capacity, kind: 'number', render: ({ capacity }) => format.number(capacity) },
          { title: t.occupancy, kind: 'number', render: (row) => occupancyText(row, format) },
        ]}
      />
    </Page>
  );
}
