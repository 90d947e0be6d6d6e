import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { FIGURES, THRESHOLDS } from '../../../../shared/console/quality/rules';
import { api, bodyOf } from '../../../api/client';
import { Figures } from '../../../kit/figures';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { OrganizationFrame } from '../../suppliers/organizations/organization-frame';
import { useFigureWording, useRatingWording } from './figure-wording';
import { qualityTexts } from './texts';

function Summary({ id }: { id: string }): ReactElement {
  const t = useTexts(qualityTexts);
  const format = useFormat();
  const worded = useFigureWording();
  const rated = useRatingWording();
  const query = useQuery({
    queryKey: ['quality', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/quality', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {(quality) => (
        <Figures
          items={[
            ...FIGURES.map((figure) => {
              const { rate, share, isFlagged, to } = worded(quality, figure);
              const aim = figure === 'requests' ? t.atLeast : t.atMost;
              const note = `${share} · ${aim(format.percent(THRESHOLDS[figure]))}`;
              return { label: t.figures[figure], value: rate, to, note, isFault: isFlagged };
            }),
            { label: t.rating, note: t.ratingNote, ...rated(quality) },
          ]}
        />
      )}
    </QueryResult>
  );
}

function CountedBookings({ id }: { id: string }): ReactElement {
  const t = useTexts(qualityTexts);
  const format = useFormat();
  const can = useCan();
  const [params] = useUrlParams();
  const figure = FIGURES.find((each) => each === params.figure) ?? 'cancellations';
  const list = useList({
    queryKey: ['quality', id, figure],
    sorts: ['date'],
    defaultSort: '-date',
    load: (query) =>
      bodyOf(
        api.GET('/api/v1/organizations/{id}/quality/bookings', {
          params: { path: { id }, query: { ...query, figure } },
        }),
      ),
  });
  return (
    <Section title={t.lists[figure]} description={t.listHints[figure]}>
      <List
        list={list}
        label={t.lists[figure]}
        searchHint={t.searchHint}
        rowLink={can('read', 'Reservation') ? (row) => `/reservations/${row.id}` : undefined}
        empty={{ description: t.none }}
        columns={[
          { title: t.reference, render: ({ reference }) => reference },
          { title: t.product, render: ({ product }) => product.name },
          {
            title: t.date,
            sort: 'date',
            render: ({ date }) => format.date(date),
            detail: ({ time }) => format.time(time),
          },
        ]}
      />
    </Section>
  );
}

export function QualityPage(): ReactElement {
  const t = useTexts(qualityTexts);
  return (
    <OrganizationFrame>
      {({ id }) => (
        <>
          <Text c="dimmed">{t.description}</Text>
          <Summary id={id} />
          <CountedBookings id={id} />
        </>
      )}
    </OrganizationFrame>
  );
}
