import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { TabLinks } from '../../../kit/tab-links';
import { needTexts, resourceTexts } from './texts';

const TABS = [
  ['list', '/resources'],
  ['day', '/resources/day'],
  ['needs', '/resources/needs'],
] as const;

interface ResourcesPageProps {
  tab: (typeof TABS)[number][0];
  actions?: ReactNode;
  children: ReactNode;
}

export function ResourcesPage({ tab, actions, children }: ResourcesPageProps): ReactElement {
  const t = useTexts(resourceTexts);
  const needs = useTexts(needTexts);
  return (
    <Page title={t.title} description={(tab === 'needs' ? needs : t).description} actions={actions}>
      <TabLinks
        label={t.title}
        tabs={TABS.map(([key, to]) => ({ to, label: t.tabs[key], current: key === tab }))}
      />
      {children}
    </Page>
  );
}
