import { useLocation } from '@tanstack/react-router';
import { type Menu, pageAt, type PageLink, workingPages } from '../../kit/menu';

/** The link that stands for the open page. For any page that Settings lists, that is Settings. */
export function useCurrentPage(menu: Menu): PageLink | undefined {
  const page = pageAt(menu, useLocation({ select: (location) => location.pathname }));
  return page && !workingPages(menu).includes(page) ? menu.settings : page;
}
