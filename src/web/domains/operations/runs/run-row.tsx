import { useDndContext, useDroppable } from '@dnd-kit/core';
import { ActionIcon, Group, Paper, Progress, Text, Title } from '@mantine/core';
import { IconBus, IconFlag, IconPencil, IconSteeringWheel } from '@tabler/icons-react';
import { type ReactElement, useId } from 'react';
import { sumOf } from '../../../../shared/money';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { RunFiling } from '../uetds/board-parts';
import { WriteToRun } from '../guest-messages/write-to-run';
import {
  hasRoom,
  movingOf,
  partOn,
  targetOf,
  type Party,
  type Run,
  useBoard,
  useClock,
} from './board-context';
import classes from './board.module.css';
import { PartyChip } from './party-chip';
import { StopCard } from './stop-card';
import { planTexts } from './texts';

const TONES = {
  draft: 'neutral',
  changed: 'waiting',
  published: 'good',
  proposed: 'info',
} as const;

function RunFacts({ run, aboard }: { run: Run; aboard: Party[] }): ReactElement {
  const t = useTexts(planTexts);
  const format = useFormat();
  const clock = useClock();
  const { resources } = useBoard();
  const [carrier, driver, guide] = [run.carrierId, run.driverId, run.guideId].map((id) =>
    resources.get(id),
  );
  const { capacity, maxWeight } = carrier ?? {};
  const unweighed = sumOf(aboard.map((party) => party.unweighed));
  const weight = [run.weight, maxWeight]
    .flatMap((each) => (each ? format.number(each) : []))
    .join(' / ');
  const vehicle = [carrier?.name !== run.name && carrier?.name, carrier?.plate]
    .filter(Boolean)
    .join(' · ');
  const facts = [
    { Icon: IconBus, label: t.run.carrier[run.kind], text: vehicle },
    { Icon: IconSteeringWheel, label: t.run.driver, text: driver?.name },
    {
      Icon: IconFlag,
      label: t.run.guide,
      text:
        guide && [guide.name, guide.languages.join(' ').toUpperCase()].filter(Boolean).join(' · '),
    },
  ];
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text c="dimmed" size="xs">
          {clock(run.startsAt, run.timeZone)} – {clock(run.endsAt, run.timeZone)}
        </Text>
        <Text fw={600} size="xs" className={classes.time}>
          {run.places}
          {capacity && ` / ${capacity}`}
        </Text>
      </Group>
      {capacity && (
        <Progress
          size="sm"
          mb={4}
          aria-label={t.run.taken(run.name)}
          value={Math.min(100, (run.places / capacity) * 100)}
          color={run.places > capacity ? 'red' : undefined}
        />
      )}
      {run.weight > 0 && (run.kind === 'LOAD' || maxWeight) && (
        <Text size="xs">
          {[t.kilograms(weight), unweighed > 0 && t.unweighed(unweighed)]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      )}
      {facts.map(
        ({ Icon, label, text }) =>
          text && (
            <div key={label} className={classes.fact}>
              <Icon size={14} role="img" aria-label={label} />
              {text}
            </div>
          ),
      )}
    </>
  );
}

export function RunRow({ run, number }: { run: Run; number: number }): ReactElement {
  const t = useTexts(planTexts);
  const view = useBoard();
  const { parties, untold, proposedRunIds, edits } = view;
  const titleId = useId();
  const { setNodeRef } = useDroppable({ id: run.id, data: { run } });
  const { active, over } = useDndContext();
  const moving = movingOf(active);
  const partiesAt = ({ reservationIds }: Run['stops'][number]): Party[] =>
    reservationIds
      .flatMap((id) => parties.get(id) ?? [])
      .flatMap((party) => partOn(party, run.kind, run.id) ?? []);
  const aboard = run.stops.flatMap(partiesAt);
  const isChanged = run.kind === 'RIDE' && aboard.some(({ id }) => untold.has(id));
  const stored = !run.publishedAt ? 'draft' : isChanged ? 'changed' : 'published';
  const state = proposedRunIds?.includes(run.id) ? 'proposed' : stored;

  return (
    <Paper
      ref={setNodeRef}
      component="section"
      aria-labelledby={titleId}
      className={classes.run}
      mod={{
        over: targetOf(over)?.run?.id === run.id && moving?.from?.id !== run.id,
        full: moving && !hasRoom(view, run, moving),
      }}
    >
      <div className={classes.runHeading}>
        <div className={classes.runTitle}>
          <span className={classes.number} aria-hidden>
            {number}
          </span>
          <Title id={titleId} order={2} size="h4">
            {run.name}
          </Title>
          <StatusBadge tone={TONES[state]}>{t.run.states[state]}</StatusBadge>
          {edits && (
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t.run.edit(run.name)}
              onClick={() => edits.editRun(run)}
            >
              <IconPencil size={16} aria-hidden />
            </ActionIcon>
          )}
        </div>
        <RunFacts run={run} aboard={aboard} />
        {!proposedRunIds && <RunFiling board={view.board} runId={run.id} />}
        {!proposedRunIds && aboard.length > 0 && <WriteToRun run={run} date={view.board.date} />}
      </div>
      {aboard.length === 0 ? (
        <Text c="dimmed" m="auto" p="md">
          {t.run.empty}
        </Text>
      ) : run.kind === 'LOAD' ? (
        <div className={classes.load}>
          {aboard.map((party) => (
            <PartyChip key={party.id} party={party} run={run} />
          ))}
        </div>
      ) : (
        <ol className={classes.stops}>
          {run.stops.map((stop) => (
            <StopCard
              key={stop.key}
              stopKey={stop.key}
              at={stop.at}
              parties={partiesAt(stop)}
              run={run}
            />
          ))}
        </ol>
      )}
    </Paper>
  );
}
