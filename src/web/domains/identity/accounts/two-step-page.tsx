import { Button, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { EmailSection } from './email-section';
import { accountTexts } from './texts';
import { TwoStepSection } from './two-step-section';

/** The only page open to a user of whom two-step sign-in is required, until they have set it up. */
export function TwoStepPage(): ReactElement {
  const t = useTexts(accountTexts).setUp;
  const { owesTwoStep } = useMe();
  const query = useQuery({
    queryKey: ['account'],
    queryFn: () => bodyOf(api.GET('/api/v1/account')),
  });

  return (
    <Stack maw={640} my="auto">
      <Page
        title={t.title}
        description={owesTwoStep ? t.required : t.free}
        actions={
          owesTwoStep ? (
            <Button variant="default" component={PathLink} to="/logout">
              {t.signOut}
            </Button>
          ) : (
            <Button component={PathLink} to="/">
              {t.proceed}
            </Button>
          )
        }
      >
        <QueryResult query={query}>
          {(account) => (
            <>
              {!account.emailConfirmed && runtime.sendsMail && <EmailSection account={account} />}
              <TwoStepSection account={account} />
            </>
          )}
        </QueryResult>
      </Page>
    </Stack>
  );
}
