import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Total, TotalFigure } from '../../../shared/totals';
import { api, bodyOf } from '../../api/client';
import { useTexts } from '../language';
import { useFormat } from '../use-format';
import classes from './list.module.css';
import { partsOf } from './source';
import { totalsTexts } from './totals-texts';
import type { ListState } from './use-list';

/** A longer list is added up only when the user asks. */
const MOST_ROWS_UNASKED = 20_000;

export interface ListTotals {
  figures: TotalFigure[];
  /** Shown only where they are not zero in every currency. */
  rare?: TotalFigure[];
  /** Says which rows count for what. */
  note?: string;
}

async function loadTotals(source: string | undefined): Promise<Total<TotalFigure>[]> {
  const { path, filters } = partsOf(source);
  const query: object = { ...filters, sort: undefined };
  // Every list's totals are asked for in the same way, so the types of one list are used for all.
  const route = `${path}/totals` as '/api/v1/reservations/totals';
  const { items } = await bodyOf(api.GET(route, { params: { query } }));
  return items as Total<TotalFigure>[];
}

/** The sums of the whole filter, a line for each currency. They are asked for once the rows are there. */
export function Totals({
  list: { source, filterKey, total },
  figures,
  rare = [],
  note,
}: ListTotals & { list: Pick<ListState, 'source' | 'filterKey' | 'total'> }): ReactElement {
  const t = useTexts(totalsTexts);
  const format = useFormat();
  const [askedFor, setAskedFor] = useState<string>();
  const isLong = total > MOST_ROWS_UNASKED;
  const isWanted = !isLong || askedFor === JSON.stringify(filterKey);
  const query = useQuery({
    queryKey: [...filterKey, 'totals'],
    queryFn: () => loadTotals(source),
    enabled: isWanted && source !== undefined,
    refetchOnWindowFocus: !isLong,
  });

  function content(): ReactNode {
    if (!isWanted)
      return (
        <Button
          variant="default"
          size="xs"
          w="fit-content"
          onClick={() => setAskedFor(JSON.stringify(filterKey))}
        >
          {t.addUp(format.number(total))}
        </Button>
      );
    if (query.isError)
      return (
        <Group gap="xs">
          <Text>{t.failed}</Text>
          <Button variant="default" size="xs" onClick={() => void query.refetch()}>
            {t.retry}
          </Button>
        </Group>
      );
    const { data } = query;
    if (!data) return <Text c="dimmed">{t.adding}</Text>;

    const shown = [...figures, ...rare.filter((name) => data.some((sums) => sums[name] !== 0))];
    return (
      <>
        {data.map(({ currency, count, ...sums }) => (
          <dl key={currency}>
            <div>
              <dt>{t.rows(format.number(count), count === 1)}</dt>
              <dd>{currency}</dd>
            </div>
            {shown.map((name) => (
              <div key={name}>
                <dt>{t.figures[name]}</dt>
                <dd>{format.money(sums[name], currency)}</dd>
              </div>
            ))}
          </dl>
        ))}
        <Text size="xs" c="dimmed">
          {t.ofAll} {note}
        </Text>
      </>
    );
  }

  return (
    <div role="group" aria-label={t.title} className={classes.totals}>
      {content()}
    </div>
  );
}
