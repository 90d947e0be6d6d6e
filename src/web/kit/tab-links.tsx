import { useEffect, useRef, type ReactElement } from 'react';
import { PathLink } from './path-link';
import classes from './tab-links.module.css';

interface TabLinksProps {
  label: string;
  tabs: { to: string; label: string; current: boolean }[];
}

/** Tabs that are links, so that each has an address of its own. */
export function TabLinks({ label, tabs }: TabLinksProps): ReactElement {
  const nav = useRef<HTMLElement>(null);
  const current = tabs.find((tab) => tab.current)?.to;

  // On a phone the current tab may lie past the edge.
  useEffect(() => {
    const tab = nav.current?.querySelector('[data-current]')?.getBoundingClientRect();
    if (tab && tab.right > innerWidth) nav.current?.scrollBy(tab.left - innerWidth / 2, 0);
  }, [current]);

  return (
    <nav ref={nav} className={classes.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <PathLink key={tab.to} to={tab.to} data-current={tab.current || undefined}>
          {tab.label}
        </PathLink>
      ))}
    </nav>
  );
}
