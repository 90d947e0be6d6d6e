import { useDndContext, useDroppable } from '@dnd-kit/core';
import { Group, Paper, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactElement, useId } from 'react';
import { groupedBy } from '../../../../shared/grouped-by';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { NO_STOP } from '../../../../shared/operations/runs/day';
import { useLanguage, useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { guestsIn, movingOf, targetOf, type Party, useBoard, useClock } from './board-context';
import classes from './board.module.css';
import { PartyChip } from './party-chip';
import { StopCard } from './stop-card';
import { planTexts } from './texts';

function ByStop({ parties }: { parties: Party[] }): ReactElement {
  const language = useLanguage();
  const byName = parties.toSorted((a, b) =>
    (a.stop?.name ?? '').localeCompare(b.stop?.name ?? '', language),
  );
  return (
    <ul className={classes.stops}>
      {[...groupedBy(byName, ({ stop }) => stop?.key ?? NO_STOP)].map(([key, waiting]) => (
        <StopCard key={key} stopKey={key} parties={waiting} run={null} />
      ))}
    </ul>
  );
}

function ByDeparture({ parties }: { parties: Party[] }): ReactElement[] {
  const clock = useClock();
  const { kind } = useBoard();
  const departures = groupedBy(
    parties,
    ({ startsAt, timeZone, product }) => `${clock(startsAt, timeZone)} · ${product.name}`,
  );
  return [...departures].map(([title, waiting]) => (
    <div key={title}>
      <Text size="xs" fw={600} c="dimmed" mt="sm" mb={6}>
        {title}
      </Text>
      {kind === 'RIDE' ? (
        <ByStop parties={waiting} />
      ) : (
        <div className={classes.load}>
          {waiting.map((party) => (
            <PartyChip key={party.id} party={party} run={null} />
          ))}
        </div>
      )}
    </div>
  ));
}

/** The parties that are on no run. Those that need none are folded away, and can still be put on one. */
export function WaitingList({ parties }: { parties: Party[] }): ReactElement {
  const t = useTexts(planTexts);
  const words = useTexts(MANIFEST_WORDS);
  const { kind } = useBoard();
  const titleId = useId();
  const { setNodeRef } = useDroppable({ id: 'unassigned', data: { run: null } });
  const { active, over } = useDndContext();
  const waiting = parties.filter(({ runs }) => runs[kind].isNeeded);
  const others = parties.filter(({ runs }) => !runs[kind].isNeeded);

  return (
    <Paper
      ref={setNodeRef}
      component="section"
      aria-labelledby={titleId}
      className={classes.waiting}
      mod={{ over: targetOf(over)?.run === null && Boolean(movingOf(active)?.from) }}
    >
      <Group justify="space-between" gap="xs">
        <Title id={titleId} order={2} size="h4">
          {t.unassigned}
        </Title>
        {waiting.length > 0 && (
          <StatusBadge tone="waiting">{words.guestCount(guestsIn(waiting))}</StatusBadge>
        )}
      </Group>
      {waiting.length === 0 && (
        <Group gap={6} mt="xs" c="dimmed" wrap="nowrap">
          <IconCircleCheck size={16} aria-hidden />
          <Text>{t.allAssigned}</Text>
        </Group>
      )}
      <ByDeparture parties={waiting} />
      {others.length > 0 && (
        <details className={classes.others}>
          <summary>{(kind === 'RIDE' ? t.notNeeded : t.notSold)(others.length)}</summary>
          <ByDeparture parties={others} />
        </details>
      )}
    </Paper>
  );
}
