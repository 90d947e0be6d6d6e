import {
  ActionIcon,
  Button,
  Group,
  Paper,
  SegmentedControl,
  Select,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { pageFields } from '../../../../shared/api';
import { CHANNELS } from '../../../../shared/channels';
import { CALENDAR_PRODUCTS } from '../../../../shared/offer/availability/schemas';
import { id, localDate } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { Dialog } from '../../../kit/dialog';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { SearchBox } from '../../../kit/list/search-box';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { pricingTexts } from '../pricing/texts';
import { describeProduct, productSource, type Product } from '../products/queries';
import { saleTexts } from '../availability/texts';
import { Legend } from './day-cell';
import { DayView } from './day-view';
import { dayIdOf, LoadGrid } from './load-grid';
import { periodAround, periodText, VIEWS } from './period';
import { RangeForm } from './range-form';
import { calendarTexts } from './texts';

function ProductPages({
  page,
  total,
  onPage,
}: {
  page: number;
  total: number;
  onPage: (page: number) => void;
}): ReactNode {
  const t = useTexts(calendarTexts);
  if (total <= CALENDAR_PRODUCTS) return null;
  const last = Math.min(page * CALENDAR_PRODUCTS, total);
  return (
    <Group gap="xs">
      <Text c="dimmed" mr="auto">
        {t.moreProducts((page - 1) * CALENDAR_PRODUCTS + 1, last, total)}
      </Text>
      {page > 1 && (
        <Button variant="default" size="xs" onClick={() => onPage(page - 1)}>
          {t.previousProducts}
        </Button>
      )}
      {last < total && (
        <Button variant="default" size="xs" onClick={() => onPage(page + 1)}>
          {t.nextProducts}
        </Button>
      )}
    </Group>
  );
}

/**
 * With no product, the calendar shows all products and offers to choose one. Its state is in the
 * URL.
 */
export function Calendar({ product }: { product?: Product }): ReactElement {
  const t = useTexts(calendarTexts);
  const sale = useTexts(saleTexts);
  const prices = useTexts(pricingTexts);
  const language = useLanguage();
  const format = useFormat();
  const can = useCan();
  const [params, setParams] = useUrlParams();
  const today = useToday(product?.timeZone);
  const range = useDrawer('change');
  const opened = useDrawer('day');

  const productId = product?.id ?? id.safeParse(params.productId).data;
  const view = VIEWS.find((each) => each === params.view) ?? (productId ? 'month' : 'week');
  const channel = CHANNELS.find((each) => each === params.channel) ?? 'DESK';
  const page = pageFields.page.safeParse(params.page).data ?? 1;
  const period = periodAround(localDate.safeParse(params.date).data ?? today, view);
  const q = productId ? undefined : params.q;
  const asked = { from: period.from, to: period.to, productId, q, channel, page };
  const query = useQuery({
    queryKey: ['calendar', asked],
    queryFn: () => bodyOf(api.GET('/api/v1/calendar', { params: { query: asked } })),
    placeholderData: keepPreviousData,
  });
  // Another period may have fewer products, and so no such page.
  const lastPage = Math.max(1, Math.ceil((query.data?.products ?? 0) / CALENDAR_PRODUCTS));
  const isPastTheEnd = query.isSuccess && !query.isPlaceholderData && page > lastPage;
  useEffect(() => {
    if (isPastTheEnd) setParams({ page: String(lastPage) }, { replace: true });
  }, [isPastTheEnd, lastPage, setParams]);
  const day = query.data?.items.filter((each) => dayIdOf(each) === opened.value) ?? [];
  const [open] = day;

  return (
    <Paper p={{ base: 'sm', sm: 'md' }}>
      <Stack gap="sm">
        <Group gap="xs">
          <ActionIcon
            variant="default"
            size={36}
            aria-label={t.previous}
            onClick={() => setParams({ date: period.earlier })}
          >
            <IconChevronLeft size={16} aria-hidden />
          </ActionIcon>
          <ActionIcon
            variant="default"
            size={36}
            aria-label={t.next}
            onClick={() => setParams({ date: period.later })}
          >
            <IconChevronRight size={16} aria-hidden />
          </ActionIcon>
          <Button variant="default" onClick={() => setParams({ date: undefined })}>
            {t.today}
          </Button>
          <Title order={2} size="h3" mr="auto" aria-live="polite">
            {periodText(period, view, language)}
          </Title>
          <SegmentedControl
            aria-label={t.view}
            data={optionsFrom(t.views)}
            value={view}
            onChange={(next) => setParams({ view: next })}
          />
        </Group>
        <Group gap="xs">
          {!productId && (
            <SearchBox
              placeholder={t.search}
              value={q ?? ''}
              onChange={(text) =>
                setParams({ q: text || undefined, page: undefined }, { replace: true })
              }
            />
          )}
          {!product && (
            <Picker
              aria-label={sale.product}
              placeholder={t.allProducts}
              w={200}
              clearable
              source={productSource}
              describe={describeProduct}
              value={productId ?? null}
              onChange={(next) => setParams({ productId: next ?? undefined, page: undefined })}
            />
          )}
          <Select
            aria-label={prices.fields.channel}
            w={120}
            allowDeselect={false}
            data={optionsFrom(prices.channels)}
            value={channel}
            onChange={(next) => setParams({ channel: next ?? undefined })}
          />
          {can('update', 'QuotaContract') && (
            <Button variant="light" ml="auto" onClick={() => range.open('range')}>
              {t.changeRange}
            </Button>
          )}
        </Group>
        <QueryResult query={query}>
          {({ items, products, rows }) => (
            <>
              <ProductPages
                page={page}
                total={products}
                onPage={(next) => setParams({ page: String(next) })}
              />
              {items.length === 0 && !query.isPlaceholderData && (
                <Text c="dimmed">{q && products === 0 ? t.noMatch : t.none}</Text>
              )}
              {rows.length > 0 && (
                <LoadGrid
                  period={period}
                  today={today}
                  products={rows}
                  departures={items}
                  isOneProduct={productId !== undefined}
                  isBusy={query.isPlaceholderData}
                  onOpen={opened.open}
                />
              )}
              {items.length > 0 && <Legend />}
            </>
          )}
        </QueryResult>
      </Stack>
      <Dialog
        opened={open !== undefined}
        onClose={opened.close}
        title={open && `${open.product.name} · ${format.date(open.date)}`}
        size="lg"
      >
        {open && <DayView key={opened.value} departures={day} channel={channel} />}
      </Dialog>
      <FormDrawer drawer={range} title={t.changeRange}>
        <RangeForm productId={productId ?? null} from={period.from > today ? period.from : today} />
      </FormDrawer>
    </Paper>
  );
}

export function CalendarPage(): ReactElement {
  const t = useTexts(calendarTexts);
  return (
    <Page title={t.title} description={t.description}>
      <Calendar />
    </Page>
  );
}
