import { Button, Checkbox, type CheckboxProps, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { MOST_CHOSEN_ROWS } from '../../../shared/sheets';
import { useTexts } from '../language';
import { SheetMenu } from '../sheet-menu';
import { useFormat } from '../use-format';
import { useToday } from '../use-today';
import type { BulkAction, OwnDialogProps, PreparedAction } from './bulk-actions';
import { BulkDialog } from './bulk-dialog';
import { bulkTexts } from './bulk-texts';
import tableClasses from './data-table.module.css';
import classes from './list.module.css';
import { sheetFrom } from './sheet-buttons';
import type { ListState } from './use-list';

type Action<Item> = BulkAction<Item> | PreparedAction<Item>;

export interface Bulk<Item> {
  nameOf: (item: Item) => string;
  actions?: (Action<Item> | false)[];
  /** Buttons that have a way of their own to act on `list.selection`. */
  more?: ReactNode;
}

function Tick(props: CheckboxProps): ReactElement {
  return (
    <label className={tableClasses.tick}>
      <Checkbox size="xs" {...props} />
    </label>
  );
}

/** For `DataTable`. */
export function useTicks<Item>(
  { items, selection }: ListState<Item>,
  bulk: Bulk<Item> | false | undefined,
): { all: ReactNode; of: (item: Item) => ReactNode } | undefined {
  const t = useTexts(bulkTexts);
  if (!bulk) return undefined;
  const hasAll = selection.rows.length === items.length;
  return {
    all: (
      <Tick
        aria-label={t.tickAll}
        checked={hasAll}
        indeterminate={!hasAll && selection.rows.length > 0}
        onChange={() => selection.set(items, !hasAll)}
      />
    ),
    of: (item) => (
      <Tick
        aria-label={t.tick(bulk.nameOf(item))}
        checked={selection.has(item)}
        onChange={({ currentTarget }) => selection.set([item], currentTarget.checked)}
      />
    ),
  };
}

function ActionDialog<Item>({
  action,
  ...props
}: OwnDialogProps<Item> & { action: Action<Item> }): ReactElement {
  if ('dialog' in action) return <action.dialog {...props} />;
  const steps = props.job.steps.map((step) => ({
    ...step,
    run: (reason?: string) => action.run(step.row, reason),
  }));
  return <BulkDialog {...props} job={{ ...props.job, steps }} />;
}

interface SelectionBarProps<Item> {
  list: ListState<Item>;
  label: string;
  bulk: Bulk<Item>;
}

export function SelectionBar<Item extends { id: string | number }>({
  list: { items, selection, source },
  label,
  bulk: { nameOf, actions = [], more },
}: SelectionBarProps<Item>): ReactElement {
  const t = useTexts(bulkTexts);
  const format = useFormat();
  const today = useToday();
  const [asked, setAsked] = useState<{ action: Action<Item>; job: OwnDialogProps<Item>['job'] }>();
  const bar = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement>(null);
  const { rows } = selection;
  const only = rows.map(({ id }) => id).join();

  function buttonFor(action: Action<Item>): ReactNode {
    const able = rows.filter((row) => action.appliesTo?.(row) ?? true);
    const title = `${action.label} (${format.number(able.length)})`;
    const steps = able.map((row) => ({
      id: row.id,
      name: nameOf(row),
      row: selection.asSeen(row),
    }));
    return (
      able.length > 0 && (
        <Button
          key={action.label}
          size="xs"
          variant="default"
          c={action.dangerous ? 'var(--mantine-color-error)' : undefined}
          onClick={({ currentTarget }) => {
            opener.current = currentTarget;
            const skipped = rows.length - able.length;
            setAsked({ action, job: { ...action, title, steps, skipped } });
          }}
        >
          {title}
        </Button>
      )
    );
  }

  /** After the work its button is gone, and the focus goes to the list's start. */
  function closeDialog(): void {
    setAsked(undefined);
    const start = bar.current?.parentElement?.querySelector('input');
    (opener.current?.isConnected ? opener.current : start)?.focus({ preventScroll: true });
  }

  return (
    <div ref={bar} role="group" aria-label={t.selection} className={classes.selection}>
      {rows.length > 0 && (
        <Text role="status" fw={600} mr="xs">
          {t.ticked(format.number(rows.length))}
        </Text>
      )}
      {actions.map((action) => action && buttonFor(action))}
      {more}
      {rows.length > 0 && (
        <>
          {rows.length > MOST_CHOSEN_ROWS ? (
            <Text size="xs" c="dimmed">
              {t.tooManyToExport(MOST_CHOSEN_ROWS)}
            </Text>
          ) : (
            <SheetMenu size="xs" sheets={[sheetFrom(source, `${label} ${today}`, { only })]}>
              {t.export}
            </SheetMenu>
          )}
          {rows.length < items.length && (
            <Button size="xs" variant="subtle" px="xs" onClick={() => selection.set(items, true)}>
              {t.tickAll}
            </Button>
          )}
          <Button size="xs" variant="subtle" px="xs" onClick={selection.clear}>
            {t.tickNone}
          </Button>
        </>
      )}
      {asked && <ActionDialog {...asked} onEnded={selection.clear} onClose={closeDialog} />}
    </div>
  );
}
