import { Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import {
  LONGEST_SAVED_REASON,
  type ReviewKind,
} from '../../../../shared/console/review-desk/rules';
import { api, bodyOf } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { DeleteButton } from '../../../kit/delete-button';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { QueryResult } from '../../../kit/query-result';
import classes from './review-desk.module.css';
import { deskTexts } from './texts';

interface SavedReasonsProps {
  kind: ReviewKind;
  reason: string;
  onChange: (reason: string) => void;
}

/** Choosing one adds it to what is typed, so that a rejection can give several. */
export function SavedReasons({ kind, reason, onChange }: SavedReasonsProps): ReactElement {
  const t = useTexts(deskTexts);
  const query = useQuery({
    queryKey: ['review-reasons', kind],
    queryFn: () => bodyOf(api.GET('/api/v1/review-reasons', { params: { query: { kind } } })),
  });
  const saving = useMutation({
    mutationFn: (text: string) => api.POST('/api/v1/review-reasons', { body: { kind, text } }),
    onError: notify.failed,
    onSettled: () => query.refetch(),
  });
  const typed = reason.trim();
  const isNew = typed !== '' && !query.data?.items.some(({ text }) => text === typed);

  const add = (text: string): void =>
    onChange(typed.split('\n').includes(text) ? reason : `${typed}\n${text}`.trim());

  return (
    <Stack gap={4} role="group" aria-label={t.savedReasons}>
      <Group justify="space-between" gap="xs" mih={28}>
        <Text fw={550}>{t.savedReasons}</Text>
        {isNew && typed.length <= LONGEST_SAVED_REASON && (
          <BusyButton
            variant="subtle"
            size="compact-sm"
            loading={saving.isPending}
            onClick={() => saving.mutate(typed)}
          >
            {t.saveReason}
          </BusyButton>
        )}
      </Group>
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Text c="dimmed">{t.noReasons}</Text>
          ) : (
            items.map(({ id, text }) => (
              <Group key={id} gap={4} wrap="nowrap">
                <UnstyledButton className={classes.reason} onClick={() => add(text)}>
                  {text}
                </UnstyledButton>
                <DeleteButton
                  compact
                  name={text}
                  remove={() =>
                    api.DELETE('/api/v1/review-reasons/{id}', { params: { path: { id } } })
                  }
                />
              </Group>
            ))
          )
        }
      </QueryResult>
    </Stack>
  );
}
