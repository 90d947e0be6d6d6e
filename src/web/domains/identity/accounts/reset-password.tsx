import { Box, Button, Text, TextInput } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { firstAdminInput, resetPasswordInput } from '../../../../shared/identity/accounts/schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { PasswordField } from '../../../kit/inputs/password-field';
import { suggestLanguage, useTexts } from '../../../kit/language';
import { describeFailure } from '../../../kit/notify';
import { PathLink } from '../../../kit/path-link';
import { Loading } from '../../../kit/query-result';
import { useUrlParams } from '../../../kit/use-url-params';
import type { Credentials } from '../sign-in/credentials-form';
import { signInWithChosen } from '../sign-in/first-sign-in';
import { type Chosen, PasswordChosen } from './password-chosen';
import { passwordTexts } from './password-texts';
import { SmallCard } from './small-card';

interface LinkFormProps {
  token: string;
  onDone: (chosen: Chosen) => void;
}

async function signInWith(credentials: Credentials): Promise<Chosen> {
  return { credentials, outcome: await signInWithChosen(credentials) };
}

function PasswordForm({ token, email, onDone }: LinkFormProps & { email: string }): ReactElement {
  const t = useTexts(passwordTexts);
  const form = useRecordForm({
    schema: resetPasswordInput,
    initialValues: { token, password: '' },
    async save(body) {
      await api.POST('/api/v1/auth/reset-password', { body, ignoreToken: true });
      return signInWith({ email, password: body.password });
    },
    done: null,
    onSaved: onDone,
  });

  return (
    <Form form={form} passing submitLabel={t.savePassword}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField label={t.newPassword} isNew autoFocus {...form.getInputProps('password')} />
    </Form>
  );
}

function FirstAdminForm({ token, onDone }: LinkFormProps): ReactElement {
  const t = useTexts(passwordTexts);
  const form = useRecordForm({
    schema: firstAdminInput,
    initialValues: { token, name: '', email: '', password: '' },
    async save(body) {
      await api.POST('/api/v1/auth/first-admin', { body, ignoreToken: true });
      return signInWith({ email: body.email, password: body.password });
    },
    done: null,
    onSaved: onDone,
  });

  return (
    <Form form={form} passing>
      <TextInput label={t.name} autoComplete="name" autoFocus {...form.getInputProps('name')} />
      <TextInput
        label={t.email}
        type="email"
        autoComplete="username"
        {...form.getInputProps('email')}
      />
      <PasswordField label={t.newPassword} isNew {...form.getInputProps('password')} />
    </Form>
  );
}

/** Where every one-time link leads: a reset, an invitation, or the first admin's. */
export function ResetPassword(): ReactElement {
  const t = useTexts(passwordTexts);
  const [{ token }] = useUrlParams();
  const [chosen, setChosen] = useState<Chosen>();
  const link = useQuery({
    queryKey: ['link', token],
    queryFn: token
      ? async () => {
          const found = await bodyOf(
            api.POST('/api/v1/auth/check-link', { body: { token }, ignoreToken: true }),
          );
          suggestLanguage(found.language);
          return found;
        }
      : skipToken,
    staleTime: 'static',
  });

  if (chosen) return <PasswordChosen {...chosen} />;
  if (!token || link.isError) {
    return (
      <SmallCard title={t.deadTitle} lead={token ? describeFailure(link.error) : ''}>
        <Text c="dimmed">{t.deadInvitation}</Text>
        <Button component={PathLink} to="/forgot-password">
          {t.askAgain}
        </Button>
        <Button component={PathLink} to="/login" variant="default">
          {t.signIn}
        </Button>
      </SmallCard>
    );
  }
  if (!link.data)
    return (
      <Box maw={420} my="auto">
        <Loading />
      </Box>
    );

  const { purpose, email } = link.data;
  const form = { token, onDone: setChosen };
  return (
    <SmallCard title={t.titles[purpose]} lead={email ? t.forAccount(email) : t.firstAdminLead}>
      {email ? <PasswordForm {...form} email={email} /> : <FirstAdminForm {...form} />}
    </SmallCard>
  );
}
