import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { TabLinks } from '../../../kit/tab-links';
import { ACCOUNT_TABS } from './account-tabs';
import { DevicesSection } from './devices-section';
import { EmailSection } from './email-section';
import { PasswordSection } from './password-section';
import { ProfileSection } from './profile-section';
import { accountTexts } from './texts';
import { TwoStepSection } from './two-step-section';

export function AccountPage(): ReactElement {
  const t = useTexts(accountTexts);
  const me = useMe();
  const { tab }: { tab: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['account'],
    queryFn: () => bodyOf(api.GET('/api/v1/account')),
  });

  return (
    <Page
      title={t.title}
      description={[me.email, me.organization?.name].filter(Boolean).join(' · ')}
    >
      <TabLinks
        label={t.title}
        tabs={ACCOUNT_TABS.map((name) => ({
          to: `/account/${name}`,
          label: t.tabs[name],
          current: name === tab,
        }))}
      />
      <QueryResult query={query}>
        {(account) => (
          <Stack gap="lg" maw={820}>
            {tab === 'profile' && <ProfileSection account={account} />}
            {tab === 'account' && (
              <>
                <EmailSection account={account} />
                <PasswordSection />
              </>
            )}
            {tab === 'security' && (
              <>
                <TwoStepSection account={account} />
                <DevicesSection />
              </>
            )}
          </Stack>
        )}
      </QueryResult>
    </Page>
  );
}
