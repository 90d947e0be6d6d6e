import { ActionIcon, Anchor, Group, Paper, Select, Text } from '@mantine/core';
import { IconBus, IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { addDays, instantAt, localDateAt, localTimeAt } from '../../../../shared/dates';
import { id, localDate } from '../../../../shared/fields';
import { RESOURCE_KINDS } from '../../../../shared/resource-kinds';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { EmptyState } from '../../../kit/empty-state';
import { DateInput } from '../../../kit/inputs/date-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { useUrlParams } from '../../../kit/use-url-params';
import { organizationTexts } from '../../suppliers/organizations/texts';
import classes from './day.module.css';
import { ResourcesPage } from './resources-page';
import { resourceTexts } from './texts';

const HOURS = ['00:00', '06:00', '12:00', '18:00'];

/** The bars repeat what the list below them says, so they are hidden from screen readers. */
function ResourceRow({
  resource,
  date,
}: {
  resource: Schemas['ResourceDay'];
  date: string;
}): ReactElement {
  const t = useTexts(resourceTexts);
  const format = useFormat();
  const { name, kind, capacity, timeZone, uses } = resource;
  const midnight = (day: string): number => instantAt(day, '00:00', timeZone).getTime();
  const [start, end] = [midnight(date), midnight(addDays(date, 1))];
  const percentAt = (moment: string): number =>
    100 * Math.min(1, Math.max(0, (Date.parse(moment) - start) / (end - start)));
  const timeOf = (moment: string): string =>
    localDateAt(new Date(moment), timeZone) === date
      ? format.time(localTimeAt(new Date(moment), timeZone))
      : format.instant(moment, timeZone);
  const whenOf = ({ startsAt, endsAt }: (typeof uses)[number]): string =>
    Date.parse(startsAt) <= start && Date.parse(endsAt) >= end
      ? format.time(null)
      : `${timeOf(startsAt)} – ${timeOf(endsAt)}`;

  return (
    <li className={classes.row}>
      <div>
        <Anchor component={PathLink} to={`/resources/${resource.id}`} fw={500}>
          {name}
        </Anchor>
        <Text size="xs" c="dimmed">
          {[t.kinds[kind], capacity && t.day.guests(capacity)].filter(Boolean).join(' · ')}
        </Text>
      </div>
      <div>
        <div className={classes.track} aria-hidden>
          {uses.map(({ cause, startsAt, endsAt }, index) => (
            <span
              key={index}
              data-cause={cause}
              style={{ left: `${percentAt(startsAt)}%`, right: `${100 - percentAt(endsAt)}%` }}
            />
          ))}
        </div>
        {uses.length === 0 && (
          <Text size="xs" c="dimmed">
            {t.day.free}
          </Text>
        )}
        {uses.map((use, index) => (
          <Text key={index} size="xs">
            {[
              whenOf(use),
              t.causes[use.cause],
              use.title,
              use.guests !== null && t.day.guests(use.guests),
            ]
              .filter(Boolean)
              .join(' · ')}
            {use.reservation && (
              <>
                {' · '}
                <Anchor
                  inherit
                  underline="always"
                  component={PathLink}
                  to={`/reservations/${use.reservation.id}`}
                >
                  {use.reservation.reference}
                </Anchor>
              </>
            )}
          </Text>
        ))}
      </div>
    </li>
  );
}

export function DayPage(): ReactElement {
  const { day: t, kinds, fields, title, none } = useTexts(resourceTexts);
  const organization = useTexts(organizationTexts).one;
  const format = useFormat();
  const isAdmin = useMe().role === 'admin';
  const today = useToday();
  const [params, setParams] = useUrlParams();
  const query = {
    date: localDate.safeParse(params.date).data ?? today,
    kind: RESOURCE_KINDS.find((kind) => kind === params.kind),
    organizationId: id.safeParse(params.organizationId).data,
  };
  const { date } = query;
  const lacksOrganization = isAdmin && !query.organizationId;
  const day = useQuery({
    queryKey: ['resource-days', query],
    enabled: !lacksOrganization,
    queryFn: () => bodyOf(api.GET('/api/v1/resource-days', { params: { query } })),
  });
  const step = (days: number, label: string, Arrow: typeof IconChevronLeft): ReactElement => (
    <ActionIcon
      variant="default"
      size="input-sm"
      aria-label={label}
      onClick={() => setParams({ date: addDays(date, days) })}
    >
      <Arrow size={16} aria-hidden />
    </ActionIcon>
  );

  return (
    <ResourcesPage tab="day">
      <Group gap="xs">
        {step(-1, t.previous, IconChevronLeft)}
        <DateInput
          aria-label={t.date}
          w={150}
          value={date}
          onChange={(chosen) => chosen && setParams({ date: chosen })}
        />
        {step(1, t.next, IconChevronRight)}
        <Select
          aria-label={fields.kind}
          placeholder={t.allKinds}
          w={150}
          clearable
          data={optionsFrom(kinds)}
          value={query.kind ?? null}
          onChange={(kind) => setParams({ kind: kind ?? undefined })}
        />
        {isAdmin && (
          <Picker
            aria-label={organization}
            placeholder={organization}
            source={organizationSource}
            value={query.organizationId ?? null}
            onChange={(chosen) => setParams({ organizationId: chosen ?? undefined })}
          />
        )}
      </Group>
      <Paper withBorder px="md" py="xs">
        {lacksOrganization ? (
          <EmptyState icon={IconBus} title={t.chooseOrganization} />
        ) : (
          <QueryResult query={day}>
            {({ items }) =>
              items.length === 0 ? (
                <EmptyState icon={IconBus} title={t.none} description={none} />
              ) : (
                <>
                  <div className={classes.hours} aria-hidden>
                    {HOURS.map((hour) => (
                      <span key={hour}>{format.time(hour)}</span>
                    ))}
                  </div>
                  <ul className={classes.rows} aria-label={title}>
                    {items.map((resource) => (
                      <ResourceRow key={resource.id} resource={resource} date={date} />
                    ))}
                  </ul>
                </>
              )
            }
          </QueryResult>
        )}
      </Paper>
      <Text size="xs" c="dimmed">
        {t.hint}
      </Text>
    </ResourcesPage>
  );
}
