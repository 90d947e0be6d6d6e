import { Box, Button, Text, TextInput } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Suspense, type ReactElement } from 'react';
import { joinInput, newSignInInput } from '../../../../shared/channels/agent-portal/people-schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { PasswordField } from '../../../kit/inputs/password-field';
import { suggestLanguage, useTexts } from '../../../kit/language';
import { describeFailure } from '../../../kit/notify';
import { PathLink } from '../../../kit/path-link';
import { Loading } from '../../../kit/query-result';
import { isSignedIn, startSession, useMe, workFor } from '../../../kit/session';
import { useUrlParams } from '../../../kit/use-url-params';
import { SmallCard } from '../../identity/accounts/small-card';
import { peopleTexts } from './people-texts';

function comingBack(page: '/login' | '/logout', token: string): string {
  return `${page}?${new URLSearchParams({ to: `/join?token=${token}` })}`;
}

function NewSignIn({ token, email }: { token: string; email: string }): ReactElement {
  const t = useTexts(peopleTexts);
  const form = useRecordForm({
    schema: newSignInInput,
    initialValues: { token, email, password: '' },
    save: (body) =>
      bodyOf(api.POST('/api/v1/agent-invitations/sign-up', { body, ignoreToken: true })),
    done: null,
    onSaved(joined) {
      startSession(joined.token);
      workFor(joined.agentId);
    },
  });
  return (
    <>
      <Form form={form} passing submitLabel={t.join.signUp}>
        <TextInput
          label={t.email}
          description={t.join.emailHint}
          type="email"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <PasswordField label={t.join.password} isNew {...form.getInputProps('password')} />
      </Form>
      <Button variant="default" component={PathLink} to={comingBack('/login', token)}>
        {t.join.haveOne}
      </Button>
    </>
  );
}

function OwnSignIn({ token }: { token: string }): ReactElement {
  const t = useTexts(peopleTexts).join;
  const me = useMe();
  const form = useRecordForm({
    schema: joinInput,
    initialValues: { token, passwordChange: { password: '', newPassword: '' } },
    toInput: (values) => (me.emailConfirmed ? { token } : values),
    save: (body) => bodyOf(api.POST('/api/v1/agent-invitations/join', { body })),
    done: null,
    onSaved: ({ agentId }) => workFor(agentId),
  });
  return (
    <>
      <Text style={{ overflowWrap: 'anywhere' }}>{t.signedInAs(me.email)}</Text>
      {me.agents ? (
        <Form form={form} passing submitLabel={t.accept}>
          {!me.emailConfirmed && (
            <>
              <Text c="dimmed">{t.whyNewPassword}</Text>
              <PasswordField
                label={t.oldPassword}
                {...form.getInputProps('passwordChange.password')}
              />
              <PasswordField
                label={t.newPassword}
                isNew
                {...form.getInputProps('passwordChange.newPassword')}
              />
            </>
          )}
        </Form>
      ) : (
        <Text c="dimmed">{t.notForStaff}</Text>
      )}
      <Button variant="default" component={PathLink} to={comingBack('/logout', token)}>
        {t.signOut}
      </Button>
    </>
  );
}

/** Both ways in are always offered, so the page tells nobody whether the invited address has a sign-in. */
export function JoinPage(): ReactElement {
  const t = useTexts(peopleTexts).join;
  const [{ token }] = useUrlParams();
  const invitation = useQuery({
    queryKey: ['agent-invitation', token],
    queryFn: token
      ? async () => {
          const found = await bodyOf(
            api.POST('/api/v1/agent-invitations/check', { body: { token }, ignoreToken: true }),
          );
          suggestLanguage(found.language);
          return found;
        }
      : skipToken,
    staleTime: 'static',
  });

  if (!token || invitation.isError)
    return (
      <SmallCard title={t.dead} lead={token ? describeFailure(invitation.error) : ''}>
        <Text c="dimmed">{t.askAgain}</Text>
      </SmallCard>
    );
  if (!invitation.data)
    return (
      <Box maw={420} my="auto">
        <Loading />
      </Box>
    );
  const { supplier, agent, email } = invitation.data;
  return (
    <SmallCard title={t.title(supplier)} lead={t.lead(agent)}>
      <Suspense fallback={<Loading />}>
        {isSignedIn() ? <OwnSignIn token={token} /> : <NewSignIn token={token} email={email} />}
      </Suspense>
    </SmallCard>
  );
}
