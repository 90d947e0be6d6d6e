import { Checkbox, Stack, Text } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  cancelledDepartures,
  type CancelledDeparture,
} from '../../../../shared/operations/departure-cancellations/schemas';
import { CALENDAR_PRODUCTS } from '../../../../shared/offer/availability/schemas';
import { localDate } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import { DateInput } from '../../../kit/inputs/date-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { ListTable } from '../../../kit/list/paged-table';
import { useList } from '../../../kit/list/use-list';
import { Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { productSource } from '../../offer/products/queries';
import { saleTexts } from '../../offer/availability/texts';
import { whenText } from './describe';
import { optionKey } from './moves';
import { PlanSection } from './plan-section';
import { causeTexts } from './causes';
import { cancellationTexts } from './texts';

type Chosen = CancelledDeparture & { name?: string };

function keyOf(departure: CancelledDeparture): string {
  return `${departure.productId} ${optionKey(departure)}`;
}

/** One day's departures to tick, with those ticked on other days below them. */
function DepartureChoices({
  chosen,
  onChange,
}: {
  chosen: Chosen[];
  onChange: (chosen: Chosen[]) => void;
}): ReactElement {
  const t = useTexts(cancellationTexts);
  const sale = useTexts(saleTexts);
  const format = useFormat();
  const today = useToday();
  const [typedDate, setDate] = useState<string | null>(chosen[0]?.date ?? today);
  const [productId, setProductId] = useState<string | null>(chosen[0]?.productId ?? null);
  const date = localDate.safeParse(typedDate).data;
  const query = useQuery({
    queryKey: ['calendar', 'day', date, productId],
    queryFn: date
      ? () =>
          bodyOf(
            api.GET('/api/v1/calendar', {
              params: { query: { from: date, to: date, productId: productId ?? undefined } },
            }),
          )
      : skipToken,
  });

  const shown = new Map<string, Chosen & { sold?: number; closed?: boolean }>();
  for (const { product, time, sold, closed, ...each } of query.data?.items ?? []) {
    const departure = { productId: product.id, name: product.name, date: each.date, time };
    const other = shown.get(keyOf(departure));
    shown.set(keyOf(departure), {
      ...departure,
      sold: sold + (other?.sold ?? 0),
      closed: closed && (other?.closed ?? true),
    });
  }
  for (const each of chosen) if (!shown.has(keyOf(each))) shown.set(keyOf(each), each);

  return (
    <Section title={t.departures}>
      <FieldRow>
        <DateInput label={sale.date} value={typedDate} onChange={setDate} />
        <Picker
          label={sale.product}
          clearable
          source={productSource}
          value={productId}
          onChange={setProductId}
        />
      </FieldRow>
      {date && (
        <QueryResult query={query}>
          {({ items, products }) =>
            (items.length === 0 || products > CALENDAR_PRODUCTS) && (
              <Text c="dimmed">{products > CALENDAR_PRODUCTS ? t.more : t.noneThatDay}</Text>
            )
          }
        </QueryResult>
      )}
      <Checkbox.Group
        aria-label={t.departures}
        value={chosen.map(keyOf)}
        onChange={(keys) => onChange(keys.flatMap((key) => shown.get(key) ?? []))}
      >
        <Stack gap="sm">
          {[...shown].map(([key, each]) => (
            <Checkbox
              key={key}
              value={key}
              label={[
                each.date === date ? format.time(each.time) : whenText(each, format),
                each.name,
              ]
                .filter(Boolean)
                .join(' · ')}
              description={
                each.sold !== undefined &&
                [t.sold(each.sold), each.closed && t.closed].filter(Boolean).join(', ')
              }
            />
          ))}
        </Stack>
      </Checkbox.Group>
    </Section>
  );
}

function Earlier(): ReactNode {
  const t = useTexts(cancellationTexts);
  const causes = useTexts(causeTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['departure-cancellations'],
    sorts: ['createdAt'],
    defaultSort: '-createdAt',
    load: ({ page, pageSize }) =>
      bodyOf(api.GET('/api/v1/departure-cancellations', { params: { query: { page, pageSize } } })),
  });
  return (
    list.total > 0 && (
      <Section title={t.earlier}>
        <ListTable
          label={t.earlier}
          list={list}
          rowLink={({ id }) => `/departure-cancellations/${id}`}
          columns={[
            {
              title: t.departures,
              render: ({ departures }) =>
                departures.map((each) => `${each.name}, ${whenText(each, format)}`).join('; '),
            },
            { title: t.cause, render: ({ cause }) => causes[cause] },
            {
              title: t.when,
              render: ({ createdAt }) => format.instant(createdAt),
              detail: ({ authorName }) => authorName,
            },
          ]}
        />
      </Section>
    )
  );
}

export function CancelDeparturesPage(): ReactElement {
  const t = useTexts(cancellationTexts);
  const [{ productId, date, time }] = useUrlParams();
  const [chosen, setChosen] = useState<Chosen[]>(
    () =>
      cancelledDepartures.safeParse({
        departures: [{ productId, date, time: time === 'day' ? null : time }],
      }).data?.departures ?? [],
  );
  const departures = chosen.map((each) => ({
    productId: each.productId,
    date: each.date,
    time: each.time,
  }));
  const preview = useQuery({
    queryKey: ['departure-cancellations', 'preview', departures],
    queryFn: () =>
      bodyOf(api.POST('/api/v1/departure-cancellations/preview', { body: { departures } })),
    enabled: departures.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Page title={t.title} description={t.description}>
      <DepartureChoices chosen={chosen} onChange={setChosen} />
      {departures.length > 0 ? (
        <QueryResult query={preview}>
          {(data) => (
            <PlanSection
              departures={departures}
              preview={data}
              isPlaceholder={preview.isPlaceholderData}
            />
          )}
        </QueryResult>
      ) : (
        <Earlier />
      )}
    </Page>
  );
}
