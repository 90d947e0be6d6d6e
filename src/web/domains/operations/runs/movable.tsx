import { useDraggable } from '@dnd-kit/core';
import { Menu, Text, UnstyledButton } from '@mantine/core';
import { IconArrowBackUp, IconPlus } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import { useTexts } from '../../../kit/language';
import { freePlacesOn, hasRoom, type Moving, useBoard } from './board-context';
import classes from './board.module.css';
import { planTexts } from './texts';

function MoveItems({ moving }: { moving: Moving }): ReactNode {
  const t = useTexts(planTexts);
  const view = useBoard();
  const { runs, edits } = view;
  if (!edits) return null;
  return (
    <>
      <Menu.Label>{moving.stopKey ? t.move.allTo : t.move.to}</Menu.Label>
      {runs.map((run, index) => {
        const free = freePlacesOn(view, run);
        return (
          run.id !== moving.from?.id && (
            <Menu.Item
              key={run.id}
              disabled={!hasRoom(view, run, moving)}
              leftSection={
                <span className={classes.number} aria-hidden>
                  {index + 1}
                </span>
              }
              rightSection={
                free !== null && (
                  <Text span size="xs" c="dimmed">
                    {t.move.free(Math.max(0, free))}
                  </Text>
                )
              }
              onClick={() => edits.move(moving, run)}
            >
              {run.name}
            </Menu.Item>
          )
        );
      })}
      <Menu.Item
        leftSection={<IconPlus size={18} aria-hidden />}
        onClick={() => edits.addRun(moving.parties)}
      >
        {t.move.newRun}
      </Menu.Item>
      {moving.from && (
        <Menu.Item
          leftSection={<IconArrowBackUp size={18} aria-hidden />}
          onClick={() => edits.move(moving, null)}
        >
          {t.move.off}
        </Menu.Item>
      )}
    </>
  );
}

interface MovableProps {
  moving: Moving;
  className: string | undefined;
  /** What its menu has besides the moves. */
  items: ReactNode;
  /** The menu opens on a board that can only be read, too. */
  opensAlways?: boolean;
  children: ReactNode;
}

/** A party or a stop, which a mouse drags, a digit sends to a run, and a tap or Enter opens the menu of. */
export function Movable({
  moving,
  className,
  items,
  opensAlways,
  children,
}: MovableProps): ReactElement {
  const { runs, edits } = useBoard();
  const [opened, setOpened] = useState(false);
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: useId(),
    data: moving,
    disabled: !edits,
  });
  if (!edits && !opensAlways) return <div className={className}>{children}</div>;

  function sendByDigit(event: KeyboardEvent): void {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const to = event.key === '0' ? null : runs[Number(event.key) - 1];
    if (to !== undefined) edits?.move(moving, to);
  }

  return (
    <Menu opened={opened} onChange={setOpened} position="bottom-start" width={264}>
      <Menu.Target>
        <UnstyledButton
          ref={setNodeRef}
          className={className}
          mod={{ dragged: isDragging, movable: Boolean(edits) }}
          data-party={moving.stopKey ? undefined : moving.parties[0]?.id}
          {...listeners}
          onKeyDown={sendByDigit}
        >
          {children}
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        {items}
        {edits && items && <Menu.Divider />}
        <MoveItems moving={moving} />
      </Menu.Dropdown>
    </Menu>
  );
}
