import type { ReactElement } from 'react';
import { PathLink } from './path-link';
import classes from './tab-links.module.css';

interface TabLinksProps {
  label: string;
  tabs: { to: string; label: string; current: boolean }[];
}

/** Tabs that are links, so that each has an address of its own. */
export function TabLinks({ label, tabs }: TabLinksProps): ReactElement {
  return (
    <nav className={classes.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <PathLink key={tab.to} to={tab.to} data-current={tab.current || undefined}>
          {tab.label}
        </PathLink>
      ))}
    </nav>
  );
}
