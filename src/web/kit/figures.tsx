import { Paper } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from './figures.module.css';
import { PathLink } from './path-link';

interface Figure {
  label: string;
  value: string;
  /** The path of the list whose rows add up to this figure. */
  to: string;
  note?: ReactNode;
  isFault?: boolean;
}

/** A row of large numbers. An item that is `false` is left out. */
export function Figures({ items }: { items: (Figure | false)[] }): ReactElement {
  return (
    <div className={classes.figures}>
      {items
        .filter((item) => item !== false)
        .map(({ label, value, to, note, isFault }) => (
          <Paper
            key={label + to}
            component={PathLink}
            to={to}
            className={classes.figure}
            mod={{ fault: isFault }}
          >
            <span>{label}</span> <strong>{value}</strong> {note && <small>{note}</small>}
          </Paper>
        ))}
    </div>
  );
}
