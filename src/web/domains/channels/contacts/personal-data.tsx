import { Alert, Anchor, Group, List, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { personInput, type Erasure } from '../../../../shared/channels/contacts/schemas';
import { api, bodyOf } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { SingleAction } from '../../../kit/status-actions';
import { contactTexts } from './texts';

export function PersonalData(): ReactElement {
  const t = useTexts(contactTexts);
  const [email, setEmail] = useState('');
  const [erased, setErased] = useState<Erasure>();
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
          {erased.waitingEntries > 0 && ` ${t.erasedWaiting(erased.waitingEntries)}`}
          {erased.agentPeople > 0 && ` ${t.erasedAgentPeople(erased.agentPeople)}`}
          {erased.reviews > 0 && ` ${t.erasedReviews(erased.reviews)}`}
          {erased.crew > 0 && ` ${t.erasedCrew(erased.crew)}`}
        </Alert>
      )}
      {erased && erased.mentions.length > 0 && (
        <Alert color="yellow" title={t.mentions.title}>
          <Text mb="xs">{t.mentions.hint}</Text>
          <List>
            {erased.mentions.map(({ kind, id, name, link }) => (
              <List.Item key={kind + id} style={{ overflowWrap: 'anywhere' }}>
                {t.mentions.kinds[kind]}:{' '}
                {link ? (
                  // The link opens in a new tab, because this list cannot be shown again once it is
                  // closed.
                  <Anchor
                    component={PathLink}
                    to={link}
                    target="_blank"
                    c="inherit"
                    underline="always"
                  >
                    {name}
                  </Anchor>
                ) : (
                  name
                )}
              </List.Item>
            ))}
          </List>
        </Alert>
      )}
    </Stack>
  );
}
