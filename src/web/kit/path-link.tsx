import { Link } from '@tanstack/react-router';
import type { ComponentProps, ReactElement } from 'react';

interface PathLinkProps extends Omit<ComponentProps<'a'>, 'href'> {
  /** A portal path, with or without a query: `/organizations?status=BANNED`. */
  to: string;
}

/** A link within the portal. Hand it to Mantine as `component={PathLink}`. */
export function PathLink({ to, ...anchorProps }: PathLinkProps): ReactElement {
  const { pathname, searchParams, hash } = new URL(to, window.location.href);
  return (
    <Link
      {...anchorProps}
      to={pathname}
      search={Object.fromEntries(searchParams)}
      hash={hash.slice(1)}
      activeOptions={{ exact: true }}
    />
  );
}
