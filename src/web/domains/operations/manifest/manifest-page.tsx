import { Button, Group, Paper } from '@mantine/core';
import { IconCalendarOff, IconPrinter, IconQrcode, IconSearchOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { id, localDate } from '../../../../shared/fields';
import { hasWords } from '../../../../shared/text';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { DownloadButton } from '../../../kit/download-button';
import { EmptyState } from '../../../kit/empty-state';
import { DayStepper } from '../../../kit/inputs/day-stepper';
import { Picker } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import { listTexts } from '../../../kit/list/list-texts';
import { SearchBox } from '../../../kit/list/search-box';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { SheetMenu } from '../../../kit/sheet-menu';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { cancelDeparturePath } from '../../offer/calendar/cancel-path';
import { DepartureLinks } from '../../offer/calendar/departure-links';
import { productSource } from '../../offer/products/queries';
import { saleTexts } from '../../offer/availability/texts';
import { GuidesCash } from './collect';
import { EntryGroups } from './entry-groups';
import classes from './manifest.module.css';
import { NarrowingNotice, useNarrowing } from './narrowing';
import { manifestTexts } from './texts';

/** Several guides may be checking in at once. */
const POLL_MS = 15_000;

function entriesFound(
  { entries }: Pick<Schemas['ManifestDeparture'], 'entries'>,
  search: string,
): Schemas['ManifestEntry'][] {
  return entries.filter(
    ({ name, reference, partnerName, partnerReference, agentName, agentTicket, room, guests }) =>
      hasWords(
        [
          name,
          reference,
          partnerName,
          partnerReference,
          agentName,
          agentTicket,
          room,
          ...guests.map((guest) => guest.name),
        ].join(' '),
        search,
      ),
  );
}

function DepartureSheet({
  departure,
  date,
  search,
}: {
  departure: Schemas['ManifestDeparture'];
  date: string;
  search: string;
}): ReactNode {
  const t = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const { locales } = useTexts(contentTexts);
  const format = useFormat();
  const can = useCan();
  const isAdmin = useMe().role === 'admin';
  const { product, time, guests, checkedIn, idChecks, requests } = departure;
  const narrowed = useNarrowing().entriesOf?.(departure);
  const entries = entriesFound({ entries: narrowed ?? departure.entries }, search);
  if ((search || narrowed) && entries.length === 0) return null;

  const summary = [
    isAdmin && departure.organization.name,
    departure.entries[0]?.canCheckIn ? t.checkedIn(checkedIn, guests) : words.guestCount(guests),
    departure.languages
      .map(({ locale, guests: count }) => `${locales[locale]} ${count}`)
      .join(', '),
    idChecks > 0 && words.idChecks(idChecks),
    ...departure.toCollect.map(
      ({ amount, currency }) => `${words.toCollect}: ${format.money(amount, currency)}`,
    ),
    requests > 0 && words.requests(requests),
  ];
  return (
    <div className={classes.departure}>
      <Section
        title={`${format.time(time)} · ${product.name}`}
        description={[format.date(date), ...summary].filter(Boolean).join(' · ')}
        actions={
          <Group data-screen-only gap="xs">
            <DepartureLinks
              size="xs"
              departure={{ productId: product.id, date: departure.date, time }}
              hasGuests
            />
            {can('create', 'DepartureCancellation') && (
              <Button
                data-screen-only
                variant="default"
                size="xs"
                component={PathLink}
                to={cancelDeparturePath({ productId: product.id, date: departure.date, time })}
              >
                {t.cancel}
              </Button>
            )}
          </Group>
        }
      >
        <EntryGroups groups={departure.groups} entries={entries} />
      </Section>
    </div>
  );
}

export function ManifestPage(): ReactElement {
  const t = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const sale = useTexts(saleTexts);
  const { organization } = useMe();
  const can = useCan();
  const today = useToday();
  const [params, setParams] = useUrlParams();
  const date = localDate.safeParse(params.date).data ?? today;
  const productId = id.safeParse(params.productId).data;
  const asked = { params: { query: { date, productId } } };
  const query = useQuery({
    queryKey: ['manifest', asked, useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/manifest', asked)),
    refetchInterval: POLL_MS,
  });

  return (
    <Page
      title={words.title}
      actions={
        <Group data-screen-only gap="xs">
          {organization && !can('create', 'Payment') && (
            <GuidesCash organizationId={organization.id} />
          )}
          <Button
            variant="default"
            visibleFrom="sm"
            leftSection={<IconPrinter size={16} aria-hidden />}
            onClick={() => window.print()}
          >
            {t.print}
          </Button>
          <DownloadButton
            fileName={`manifest-${date}.pdf`}
            load={() => api.GET('/api/v1/manifest/pdf', { ...asked, parseAs: 'blob' })}
          >
            {t.pdf}
          </DownloadButton>
          <SheetMenu
            sheets={[
              {
                fileName: `manifest-${date}`,
                load: (format) =>
                  api.GET('/api/v1/manifest/export', {
                    params: { query: { ...asked.params.query, format } },
                    parseAs: 'blob',
                  }),
              },
            ]}
          >
            {useTexts(listTexts).export}
          </SheetMenu>
          {can('update', 'Manifest') && (
            <Button
              component={PathLink}
              to={`/check-in${productId ? `?productId=${productId}` : ''}`}
              leftSection={<IconQrcode size={16} aria-hidden />}
            >
              {t.scan}
            </Button>
          )}
        </Group>
      }
    >
      <Group data-screen-only gap="xs">
        <DayStepper value={date} onChange={(day) => setParams({ date: day })} />
        <Picker
          flex="1 1 10rem"
          maw={300}
          aria-label={sale.product}
          placeholder={t.allProducts}
          clearable
          source={productSource}
          value={productId ?? null}
          onChange={(chosen) => setParams({ productId: chosen ?? undefined })}
        />
        <SearchBox
          placeholder={t.find}
          value={params.q ?? ''}
          onChange={(q) => setParams({ q: q || undefined }, { replace: true })}
        />
      </Group>
      {query.data && <NarrowingNotice departures={query.data.items} />}
      {params.q &&
        query.data &&
        query.data.total > 0 &&
        query.data.items.every((each) => entriesFound(each, params.q ?? '').length === 0) && (
          <Paper>
            <EmptyState
              icon={IconSearchOff}
              title={t.notFound(params.q)}
              description={t.notFoundHint}
            />
          </Paper>
        )}
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Paper>
              <EmptyState icon={IconCalendarOff} title={words.none} />
            </Paper>
          ) : (
            items.map((departure) => (
              <DepartureSheet
                key={departure.id}
                departure={departure}
                date={date}
                search={params.q ?? ''}
              />
            ))
          )
        }
      </QueryResult>
    </Page>
  );
}
