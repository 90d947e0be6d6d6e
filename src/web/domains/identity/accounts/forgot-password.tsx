import { Alert, Anchor, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { forgotPasswordInput } from '../../../../shared/identity/accounts/schemas';
import { api } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { passwordTexts } from './password-texts';
import { SmallCard } from './small-card';

export function ForgotPassword(): ReactElement {
  const t = useTexts(passwordTexts);
  const [sentTo, setSentTo] = useState<string>();
  const form = useRecordForm({
    schema: forgotPasswordInput,
    initialValues: { email: '' },
    async save(body) {
      await api.POST('/api/v1/auth/forgot-password', { body, ignoreToken: true });
      setSentTo(body.email);
    },
    done: null,
  });

  // The reply is the same for every address, so only the installation decides what is said.
  const outcome = runtime.sendsMail ? t.sent : t.notSent;

  return (
    <SmallCard
      title={sentTo ? outcome.title : t.forgotTitle}
      lead={sentTo ? outcome.lead(sentTo) : t.forgotLead}
    >
      {!runtime.sendsMail && !sentTo && (
        <Alert role="note" color="blue">
          {t.noMail}
        </Alert>
      )}
      {!sentTo && (
        <Form form={form} passing submitLabel={t.sendLink}>
          <TextInput
            label={t.email}
            type="email"
            autoComplete="username"
            autoFocus
            {...form.getInputProps('email')}
          />
        </Form>
      )}
      <Anchor component={PathLink} to="/login" ta="center">
        {t.backToSignIn}
      </Anchor>
    </SmallCard>
  );
}
