import { Alert, Anchor, Paper, Stack, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Link, useRouter } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { api, ApiError, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { startSession } from '../../../kit/session';
import { CodeForm } from './code-form';
import { CredentialsForm, type Credentials } from './credentials-form';
import { DemoAccounts } from './demo-accounts';
import { signInTexts } from './texts';

export function SignInPage(): ReactElement {
  const texts = useTexts(signInTexts);
  const router = useRouter();
  // Keeps the accepted credentials until the second step is submitted.
  const [proven, setProven] = useState<Credentials>();
  const signIn = useMutation({
    mutationFn: (body: Credentials) =>
      bodyOf(api.POST('/api/v1/auth/login', { body, ignoreToken: true })),
    onSuccess: ({ token }) => {
      startSession(token);
      // This page is for guests, so its guard now sends the user on to where they were going.
      return router.invalidate();
    },
    onError: (error, credentials) => {
      if (error instanceof ApiError && error.problem?.code === 'code_required')
        setProven(credentials);
    },
    // The mutation is not cached, because its variables hold a password.
    gcTime: 0,
  });
  const problem = signIn.error instanceof ApiError ? signIn.error.problem : undefined;
  // A browser that blocks storage, or has filled it, throws this when the token is stored.
  const failure = signIn.error instanceof DOMException ? texts.storageBlocked : texts.serviceError;

  return (
    <Stack maw={400} my="auto">
      <Paper p="xl">
        <Stack>
          <div>
            <Title>{texts.title}</Title>
            <Text c="dimmed" mt={4}>
              {texts.subtitle}
            </Text>
          </div>
          {signIn.isError && problem?.code !== 'code_required' && (
            <Alert color="red">{problem?.detail ?? failure}</Alert>
          )}
          {proven ? (
            <CodeForm
              busy={signIn.isPending}
              onSubmit={(code) => signIn.mutate({ ...proven, code })}
              onCancel={() => {
                setProven(undefined);
                signIn.reset();
              }}
            />
          ) : (
            <CredentialsForm busy={signIn.isPending} onSubmit={signIn.mutate} />
          )}
          <Text c="dimmed" ta="center">
            {texts.newHere}{' '}
            <Anchor component={Link} to="/register">
              {texts.register}
            </Anchor>
          </Text>
        </Stack>
      </Paper>
      <DemoAccounts disabled={signIn.isPending} onPick={signIn.mutate} />
    </Stack>
  );
}
