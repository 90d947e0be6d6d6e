import { Outlet, useMatches } from '@tanstack/react-router';
import { useLayoutEffect, type ReactElement } from 'react';
import type { Wording } from '../kit/feature';
import { useLanguage } from '../kit/language';

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    title?: Wording;
  }
}

export function Root(): ReactElement {
  const language = useLanguage();
  const title = useMatches({
    select: (matches) => {
      if (matches.some((match) => match.status !== 'success')) return undefined;
      return matches.at(-1)?.staticData?.title?.[language];
    },
  });

  // A page with a heading of its own names the tab after that.
  useLayoutEffect(() => {
    if (title && !document.querySelector('[data-names-tab]')) document.title = `${title} · Kervan`;
  }, [title]);

  return <Outlet />;
}
