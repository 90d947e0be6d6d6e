import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { PathLink } from './path-link';

/** Leads to the page or the drawer in which a record is made. */
export function AddButton({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Button component={PathLink} to={to} leftSection={<IconPlus size={16} aria-hidden />}>
      {children}
    </Button>
  );
}
