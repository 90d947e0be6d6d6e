import { Alert, Text } from '@mantine/core';
import { IconArmchair } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { Parts } from '../../../kit/parts';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { contractTexts, useWeekdayText } from '../../offer/seasons/texts';
import { AllotmentForm } from './allotment-form';
import { allotmentTexts } from './allotment-texts';

const TONES = { ACTIVE: 'good', SUSPENDED: 'waiting', ENDED: 'neutral' } as const;

function Shortfalls({ product, shortfalls }: Schemas['Allotment']): ReactElement {
  const t = useTexts(allotmentTexts);
  const format = useFormat();
  const { total, first } = shortfalls;
  const departures = first.map(
    ({ date, time, missing }) =>
      `${format.date(date)}${time ? `, ${format.time(time)}` : ''} (${t.missing(missing)})`,
  );
  return (
    <Alert role="status" color="yellow" mb="sm" title={t.short(product.name, total)}>
      <Text>{[...departures, ...(total > first.length ? ['…'] : [])].join(' · ')}</Text>
      <Text>{t.shortHint}</Text>
    </Alert>
  );
}

export function Allotments({ agent }: { agent: Schemas['Agent'] }): ReactElement {
  const t = useTexts(allotmentTexts);
  const common = useTexts(commonTexts);
  const { everyDay } = useTexts(contractTexts);
  const format = useFormat();
  const weekdayText = useWeekdayText();
  const query = useQuery({
    queryKey: ['agents', agent.id, 'allotments'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/agents/{id}/allotments', { params: { path: { id: agent.id } } })),
  });

  return (
    <Parts
      subject="Allotment"
      param="allotment"
      icon={IconArmchair}
      texts={t}
      query={query}
      nameOf={({ product }) => `${t.one}: ${product.name}`}
      columns={[
        {
          title: t.product,
          render: ({ product }) => product.name,
          detail: (each) => each.package.name,
        },
        {
          title: t.dates,
          render: ({ startDate, endDate }) => `${format.date(startDate)} – ${format.date(endDate)}`,
          detail: ({ weekdays, startTimes }) =>
            [weekdayText(weekdays) || everyDay, ...startTimes.map(format.time)].join(' · '),
        },
        {
          title: t.fields.seats,
          render: ({ seats }) => format.number(seats),
          detail: ({ releaseHours }) => t.released(releaseHours),
        },
        {
          title: common.status,
          render: ({ status }) => (
            <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>
          ),
          detail: ({ status }) => status === 'SUSPENDED' && t.suspended,
        },
      ]}
      overview={(items) =>
        items
          .filter(({ shortfalls }) => shortfalls.total > 0)
          .map((each) => <Shortfalls key={each.id} {...each} />)
      }
      remove={({ id }) => api.DELETE('/api/v1/allotments/{id}', { params: { path: { id } } })}
      form={(allotment, readOnly) => (
        <AllotmentForm agent={agent} allotment={allotment} readOnly={readOnly} />
      )}
    />
  );
}
