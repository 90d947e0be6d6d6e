import { Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PAYMENT_METHODS } from '../../../../shared/accounting/ledger/schemas';
import { localDate } from '../../../../shared/fields';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import type { Taking } from '../../../../shared/payments/cash/drawer-schemas';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { type Column, DataTable } from '../../../kit/list/data-table';
import { listTexts } from '../../../kit/list/list-texts';
import { Facts, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { SheetMenu } from '../../../kit/sheet-menu';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { METHOD_WORDS } from './method-words';
import { CashPage, OfOrganization } from './cash-page';
import { DayChoice } from './day-choice';
import { useDrawerColumns } from './drawer-parts';
import { cashTexts } from './texts';

function Takings({
  takings,
  hasDrawers,
}: {
  takings: Taking[];
  hasDrawers: boolean;
}): ReactElement {
  const { day: t, drawers, sums } = useTexts(cashTexts);
  const { method: methodTitle, methods } = useTexts(METHOD_WORDS);
  const common = useTexts(commonTexts);
  const format = useFormat();
  if (takings.length === 0) return <Text c="dimmed">{t.none}</Text>;

  const amount = (name: 'taken' | 'refunded' | 'net'): Column<Taking> => ({
    title: t[name],
    kind: 'number',
    render: (taking) => format.money(taking[name], taking.currency),
  });
  const totalsOf = (own: Taking[]): string =>
    CURRENCIES.flatMap((code) => {
      const nets = own.filter(({ currency }) => currency === code).map(({ net }) => net);
      return nets.length > 0 ? format.money(sumOf(nets), code) : [];
    }).join(' · ');
  return (
    <>
      <Facts
        items={PAYMENT_METHODS.map((method) => {
          const own = takings.filter((taking) => taking.method === method);
          return own.length > 0 && { label: methods[method], value: totalsOf(own) };
        })}
      />
      <DataTable
        label={sums.takings}
        items={takings.map((taking, id) => ({ ...taking, id }))}
        columns={[
          {
            title: drawers.person,
            render: ({ person, method }) => person ?? (method === 'ONLINE' ? t.online : t.unnamed),
          },
          { title: methodTitle, render: ({ method }) => methods[method] },
          { title: common.currency, render: ({ currency }) => currency },
          amount('taken'),
          amount('refunded'),
          {
            ...amount('net'),
            detail: ({ outsideDrawers, currency }) =>
              hasDrawers &&
              outsideDrawers !== 0 &&
              t.outside(format.money(outsideDrawers, currency)),
          },
        ]}
      />
    </>
  );
}

function Day({ id }: { id: string }): ReactElement {
  const t = useTexts(cashTexts);
  const columns = useDrawerColumns();
  const today = useToday();
  const date = localDate.safeParse(useUrlParams()[0].date).data ?? today;
  const query = useQuery({
    queryKey: ['end-of-day', id, date],
    queryFn: () =>
      bodyOf(
        api.GET('/api/v1/organizations/{id}/end-of-day', {
          params: { path: { id }, query: { date } },
        }),
      ),
  });
  return (
    <>
      <Group justify="space-between" align="flex-end">
        <DayChoice param="date" label={t.day.date} value={date} />
        <SheetMenu
          sheets={[
            {
              fileName: `end-of-day-${date}`,
              load: (format) =>
                api.GET('/api/v1/organizations/{id}/end-of-day/export', {
                  params: { path: { id }, query: { date, format } },
                  parseAs: 'blob',
                }),
            },
          ]}
        >
          {useTexts(listTexts).export}
        </SheetMenu>
      </Group>
      <QueryResult query={query}>
        {({ takings, drawers }) => (
          <>
            <Section title={t.sums.takings} description={t.day.description}>
              <Takings takings={takings} hasDrawers={drawers.length > 0} />
            </Section>
            {drawers.length > 0 && (
              <Section title={t.tabs.drawers} description={t.day.drawersHint}>
                <DataTable
                  label={t.tabs.drawers}
                  items={drawers}
                  columns={columns}
                  rowLink={(drawer) => `/cash/drawers/${drawer.id}`}
                />
              </Section>
            )}
          </>
        )}
      </QueryResult>
    </>
  );
}

export function EndOfDayPage(): ReactElement {
  return (
    <CashPage tab="day">
      <OfOrganization>{(id) => <Day id={id} />}</OfOrganization>
    </CashPage>
  );
}
