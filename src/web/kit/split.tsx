import { Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from './split.module.css';

interface SplitProps {
  aside: ReactNode;
  asideWidth?: 'narrow' | 'medium' | 'wide';
  /** The aside is too long to stay in view. */
  scrolls?: boolean;
  /** In one column, the aside's first section follows the page's first, in place of its last. */
  interleaves?: boolean;
  children: ReactNode;
}

/** A page's sections with an aside to their right, or below them where there is no room. */
export function Split({
  aside,
  asideWidth = 'medium',
  scrolls,
  interleaves,
  children,
}: SplitProps): ReactElement {
  return (
    <div
      className={classes.split}
      data-aside={asideWidth}
      data-interleaves={interleaves || undefined}
    >
      <Stack gap="lg">{children}</Stack>
      <Stack gap="lg" className={scrolls ? undefined : classes.inView}>
        {aside}
      </Stack>
    </div>
  );
}
