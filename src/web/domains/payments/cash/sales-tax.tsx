import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type TaxedSales, taxQuery } from '../../../../shared/accounting/tax/schemas';
import { addDays, monthOf } from '../../../../shared/dates';
import { localDate } from '../../../../shared/fields';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import { validate } from '../../../../shared/validation';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useLanguage, useTexts } from '../../../kit/language';
import { type Column, DataTable } from '../../../kit/list/data-table';
import { listTexts } from '../../../kit/list/list-texts';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { SheetMenu } from '../../../kit/sheet-menu';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { CashPage, OfOrganization } from './cash-page';
import { DayChoice } from './day-choice';
import { cashTexts } from './texts';

type Row = Omit<TaxedSales, 'taxRate'> & { taxRate: number | null };
const AMOUNTS = ['withoutTax', 'tax', 'total'] as const;

/** A currency with several rates is followed by their sum, which has no rate. */
function withTotals(items: TaxedSales[]): Row[] {
  return CURRENCIES.flatMap((currency): Row[] => {
    const own = items.filter((each) => each.currency === currency);
    if (own.length < 2) return own;
    const [withoutTax = 0, tax = 0, total = 0] = AMOUNTS.map((name) =>
      sumOf(own.map((each) => each[name])),
    );
    return [...own, { currency, taxRate: null, withoutTax, tax, total }];
  });
}

function Report({
  id,
  period,
}: {
  id: string;
  period: Record<'from' | 'to', string>;
}): ReactElement {
  const { tax: t, tabs } = useTexts(cashTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const query = useQuery({
    queryKey: ['sales-tax', id, period],
    queryFn: () =>
      bodyOf(
        api.GET('/api/v1/organizations/{id}/sales-tax', {
          params: { path: { id }, query: period },
        }),
      ),
  });
  const amount = (name: (typeof AMOUNTS)[number]): Column<Row> => ({
    title: t[name],
    kind: 'number',
    render: (row) => format.money(row[name], row.currency),
  });
  return (
    <Section title={tabs.tax} description={t.description}>
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Text c="dimmed">{t.none}</Text>
          ) : (
            <DataTable
              label={tabs.tax}
              items={withTotals(items).map((row, index) => ({ ...row, id: index }))}
              columns={[
                { title: common.currency, render: ({ currency }) => currency },
                {
                  title: t.rate,
                  render: ({ taxRate }) =>
                    taxRate === null ? <b>{t.allRates}</b> : format.percent(taxRate),
                },
                ...AMOUNTS.map(amount),
              ]}
            />
          )
        }
      </QueryResult>
    </Section>
  );
}

function Period({ id }: { id: string }): ReactElement {
  const { tax: t } = useTexts(cashTexts);
  const language = useLanguage();
  const today = useToday();
  const [params, setParams] = useUrlParams();
  const to = localDate.safeParse(params.to).data ?? today;
  const from = localDate.safeParse(params.from).data ?? `${monthOf(today)}-01`;
  const lastMonthsEnd = addDays(`${monthOf(today)}-01`, -1);
  const lastMonth = { from: `${monthOf(lastMonthsEnd)}-01`, to: lastMonthsEnd };
  const checked = validate(taxQuery, { from, to });
  return (
    <>
      <Group justify="space-between" align="flex-end">
        <Group gap="xs" align="flex-end">
          <DayChoice param="from" label={t.from} value={from} />
          <DayChoice param="to" label={t.to} value={to} />
          <Button variant="default" onClick={() => setParams(lastMonth, { replace: true })}>
            {t.lastMonth}
          </Button>
        </Group>
        <SheetMenu
          disabled={!checked.ok}
          sheets={[
            {
              fileName: `sales-tax-${from}-${to}`,
              load: (format) =>
                api.GET('/api/v1/organizations/{id}/sales-tax/export', {
                  params: { path: { id }, query: { from, to, format } },
                  parseAs: 'blob',
                }),
            },
          ]}
        >
          {useTexts(listTexts).export}
        </SheetMenu>
      </Group>
      {checked.ok ? (
        <Report id={id} period={checked.value} />
      ) : (
        <Text role="alert" c="var(--mantine-color-error)">
          {checked.findings[0]?.message.text(language)}
        </Text>
      )}
    </>
  );
}

export function SalesTaxPage(): ReactElement {
  return (
    <CashPage tab="tax">
      <OfOrganization>{(id) => <Period id={id} />}</OfOrganization>
    </CashPage>
  );
}
