import { Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { id } from '../../../../shared/fields';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { useCan, useMe } from '../../../kit/session';
import { TabLinks } from '../../../kit/tab-links';
import { useUrlParams } from '../../../kit/use-url-params';
import { cashTexts } from './texts';

const PATHS = { drawers: '/cash', day: '/cash/end-of-day', tax: '/cash/tax', rates: '/cash/rates' };
type Tab = keyof typeof PATHS;

interface CashPageProps {
  tab: Tab;
  actions?: ReactNode;
  children: ReactNode;
}

export function CashPage({ tab, actions, children }: CashPageProps): ReactElement {
  const t = useTexts(cashTexts);
  const can = useCan();
  const [{ organizationId }] = useUrlParams();
  const query = organizationId ? `?${new URLSearchParams({ organizationId })}` : '';
  const tabs: Tab[] = can('read', 'Ledger')
    ? ['drawers', 'day', 'tax', 'rates']
    : ['drawers', 'rates'];
  return (
    <Page title={t.title} actions={actions}>
      <TabLinks
        label={t.title}
        tabs={tabs.map((each) => ({
          to: PATHS[each] + query,
          label: t.tabs[each],
          current: each === tab,
        }))}
      />
      {children}
    </Page>
  );
}

/** The user's own organization. An admin chooses one. */
export function OfOrganization({
  children,
}: {
  children: (organizationId: string) => ReactNode;
}): ReactNode {
  const t = useTexts(cashTexts);
  const { organization } = useMe();
  const [params, setParams] = useUrlParams();
  if (organization) return children(organization.id);
  const chosen = id.safeParse(params.organizationId).data;
  return (
    <>
      <Picker
        maw={360}
        label={t.organization}
        source={organizationSource}
        value={chosen ?? null}
        onChange={(picked) => setParams({ organizationId: picked ?? undefined })}
      />
      {chosen ? children(chosen) : <Text c="dimmed">{t.chooseOrganization}</Text>}
    </>
  );
}
