import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import classes from './frame.module.css';

export function Brand({ markOnly = false }: { markOnly?: boolean }): ReactElement {
  return (
    <Link to="/" className={classes.brand} aria-label="Kervan">
      <img src="/favicon.svg" alt="" width={28} height={28} />
      {!markOnly && 'Kervan'}
    </Link>
  );
}
