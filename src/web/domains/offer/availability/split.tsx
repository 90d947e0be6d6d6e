import { Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from './availability.module.css';

/** The work on the left and its price beside it, or below it where there is no room. */
export function Split({
  aside,
  scrolls,
  children,
}: {
  aside: ReactNode;
  /** The aside is too long to stay in view. */
  scrolls?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={classes.split} data-scrolls={scrolls}>
      <Stack gap="lg">{children}</Stack>
      <Stack gap="lg" className={scrolls ? undefined : classes.aside}>
        {aside}
      </Stack>
    </div>
  );
}
