import { Select } from '@mantine/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { HINT_BELOW } from '../../../kit/form/form';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { useFormat } from '../../../kit/use-format';
import { deskTexts } from './texts';

const NOBODY = 'nobody';

export function Assignee({ item }: { item: Schemas['ReviewItem'] }): ReactElement {
  const t = useTexts(deskTexts);
  const format = useFormat();
  const queryClient = useQueryClient();
  const { id, kind, assignee, heldUntil } = item;
  const reviewers = useQuery({
    queryKey: ['reviewers', kind],
    queryFn: () => bodyOf(api.GET('/api/v1/reviewers', { params: { query: { kind } } })),
  });
  const assignment = useMutation({
    mutationFn: (assigneeId: string | null) =>
      api.PUT('/api/v1/review-items/{id}/assignee', {
        params: { path: { id } },
        body: { assigneeId, formerId: assignee?.id ?? null },
      }),
    onSuccess: notify.saved,
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['review-items'] }),
  });
  const choices = reviewers.data?.items ?? (assignee ? [assignee] : []);

  return (
    <Select
      label={t.assignee}
      description={heldUntil && t.heldUntil(format.instant(heldUntil))}
      inputWrapperOrder={HINT_BELOW}
      allowDeselect={false}
      data={[
        { value: NOBODY, label: t.nobody },
        ...choices.map((each) => ({ value: each.id, label: each.name })),
      ]}
      value={assignee?.id ?? NOBODY}
      // Unlike `onChange`, this also fires for the present assignee, which makes a hold last.
      onOptionSubmit={(value) => assignment.mutate(value === NOBODY ? null : value)}
    />
  );
}
