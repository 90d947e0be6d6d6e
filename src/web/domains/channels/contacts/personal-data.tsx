import { Alert, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { personInput, type ErasedCounts } from '../../../../shared/channels/contacts/schemas';
import { api, bodyOf } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { useTexts } from '../../../kit/language';
import { SingleAction } from '../../../kit/status-actions';
import { contactTexts } from './texts';

export function PersonalData(): ReactElement {
  const t = useTexts(contactTexts);
  const [email, setEmail] = useState('');
  const [erased, setErased] = useState<ErasedCounts>();
  const body = personInput.safeParse({ email }).data;
  return (
    <Stack>
      <Text c="dimmed">{t.personHint}</Text>
      <TextInput
        label={t.fields.email}
        type="email"
        data-autofocus
        value={email}
        onChange={({ currentTarget }) => setEmail(currentTarget.value)}
      />
      {body && (
        <Group gap="xs">
          <DownloadButton
            fileName={`${body.email}.json`}
            load={() => api.POST('/api/v1/personal-data/export', { body, parseAs: 'blob' })}
          >
            {t.export}
          </DownloadButton>
          <SingleAction
            dangerous
            name={body.email}
            wording={t.erase}
            run={() => bodyOf(api.POST('/api/v1/personal-data/erase', { body })).then(setErased)}
          />
        </Group>
      )}
      {erased && (
        <Alert role="status" color="gray">
          {t.erased(erased.contacts, erased.reservations, erased.messages)}
        </Alert>
      )}
    </Stack>
  );
}
