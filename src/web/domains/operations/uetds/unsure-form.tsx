import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { api } from '../../../api/client';
import { findingsOf } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { uetdsTexts } from './texts';

export function UnsureForm({ runId }: { runId: string }): ReactElement {
  const { unsure: t } = useTexts(uetdsTexts);
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState('');
  const answer = useMutation({
    mutationFn: (reference: string | null) =>
      api.POST('/api/v1/runs/{id}/filing/answer', {
        params: { path: { id: runId } },
        body: { reference },
      }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['filings'] }),
  });
  const hasReference = typed.trim() !== '';
  return (
    <Alert color="red" title={t.title}>
      <Stack gap="sm">
        <Text>{t.text}</Text>
        <TextInput
          maw={320}
          label={t.reference}
          inputMode="numeric"
          value={typed}
          error={answer.error && findingsOf(answer.error)[0]?.message}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Group gap="xs">
          <Button disabled={!hasReference || answer.isPending} onClick={() => answer.mutate(typed)}>
            {t.found}
          </Button>
          <Button
            variant="default"
            disabled={hasReference || answer.isPending}
            onClick={() => answer.mutate(null)}
          >
            {t.absent}
          </Button>
        </Group>
      </Stack>
    </Alert>
  );
}
