import { Alert, Fieldset, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { accountTestText } from '../../../../shared/operations/uetds/ministry-errors';
import {
  FILING_MODES,
  SERVICES,
  settingsFields,
} from '../../../../shared/operations/uetds/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { PasswordField } from '../../../kit/inputs/password-field';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { QueryResult } from '../../../kit/query-result';
import { SpotFields } from './spot-fields';
import { uetdsTexts } from './texts';

const PATH = '/api/v1/organizations/{id}/uetds-settings';

interface AccountTestProps {
  id: string;
  userName: string;
  password: string;
}

function AccountTest({ id, ...typed }: AccountTestProps): ReactElement {
  const { settings: t } = useTexts(uetdsTexts);
  const language = useLanguage();
  const test = useMutation({
    mutationFn: (service: (typeof SERVICES)[number]) =>
      bodyOf(api.POST(`${PATH}/test`, { params: { path: { id } }, body: { service, ...typed } })),
    gcTime: 0,
    onError: notify.failed,
  });
  return (
    <Stack gap="xs">
      <Group gap="xs">
        {SERVICES.map((service) => (
          <BusyButton
            key={service}
            variant="default"
            loading={test.isPending && test.variables === service}
            onClick={() => test.mutate(service)}
          >
            {t.tests[service]}
          </BusyButton>
        ))}
      </Group>
      <Text size="sm" c="dimmed">
        {t.testHint}
      </Text>
      {test.data && (
        <Alert
          color={test.data.outcome === 'ACCEPTED' ? 'green' : 'red'}
          title={t.outcomes[test.data.outcome]}
        >
          {accountTestText(test.data, language)}
        </Alert>
      )}
    </Stack>
  );
}

function Fields({
  id,
  settings,
}: {
  id: string;
  settings: Schemas['FilingSettings'];
}): ReactElement {
  const { settings: t, route } = useTexts(uetdsTexts);
  const { mode, userName, province, district, fare, hasPassword, version } = settings;
  const form = useRecordForm({
    schema: settingsFields,
    version,
    initialValues: { mode, userName: userName ?? '', password: '', province, district, fare },
    save: (body, attempt) =>
      bodyOf(api.PUT(PATH, { params: { path: { id } }, body: { ...body, ...attempt } })),
  });
  const typed = { userName: form.values.userName, password: form.values.password };
  return (
    <Form form={form}>
      <Radio.Group label={t.mode} {...form.getInputProps('mode')}>
        <Stack gap="xs" my="xs">
          {FILING_MODES.map((each) => (
            <Radio key={each} value={each} label={t.modes[each]} />
          ))}
        </Stack>
      </Radio.Group>
      <FieldRow>
        <TextInput
          label={t.userName}
          description={t.userNameHint}
          inputWrapperOrder={HINT_BELOW}
          autoComplete="off"
          {...form.getInputProps('userName')}
        />
        <PasswordField
          label={t.password}
          description={hasPassword && t.passwordKept}
          inputWrapperOrder={HINT_BELOW}
          autoComplete="new-password"
          {...form.getInputProps('password')}
        />
      </FieldRow>
      {typed.userName.trim() && (
        // An outcome is about the credentials that were tried, and goes when they are edited.
        <AccountTest key={JSON.stringify(typed)} id={id} {...typed} />
      )}
      <Fieldset legend={t.usual}>
        <SpotFields
          province={form.getInputProps('province')}
          district={form.getInputProps('district')}
        />
      </Fieldset>
      <MoneyInput label={route.fare} currency="TRY" required {...form.getInputProps('fare')} />
    </Form>
  );
}

export function SettingsForm({ organizationId: id }: { organizationId: string }): ReactElement {
  const query = useQuery({
    queryKey: ['uetds-settings', id],
    queryFn: () => bodyOf(api.GET(PATH, { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>{(settings) => <Fields id={id} settings={settings} />}</QueryResult>
  );
}
