import { Menu, NavLink } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { PageLink } from './menu';
import { PathLink } from './path-link';

/** Pages as the items of a drop-down menu. */
export function PageItems({
  pages,
  current,
}: {
  pages: PageLink[];
  current?: PageLink;
}): ReactNode {
  return pages.map((page) => (
    <Menu.Item
      key={page.to}
      component={PathLink}
      to={page.to}
      fw={page === current ? 600 : undefined}
      leftSection={<page.icon size={18} stroke={1.6} />}
    >
      {page.label}
    </Menu.Item>
  ));
}

/** A page as a row of a directory. */
export function PageRow({ page }: { page: PageLink }): ReactElement {
  return (
    <NavLink
      component={PathLink}
      to={page.to}
      label={page.label}
      leftSection={<page.icon size={18} stroke={1.6} />}
      py={6}
      bdrs="md"
    />
  );
}
