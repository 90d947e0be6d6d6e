import { Alert, Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { describeFailure } from '../../../kit/notify';
import { PathLink } from '../../../kit/path-link';
import { CodeForm } from '../sign-in/code-form';
import type { Credentials } from '../sign-in/credentials-form';
import { type FirstSignIn, signInAs } from '../sign-in/first-sign-in';
import { passwordTexts } from './password-texts';
import { SmallCard } from './small-card';

export interface Chosen {
  credentials: Credentials;
  outcome: FirstSignIn;
}

/** Takes the user into the portal, after their second step if they have one. */
export function PasswordChosen({ credentials, outcome }: Chosen): ReactElement {
  const t = useTexts(passwordTexts);
  const secondStep = useMutation({
    mutationFn: (code: string) => signInAs({ ...credentials, code }),
    gcTime: 0,
  });
  const isSignedIn = outcome === 'SIGNED_IN' || secondStep.isSuccess;
  useEffect(() => {
    // A full load leaves nothing of an earlier user in memory, and the link out of the history.
    if (isSignedIn) location.replace('/');
  }, [isSignedIn]);

  if (isSignedIn)
    return (
      <SmallCard title={t.doneTitle} lead={t.signingIn}>
        {null}
      </SmallCard>
    );
  if (outcome === 'NEEDS_CODE')
    return (
      <SmallCard title={t.doneTitle} lead={t.codeLead}>
        {secondStep.isError && <Alert color="red">{describeFailure(secondStep.error)}</Alert>}
        <CodeForm
          busy={secondStep.isPending}
          onSubmit={(code) => secondStep.mutate(code)}
          onCancel={() => location.replace('/logout')}
        />
      </SmallCard>
    );
  return (
    <SmallCard title={t.doneTitle} lead={t.doneLead}>
      {/* By way of signing out, since someone else may be signed in on this browser. */}
      <Button component={PathLink} to="/logout">
        {t.signIn}
      </Button>
    </SmallCard>
  );
}
