import { Alert, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { StatusBadge } from '../../../kit/status-badge';
import { diagnosticTexts } from './texts';

type Provider = Schemas['Diagnostics']['providers'][number];

function ProviderRow({ kind, configured, description }: Provider): ReactElement {
  const t = useTexts(diagnosticTexts).providers;
  const trial = useMutation({
    mutationFn: () =>
      bodyOf(
        api.POST('/api/v1/diagnostics/providers/{kind}/trial', { params: { path: { kind } } }),
      ),
    onError: notify.failed,
  });

  return (
    <Stack gap="xs" role="group" aria-label={t[kind].name}>
      <Group justify="space-between" gap="xs">
        <div>
          <Group gap="xs">
            <Text fw={550}>{t[kind].name}</Text>
            <StatusBadge tone={configured ? 'good' : 'neutral'}>
              {configured ? t.configured : t.notConfigured}
            </StatusBadge>
          </Group>
          <Text c="dimmed" style={{ overflowWrap: 'anywhere' }}>
            {configured || kind === 'storage' ? description : t[kind].advice}
          </Text>
        </div>
        {configured && (
          <BusyButton variant="default" loading={trial.isPending} onClick={() => trial.mutate()}>
            {t[kind].trial}
          </BusyButton>
        )}
      </Group>
      {trial.data?.ok === true && <Alert color="green">{t[kind].passed}</Alert>}
      {trial.data?.ok === false && (
        <Alert color="red" title={t.trialFailed}>
          {trial.data.error}
        </Alert>
      )}
    </Stack>
  );
}

export function Providers({ providers }: { providers: Provider[] }): ReactElement {
  return (
    <Section title={useTexts(diagnosticTexts).providers.title}>
      {providers.map((provider) => (
        <ProviderRow key={provider.kind} {...provider} />
      ))}
    </Section>
  );
}
