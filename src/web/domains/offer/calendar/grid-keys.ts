import type { KeyboardEvent } from 'react';

/** Moves the focus among a table's buttons by the arrow keys, Home and End, past cells that have none. */
export function moveInGrid(event: KeyboardEvent<HTMLTableElement>): void {
  const cell = event.target instanceof Element ? event.target.closest('td') : null;
  const row = cell?.closest('tr');
  if (!cell || !row || event.altKey || event.metaKey) return;

  const across = [...row.cells];
  const down = [...event.currentTarget.rows].map(({ cells }) => cells[cell.cellIndex]);
  const ahead = {
    ArrowRight: across.slice(cell.cellIndex + 1),
    ArrowLeft: across.slice(0, cell.cellIndex).reverse(),
    ArrowDown: down.slice(row.rowIndex + 1),
    ArrowUp: down.slice(0, row.rowIndex).reverse(),
    Home: across,
    End: across.toReversed(),
  }[event.key];
  if (!ahead) return;
  event.preventDefault();
  const next = ahead.map((each) => each?.querySelector('button')).find(Boolean);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
