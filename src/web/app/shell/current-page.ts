import { useLocation } from '@tanstack/react-router';
import type { PageGroup, PageLink } from '../../kit/navigation';

/**
 * The navigation entry that the open page belongs to: the entry with the longest path that the
 * page's path begins with.
 */
export function useCurrentPage(groups: PageGroup[]): PageLink | undefined {
  const pathname = useLocation({ select: (location) => location.pathname });
  return groups
    .flatMap((group) => group.pages)
    .filter(({ to }) => `${pathname}/`.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}
