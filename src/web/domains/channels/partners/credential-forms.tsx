import { Alert, Select, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  getYourGuideCredentials,
  protocolInput,
  viatorCredentials,
} from '../../../../shared/channels/partners/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import { PROTOCOL_NAMES } from './parts';
import { setUpTexts } from './set-up-texts';
import { partnerTexts } from './texts';

interface Props {
  connection: Schemas['Connection'];
}

const CREDENTIALS = '/api/v1/connections/{id}/credentials';

export function GetYourGuideForm({ connection: { id } }: Props): ReactElement {
  const { give, enter } = useTexts(setUpTexts);
  const form = useRecordForm({
    schema: getYourGuideCredentials,
    initialValues: { protocol: 'GETYOURGUIDE', username: '', password: '' },
    save: (body) => bodyOf(api.PUT(CREDENTIALS, { params: { path: { id } }, body })),
  });
  return (
    <Form form={form} passing>
      <Text c="dimmed">{enter.stored}</Text>
      <TextInput
        label={give.username}
        required
        data-autofocus
        autoComplete="off"
        {...form.getInputProps('username')}
      />
      <PasswordField
        label={enter.password}
        required
        autoComplete="new-password"
        {...form.getInputProps('password')}
      />
    </Form>
  );
}

export function ViatorForm({
  connection: { id, externalId, hasPlatformKey },
}: Props): ReactElement {
  const { enter } = useTexts(setUpTexts);
  const { fields, key } = useTexts(partnerTexts);
  const mayShare = useMe().role === 'admin' && hasPlatformKey;
  const form = useRecordForm({
    schema: viatorCredentials,
    initialValues: { protocol: 'VIATOR', supplierId: Number(externalId) || null, key: '' },
    save: (body) => bodyOf(api.PUT(CREDENTIALS, { params: { path: { id } }, body })),
  });
  return (
    <Form form={form} passing>
      <Text c="dimmed">{enter.stored}</Text>
      <IntegerInput
        label={fields.supplierId}
        required
        data-autofocus
        {...form.getInputProps('supplierId')}
      />
      <PasswordField
        label={key.title}
        required={!mayShare}
        description={hasPlatformKey && (mayShare ? enter.orPlatformKey : enter.askPlatform)}
        autoComplete="new-password"
        {...form.getInputProps('key')}
      />
    </Form>
  );
}

export function ProtocolForm({
  connection: { id, protocol },
  onKey,
}: Props & { onKey: (key: string) => void }): ReactElement {
  const { protocol: t } = useTexts(setUpTexts);
  const { fields } = useTexts(partnerTexts);
  const form = useRecordForm({
    schema: protocolInput,
    initialValues: { protocol: null },
    save: (body) =>
      bodyOf(api.PUT('/api/v1/connections/{id}/protocol', { params: { path: { id } }, body })),
    onSaved: ({ key }) => key && onKey(key),
  });
  return (
    <Form form={form} passing dangerous submitLabel={t.change}>
      <Alert color="yellow">{t.warning}</Alert>
      <Select
        label={fields.protocol}
        required
        data={optionsFrom(PROTOCOL_NAMES).filter(({ value }) => value !== protocol)}
        {...form.getInputProps('protocol')}
      />
    </Form>
  );
}
