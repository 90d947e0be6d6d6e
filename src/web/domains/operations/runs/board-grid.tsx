import {
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  useDndContext,
  useDroppable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { Stack, Text, UnstyledButton } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../../kit/language';
import { guestsIn, movingOf, type Party, targetOf, useBoard } from './board-context';
import classes from './board.module.css';
import { RunRow } from './run-row';
import { planTexts } from './texts';
import { WaitingList } from './waiting-list';

const NEW_RUN = 'new';
const DRAG_AFTER = { activationConstraint: { distance: 5 } };

/** The board says itself what a move did. */
const silence = (): undefined => undefined;
const UNANNOUNCED = {
  announcements: {
    onDragStart: silence,
    onDragOver: silence,
    onDragEnd: silence,
    onDragCancel: silence,
  },
  screenReaderInstructions: { draggable: '' },
};

/** A stop lies inside its run, and is the better answer. */
const innermost: CollisionDetection = (args) => {
  const isStop = ({ id }: { id: string | number }): number =>
    Number(args.droppableContainers.some((each) => each.id === id && targetOf(each)?.stopKey));
  return pointerWithin(args).toSorted((a, b) => isStop(b) - isStop(a));
};

function Carried(): ReactNode {
  const moving = movingOf(useDndContext().active);
  return (
    moving && (
      <div className={classes.party} data-carried>
        <span className={classes.size}>{guestsIn(moving.parties)}</span>
        <span className={classes.name}>{moving.name}</span>
      </div>
    )
  );
}

function NewRun({ onClick }: { onClick: () => void }): ReactElement {
  const t = useTexts(planTexts);
  const { setNodeRef, isOver, active } = useDroppable({ id: NEW_RUN });
  return (
    <UnstyledButton
      ref={setNodeRef}
      className={classes.newRun}
      mod={{ over: isOver }}
      onClick={onClick}
    >
      <IconPlus size={16} aria-hidden />
      {active ? t.run.dropToAdd : t.run.add}
    </UnstyledButton>
  );
}

/** A finger scrolls the board and taps for a menu, so only a mouse drags. */
export function BoardGrid({ waiting }: { waiting: Party[] }): ReactElement {
  const t = useTexts(planTexts);
  const { board, runs, edits } = useBoard();
  const sensors = useSensors(useSensor(MouseSensor, DRAG_AFTER));

  function drop({ active, over }: DragEndEvent): void {
    const moving = movingOf(active);
    if (!over || !edits || !moving) return;
    if (over.id === NEW_RUN) return edits.addRun(moving.parties);
    const target = targetOf(over);
    if (!target) return;
    const { run, stopKey } = target;
    if (!run || run.id !== moving.from?.id) return edits.move(moving, run);
    if (moving.stopKey && stopKey && stopKey !== moving.stopKey)
      edits.placeStop(
        run,
        moving.stopKey,
        run.stops.findIndex(({ key }) => key === stopKey),
      );
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={innermost}
      accessibility={UNANNOUNCED}
      onDragEnd={drop}
    >
      <div className={classes.board}>
        <WaitingList parties={waiting} />
        <Stack gap="sm" miw={0}>
          {runs.map((run, index) => (
            <RunRow key={run.id} run={run} number={index + 1} />
          ))}
          {edits && board.parties.length > 0 && <NewRun onClick={() => edits.addRun([])} />}
          {edits && runs.length > 0 && (
            <Text size="xs" c="dimmed" visibleFrom="md">
              {t.keys}
            </Text>
          )}
        </Stack>
      </div>
      <DragOverlay dropAnimation={null}>
        <Carried />
      </DragOverlay>
    </DndContext>
  );
}
