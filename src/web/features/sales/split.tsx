import { Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from './sales.module.css';

/** The work on the left and its price beside it, or below it where there is no room. */
export function Split({
  aside,
  children,
}: {
  aside: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={classes.split}>
      <Stack gap="lg">{children}</Stack>
      <Stack gap="lg" className={classes.aside}>
        {aside}
      </Stack>
    </div>
  );
}
