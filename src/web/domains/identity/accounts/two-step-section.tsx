import {
  Button,
  CopyButton,
  Group,
  Image,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { codeInput, passwordCheck } from '../../../../shared/identity/accounts/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Dialog } from '../../../kit/dialog';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { StatusBadge } from '../../../kit/status-badge';
import { accountTexts } from './texts';

type Step =
  | { name: 'turnOn' | 'turnOff' | 'renew' }
  | { name: 'scan'; secret: string; qrCode: string }
  | { name: 'keep'; recoveryCodes: string[] };

type Proceed = (next: Step | undefined) => void;

async function withPassword(
  action: 'turnOn' | 'turnOff' | 'renew',
  body: { password: string },
): Promise<Step | undefined> {
  switch (action) {
    case 'turnOn':
      return {
        name: 'scan',
        ...(await bodyOf(api.POST('/api/v1/account/two-step/begin', { body }))),
      };
    case 'renew':
      return {
        name: 'keep',
        ...(await bodyOf(api.POST('/api/v1/account/two-step/recovery-codes', { body }))),
      };
    case 'turnOff':
      await api.POST('/api/v1/account/two-step/disable', { body });
      return undefined;
  }
}

function AskPassword({
  action,
  proceed,
}: {
  action: 'turnOn' | 'turnOff' | 'renew';
  proceed: Proceed;
}): ReactElement {
  const { twoStep: t, presentPassword } = useTexts(accountTexts);
  const form = useRecordForm({
    schema: passwordCheck,
    initialValues: { password: '' },
    save: (body) => withPassword(action, body),
    done: action === 'turnOff' ? t.turnedOff : null,
    onSaved: proceed,
  });

  return (
    <Form form={form} passing submitLabel={action === 'turnOn' ? t.next : t[action]}>
      <PasswordField label={presentPassword} data-autofocus {...form.getInputProps('password')} />
    </Form>
  );
}

function Scan({
  secret,
  qrCode,
  proceed,
}: {
  secret: string;
  qrCode: string;
  proceed: Proceed;
}): ReactElement {
  const t = useTexts(accountTexts).twoStep;
  const form = useRecordForm({
    schema: codeInput,
    initialValues: { code: '' },
    save: (body) => bodyOf(api.POST('/api/v1/account/two-step/enable', { body })),
    done: null,
    onSaved: (reply) => proceed({ name: 'keep', ...reply }),
  });

  return (
    <Form form={form} passing submitLabel={t.turnOn}>
      <Text>{t.scan}</Text>
      <Image src={qrCode} alt={t.qrCode} w={200} h={200} mx="auto" radius="md" />
      <TextInput
        label={t.key}
        readOnly
        value={secret}
        styles={{ input: { fontFamily: 'monospace' } }}
      />
      <TextInput
        label={t.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        {...form.getInputProps('code')}
      />
    </Form>
  );
}

function Keep({
  recoveryCodes,
  proceed,
}: {
  recoveryCodes: string[];
  proceed: Proceed;
}): ReactElement {
  const t = useTexts(accountTexts).twoStep;
  const text = recoveryCodes.join('\n');

  return (
    <Stack>
      <Text>{t.keep}</Text>
      <SimpleGrid
        component="ul"
        aria-label={t.codes}
        cols={2}
        spacing={6}
        m={0}
        p={0}
        ff="monospace"
        ta="center"
        style={{ listStyle: 'none' }}
      >
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </SimpleGrid>
      <Group gap="xs">
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? t.copied : t.copy}
            </Button>
          )}
        </CopyButton>
        <Button
          variant="default"
          component="a"
          download="kervan-recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(text)}`}
        >
          {t.download}
        </Button>
        <Button ml="auto" autoFocus onClick={() => proceed(undefined)}>
          {t.kept}
        </Button>
      </Group>
    </Stack>
  );
}

function StepView({ step, proceed }: { step: Step; proceed: Proceed }): ReactElement {
  if (step.name === 'scan') return <Scan {...step} proceed={proceed} />;
  if (step.name === 'keep') return <Keep {...step} proceed={proceed} />;
  return <AskPassword action={step.name} proceed={proceed} />;
}

export function TwoStepSection({ account }: { account: Schemas['Account'] }): ReactElement {
  const t = useTexts(accountTexts).twoStep;
  const [step, setStep] = useState<Step>();
  const whileOn = account.twoStepRequired ? (['renew'] as const) : (['renew', 'turnOff'] as const);
  const offered = account.twoStep ? whileOn : (['turnOn'] as const);

  return (
    <Section
      title={t.title}
      description={t.hint}
      actions={offered.map((name) => (
        <Button
          key={name}
          variant={name === 'turnOn' ? 'filled' : 'default'}
          onClick={() => setStep({ name })}
        >
          {t[name]}
        </Button>
      ))}
    >
      <Group gap="xs">
        <StatusBadge tone={account.twoStep ? 'good' : 'neutral'}>
          {account.twoStep ? t.on : t.off}
        </StatusBadge>
        {account.twoStepRequired && <StatusBadge tone="neutral">{t.required}</StatusBadge>}
        {account.twoStep && <Text c="dimmed">{t.left(account.recoveryCodesLeft)}</Text>}
      </Group>
      <Dialog
        opened={step !== undefined}
        onClose={() => setStep(undefined)}
        mustBeAnswered={step?.name === 'keep'}
        title={t.title}
      >
        {step && <StepView step={step} proceed={setStep} />}
      </Dialog>
    </Section>
  );
}
