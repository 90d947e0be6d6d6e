import { Button, Paper, Stack, Text, Title } from '@mantine/core';
import { IconCalendarOff, IconSearchOff } from '@tabler/icons-react';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { PRODUCTS_IN_A_DAY } from '../../../../shared/channels/agent-portal/sale-schemas';
import { addDays } from '../../../../shared/dates';
import { localDate } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { EmptyState, LoadFailure } from '../../../kit/empty-state';
import { DateInput } from '../../../kit/inputs/date-input';
import { useTexts } from '../../../kit/language';
import { SearchBox } from '../../../kit/list/search-box';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { Loading } from '../../../kit/query-result';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { DepartureFacts } from './departure-facts';
import { Answers } from '../agent-accounts/answers';
import { Notices } from './notices';
import classes from './portal.module.css';
import { type AgentDeparture, REFRESH_EVERY } from './queries';
import { portalTexts } from './texts';
import { useTypedDate } from './use-typed-date';

/** With fewer products than this, scrolling is quicker than searching. */
const WORTH_SEARCHING = 8;

function DayChoice({
  date,
  onChange,
}: {
  date: string;
  onChange: (date: string) => void;
}): ReactElement {
  const t = useTexts(portalTexts);
  const today = useToday();
  const typed = useTypedDate(date, onChange);
  return (
    <div role="group" aria-label={t.day} className={classes.days}>
      {[t.today, t.tomorrow].map((label, ahead) => {
        const day = addDays(today, ahead);
        return (
          <Button
            key={day}
            px="sm"
            variant={day === date ? 'filled' : 'default'}
            aria-pressed={day === date}
            onClick={() => onChange(day)}
          >
            {label}
          </Button>
        );
      })}
      <DateInput aria-label={t.otherDay} minDate={today} today={today} {...typed} />
    </div>
  );
}

function ProductCard({
  id,
  name,
  departures,
}: {
  id: string;
  name: string;
  departures: AgentDeparture[];
}): ReactElement {
  return (
    <Paper component="section" aria-label={name} p="sm">
      <Title order={2} size="h4" mb="xs">
        {name}
      </Title>
      <div className={classes.departures}>
        {departures.map((departure) => {
          const { package: sold, date, time, onSale } = departure;
          const query = new URLSearchParams({
            productId: id,
            packageId: sold.id,
            date,
            ...(time && { time }),
          });
          const facts = <DepartureFacts departure={departure} among={departures} />;
          return onSale ? (
            <PathLink
              key={query.toString()}
              to={`/agent/book?${query}`}
              className={classes.departure}
            >
              {facts}
            </PathLink>
          ) : (
            <div key={query.toString()} className={classes.departure} data-off>
              {facts}
            </div>
          );
        })}
      </div>
    </Paper>
  );
}

/** An agent's first page: what is left to do, and a day's departures, each one tap from its booking form. */
export function SellPage(): ReactElement {
  const t = useTexts(portalTexts);
  const [params, setParams] = useUrlParams();
  const today = useToday();
  const date = localDate.safeParse(params.date).data ?? today;
  const q = params.q?.slice(0, 200);
  const query = useInfiniteQuery({
    queryKey: ['agent', 'day', date, q],
    queryFn: ({ pageParam: page }) =>
      bodyOf(api.GET('/api/v1/agent/departures', { params: { query: { date, q, page } } })),
    initialPageParam: 1,
    getNextPageParam: ({ total }, _pages, page) =>
      page * PRODUCTS_IN_A_DAY < total ? page + 1 : undefined,
    refetchInterval: REFRESH_EVERY,
  });
  const products = query.data?.pages.flatMap(({ items }) => items) ?? [];
  const running = products.filter(({ departures }) => departures.length > 0);
  const resting = products.filter(({ departures }) => departures.length === 0);
  // The box stays while a search is loading, cleared or narrow, so that typing is not interrupted.
  const [isSearchable, setSearchable] = useState(false);
  if (!isSearchable && (q || products.length >= WORTH_SEARCHING)) setSearchable(true);

  return (
    <Page title={t.sell}>
      <Notices />
      <Answers />
      <Stack gap="sm">
        <DayChoice date={date} onChange={(day) => setParams({ date: day }, { replace: true })} />
        {isSearchable && (
          <div>
            <SearchBox
              value={q ?? ''}
              placeholder={t.findProduct}
              onChange={(text) => setParams({ q: text || undefined }, { replace: true })}
            />
          </div>
        )}
        {query.isPending && <Loading />}
        {query.isError && <LoadFailure query={query} />}
        {query.isSuccess && products.length === 0 && (
          <EmptyState
            icon={IconSearchOff}
            title={q ? t.noMatch : t.noProducts}
            description={!q && t.noProductsHint}
          />
        )}
        {resting.length > 0 && running.length === 0 && (
          <EmptyState icon={IconCalendarOff} title={t.noneThatDay} />
        )}
        {running.map((product) => (
          <ProductCard key={product.id} {...product} />
        ))}
        {resting.length > 0 && running.length > 0 && (
          <Text c="dimmed">{t.notThatDay(resting.map(({ name }) => name).join(', '))}</Text>
        )}
        {query.hasNextPage && (
          <BusyButton
            variant="default"
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {t.moreProducts}
          </BusyButton>
        )}
      </Stack>
    </Page>
  );
}
