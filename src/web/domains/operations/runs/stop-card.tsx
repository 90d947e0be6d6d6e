import { useDroppable } from '@dnd-kit/core';
import { Menu } from '@mantine/core';
import { IconArrowLeft, IconArrowRight, IconClock, IconKeyboard } from '@tabler/icons-react';
import { type ReactElement, useId } from 'react';
import { useTexts } from '../../../kit/language';
import { guestsIn, movingOf, type Party, type Run, useBoard, useClock } from './board-context';
import classes from './board.module.css';
import { Movable } from './movable';
import { PartyChip } from './party-chip';
import { planTexts } from './texts';

function StopItems({ run, stopKey }: { run: Run; stopKey: string }): ReactElement {
  const t = useTexts(planTexts);
  const { edits } = useBoard();
  const index = run.stops.findIndex(({ key }) => key === stopKey);
  return (
    <>
      <Menu.Item
        leftSection={<IconClock size={18} aria-hidden />}
        onClick={() => edits?.askTime({ runId: run.id, stopKey })}
      >
        {t.stop.time}
      </Menu.Item>
      <Menu.Item
        disabled={index === 0}
        leftSection={<IconArrowLeft size={18} aria-hidden />}
        onClick={() => edits?.placeStop(run, stopKey, index - 1)}
      >
        {t.stop.earlier}
      </Menu.Item>
      <Menu.Item
        disabled={index === run.stops.length - 1}
        leftSection={<IconArrowRight size={18} aria-hidden />}
        onClick={() => edits?.placeStop(run, stopKey, index + 1)}
      >
        {t.stop.later}
      </Menu.Item>
    </>
  );
}

interface StopCardProps {
  stopKey: string;
  parties: Party[];
  /** Null among the unassigned. */
  run: Run | null;
  at?: string | null;
}

export function StopCard({ stopKey, parties, run, at }: StopCardProps): ReactElement {
  const t = useTexts(planTexts);
  const clock = useClock();
  const stop = parties[0]?.stop;
  const name = stop?.name ?? t.noPlace;
  const { setNodeRef, isOver, active } = useDroppable({ id: useId(), data: { run, stopKey } });
  const dragged = movingOf(active);
  const takesItsPlace = isOver && run && dragged?.from?.id === run.id && dragged.stopKey;

  return (
    <li ref={setNodeRef} className={classes.stop} data-over={takesItsPlace || undefined}>
      <Movable
        moving={{ name, parties, from: run, stopKey }}
        className={classes.stopHeading}
        items={run && <StopItems run={run} stopKey={stopKey} />}
      >
        {run && at && <strong className={classes.time}>{clock(at, run.timeZone)}</strong>}
        <span className={classes.name} title={name} data-warns={!stop || undefined}>
          {name}
        </span>
        {stop?.isTyped && (
          <IconKeyboard size={14} role="img" aria-label={t.typed} title={t.typed} />
        )}
        <span className={classes.detail}>{guestsIn(parties)}</span>
      </Movable>
      {parties.map((party) => (
        <PartyChip key={party.id} party={party} run={run} />
      ))}
    </li>
  );
}
