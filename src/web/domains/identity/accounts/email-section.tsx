import { Alert, Button, Group, Text, TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { codeInput, emailChangeInput } from '../../../../shared/identity/accounts/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { reportSending, SendButton } from '../../../kit/sending';
import { StatusBadge } from '../../../kit/status-badge';
import { accountTexts } from './texts';

function ChangeForm(): ReactElement {
  const { email: t, presentPassword } = useTexts(accountTexts);
  const form = useRecordForm({
    schema: emailChangeInput,
    initialValues: { email: '', password: '' },
    save: (body) => bodyOf(api.POST('/api/v1/account/email', { body })),
    done: null,
    onSaved: (reply) => reportSending(reply, { QUEUED: t.sent }),
  });

  return (
    <Form form={form} passing submitLabel={t.sendCode}>
      <TextInput
        label={t.newAddress}
        description={t.changeHint}
        required
        type="email"
        data-autofocus
        {...form.getInputProps('email')}
      />
      <PasswordField label={presentPassword} required {...form.getInputProps('password')} />
    </Form>
  );
}

function ConfirmForm({ sentTo, resend }: { sentTo: string; resend: ReactNode }): ReactElement {
  const t = useTexts(accountTexts).email;
  const form = useRecordForm({
    schema: codeInput,
    initialValues: { code: '' },
    save: (body) => api.POST('/api/v1/account/email/confirm', { body }),
    done: t.done,
  });

  return (
    <Form form={form} passing submitLabel={t.confirm} actions={resend}>
      <TextInput
        label={t.code}
        description={t.codeHint(sentTo)}
        inputMode="numeric"
        autoComplete="one-time-code"
        styles={{ input: { maxWidth: '10rem' } }}
        {...form.getInputProps('code')}
      />
    </Form>
  );
}

export function EmailSection({ account }: { account: Schemas['Account'] }): ReactElement {
  const t = useTexts(accountTexts).email;
  const drawer = useDrawer('change');
  const { email, emailConfirmed, codeSentTo } = account;
  const send = !emailConfirmed && (codeSentTo ?? email) === email && (
    <SendButton
      label={codeSentTo ? t.sendAgain : t.sendCode}
      wording={{ QUEUED: t.sent }}
      send={() => bodyOf(api.POST('/api/v1/account/email/code'))}
    />
  );

  return (
    <Section
      title={t.title}
      description={t.hint}
      actions={
        <Button variant="default" onClick={() => drawer.open('email')}>
          {t.change}
        </Button>
      }
    >
      <Group gap="xs">
        <Text fw={550} style={{ overflowWrap: 'anywhere' }}>
          {email}
        </Text>
        <StatusBadge tone={emailConfirmed ? 'good' : 'waiting'}>
          {emailConfirmed ? t.confirmed : t.unconfirmed}
        </StatusBadge>
      </Group>
      {codeSentTo && !runtime.sendsMail && (
        <Alert role="note" color="blue">
          {t.noMail}
        </Alert>
      )}
      {codeSentTo ? <ConfirmForm sentTo={codeSentTo} resend={send} /> : send}
      <FormDrawer drawer={drawer} title={t.change} size="md">
        <ChangeForm />
      </FormDrawer>
    </Section>
  );
}
