import { Button } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactElement } from 'react';

/** Opens a storefront beside the portal. */
export function SiteLink({
  href,
  compact,
  children,
}: {
  href: string;
  compact?: boolean;
  children: string;
}): ReactElement {
  return (
    <Button
      component="a"
      href={href}
      target="_blank"
      variant="default"
      size={compact ? 'xs' : 'sm'}
      rightSection={<IconExternalLink size={14} aria-hidden />}
    >
      {children}
    </Button>
  );
}
