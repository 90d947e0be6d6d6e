import type { ReactElement } from 'react';
import { CHANNELS } from '../../../../shared/channels';
import { SALE_SORTS, type SalePage } from '../../../../shared/console/dashboard/schemas';
import { id } from '../../../../shared/fields';
import { CURRENCIES } from '../../../../shared/money';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PickerFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Facts, Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { destinationSource } from '../../catalogue/destinations/source';
import { OrganizationFilter } from '../../suppliers/organizations/organization-filter';
import { pricingTexts } from '../../offer/pricing/texts';
import { productSource } from '../../offer/products/queries';
import { agentSource, useHasAgents } from '../../booking/reservations/agent-inputs';
import { agentSaleTexts } from '../../booking/reservations/agent-texts';
import { reservationTexts } from '../../booking/reservations/texts';
import { saleTexts } from '../../offer/availability/texts';
import { PeriodPicker, usePeriod } from './period';
import { sumsOf } from './sums';
import { dashboardTexts } from './texts';

export function SaleList(): ReactElement {
  const t = useTexts(dashboardTexts);
  const sale = useTexts(saleTexts);
  const { channel } = useTexts(reservationTexts);
  const { channels } = useTexts(pricingTexts);
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const { agent } = useTexts(agentSaleTexts).fields;
  const hasAgents = useHasAgents();
  const period = usePeriod();
  const list = useList({
    queryKey: ['sales', period],
    sorts: SALE_SORTS,
    defaultSort: '-date',
    filters: {
      currency: CURRENCIES,
      channel: CHANNELS,
      productId: id,
      agentId: id,
      organizationId: id,
      destinationId: id,
    },
    load: (query) =>
      bodyOf(api.GET('/api/v1/sales', { params: { query: { ...query, ...period } } })),
  });
  const sums = sumsOf<SalePage>(list) ?? [];
  const inAll = (figure: 'netSales' | 'revenue'): string =>
    sums.map((each) => format.money(each[figure], each.currency)).join(' · ');

  return (
    <Page
      title={t.sales}
      description={t.salesHint}
      back={{ to: `/dashboard?${new URLSearchParams({ ...period })}`, label: t.title }}
      actions={<PeriodPicker />}
    >
      <Facts
        items={[
          { label: t.netSales, value: inAll('netSales') },
          isAdmin && { label: t.revenue, value: inAll('revenue') },
        ]}
      />
      <List
        list={list}
        label={t.sales}
        rowLink={({ reservationId, organization }) =>
          reservationId
            ? `/reservations/${reservationId}`
            : `/payments/statements?organizationId=${organization.id}`
        }
        empty={{ description: t.noSales }}
        filters={
          <>
            <SelectFilter
              list={list}
              name="currency"
              label={t.currency}
              labels={Object.fromEntries(CURRENCIES.map((code) => [code, code]))}
            />
            <SelectFilter list={list} name="channel" label={channel} labels={channels} />
            <PickerFilter
              list={list}
              name="productId"
              label={sale.product}
              source={productSource}
            />
            {hasAgents && (
              <PickerFilter list={list} name="agentId" label={agent} source={agentSource()} />
            )}
            {isAdmin && <OrganizationFilter list={list} />}
            {isAdmin && (
              <PickerFilter
                list={list}
                name="destinationId"
                label={t.destination}
                source={destinationSource}
              />
            )}
          </>
        }
        columns={[
          {
            title: t.date,
            sort: 'date',
            render: ({ date }) => format.date(date),
            detail: ({ reference }) => reference,
          },
          {
            title: sale.product,
            render: ({ name }) => name,
            detail: ({ organization }) => isAdmin && organization.name,
          },
          { title: channel, render: (row) => row.channel && channels[row.channel] },
          {
            title: t.netSales,
            sort: 'netSales',
            kind: 'number',
            render: ({ netSales, currency }) => format.money(netSales, currency),
          },
          isAdmin && {
            title: t.revenue,
            kind: 'number',
            render: ({ revenue, currency }) => format.money(revenue, currency),
          },
        ]}
      />
    </Page>
  );
}
