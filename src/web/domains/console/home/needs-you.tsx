import { Anchor, Group, Text, ThemeIcon } from '@mantine/core';
import {
  IconBus,
  IconCash,
  IconChevronRight,
  IconCircleCheck,
  IconCloudStorm,
  IconHourglassLow,
  IconSend,
  IconUserQuestion,
  type Icon,
} from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import { sumOf } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OffSaleProducts } from '../../offer/off-sale/off-sale';
import { dayTexts } from './day-texts';
import { useFirstFew } from './first-few';
import classes from './home.module.css';

type Home = Schemas['Home'];

const OFF_SALE_AT_FIRST = 3;

interface Task {
  icon: Icon;
  color: string;
  title: string;
  note?: string;
  /** The list that the title counts. */
  to: string;
  details?: ReactNode;
}

function useRequestTasks({ requests }: Home): Task[] {
  const t = useTexts(dayTexts);
  const format = useFormat();
  if (!requests?.count) return [];
  const details = (
    <ul className={classes.requests}>
      {requests.first.map(({ id, name, productName, date, expiresAt }) => (
        <li key={id}>
          <Anchor component={PathLink} to={`/reservations/${id}`}>
            {name}
          </Anchor>
          <Text c="dimmed">
            {productName}, {format.date(date)}
          </Text>
          <Text>{t.lapses(format.instant(expiresAt))}</Text>
        </li>
      ))}
    </ul>
  );
  const to = '/reservations?status=PENDING_CONFIRMATION&sort=expiresAt';
  return [{ icon: IconHourglassLow, color: 'red', title: t.requests(requests.count), to, details }];
}

function useChoiceTasks({ choosing }: Home): Task[] {
  const t = useTexts(dayTexts);
  const format = useFormat();
  const can = useCan();
  // Those who cannot open a cancellation get one line, for the list of all who are choosing.
  const byList = groupedBy(choosing, ({ cancellationId }) =>
    can('create', 'DepartureCancellation')
      ? `/departure-cancellations/${cancellationId}`
      : '/reservations?choosing=true',
  );
  return [...byList].map(([to, runs]) => {
    const unreachable = sumOf(runs.map((run) => run.unreachable));
    const [earliest] = runs;
    return {
      icon: IconCloudStorm,
      color: unreachable > 0 ? 'red' : 'yellow',
      title: t.choosing(sumOf(runs.map(({ parties }) => parties))),
      note: [
        unreachable > 0 && t.unreachable(unreachable),
        [...new Set(runs.flatMap(({ productNames }) => productNames))].join(', '),
        earliest && t.chooseBy(format.instant(earliest.chooseBy)),
      ]
        .filter(Boolean)
        .join(' · '),
      to,
    };
  });
}

function useDayTasks({ days }: Home): Task[] {
  const t = useTexts(dayTexts);
  const format = useFormat();
  return days.flatMap(({ date, when, toCollect, missingDetails, withoutRun, unpublishedRuns }) => {
    const day = `${t.days[when]}, ${format.date(date)}`;
    const tasks: Task[] = withoutRun.map(({ kind, guests }) => ({
      icon: IconBus,
      color: 'yellow',
      title: t.withoutRun[kind](guests),
      note: day,
      to: `/plan?date=${date}&kind=${kind}`,
    }));
    if (unpublishedRuns > 0)
      tasks.push({
        icon: IconSend,
        color: 'yellow',
        title: t.unpublishedRuns(unpublishedRuns),
        note: day,
        to: `/plan?date=${date}`,
      });
    if (missingDetails > 0)
      tasks.push({
        icon: IconUserQuestion,
        color: 'yellow',
        title: t.missingDetails(missingDetails),
        note: day,
        to: `/manifest?date=${date}&only=incomplete`,
      });
    if (toCollect?.reservations) {
      const sums = toCollect.amounts.map(({ amount, currency }) => format.money(amount, currency));
      tasks.push({
        icon: IconCash,
        color: 'brand',
        title: t.toCollect(sums.join(' + ')),
        note: `${day} · ${t.reservations(toCollect.reservations)}`,
        to: `/manifest?date=${date}&only=owing`,
      });
    }
    return tasks;
  });
}

function TaskRow({ icon: Picture, color, title, note, to, details }: Task): ReactElement {
  return (
    <li>
      <PathLink to={to} className={classes.task}>
        <ThemeIcon variant="light" color={color} size={32} radius="xl">
          <Picture size={18} stroke={1.6} aria-hidden />
        </ThemeIcon>
        <span>
          <b>{title}</b> {note && <small>{note}</small>}
        </span>
        <IconChevronRight size={16} aria-hidden />
      </PathLink>
      {details}
    </li>
  );
}

export function NeedsYou({ home }: { home: Home }): ReactElement {
  const t = useTexts(dayTexts);
  const tasks = [...useRequestTasks(home), ...useChoiceTasks(home), ...useDayTasks(home)];
  const [offSale, showRest] = useFirstFew(home.offSale, OFF_SALE_AT_FIRST);

  return (
    <Section title={t.title}>
      {tasks.length > 0 && (
        <ul className={classes.tasks}>
          {tasks.map((task) => (
            <TaskRow key={task.to} {...task} />
          ))}
        </ul>
      )}
      {offSale.length > 0 && <OffSaleProducts products={offSale}>{showRest}</OffSaleProducts>}
      {tasks.length + offSale.length === 0 && (
        <Group gap="sm" wrap="nowrap">
          <ThemeIcon variant="light" color="green" size={32} radius="xl">
            <IconCircleCheck size={18} stroke={1.6} aria-hidden />
          </ThemeIcon>
          <Text>{t.nothing}</Text>
        </Group>
      )}
    </Section>
  );
}
