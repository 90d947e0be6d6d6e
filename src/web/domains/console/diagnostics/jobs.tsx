import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { useLanguage, useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { useFormat } from '../../../kit/use-format';
import { jobTitle } from './job-titles';
import { diagnosticTexts } from './texts';

type Jobs = Schemas['Diagnostics']['jobs'];

export function JobQueues({ queues }: Pick<Jobs, 'queues'>): ReactElement {
  const t = useTexts(diagnosticTexts).jobs;
  const language = useLanguage();
  const format = useFormat();
  return (
    <Section title={t.title}>
      <DataTable
        label={t.title}
        items={queues.map((queue) => ({ ...queue, id: queue.name }))}
        columns={[
          { title: t.job, render: ({ name }) => jobTitle(name, language) },
          { title: t.waiting, kind: 'number', render: ({ waiting }) => format.number(waiting) },
          { title: t.active, kind: 'number', render: ({ active }) => format.number(active) },
          { title: t.failed, kind: 'number', render: ({ failed }) => format.number(failed) },
        ]}
      />
    </Section>
  );
}

function RetryButton({ id }: { id: string }): ReactElement {
  const t = useTexts(diagnosticTexts).jobs;
  const queryClient = useQueryClient();
  const retry = useMutation({
    mutationFn: () => api.POST('/api/v1/diagnostics/jobs/{id}/retry', { params: { path: { id } } }),
    onSuccess: () => notify.success(t.retried),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries(),
  });
  return (
    <BusyButton
      variant="default"
      size="xs"
      loading={retry.isPending}
      onClick={() => retry.mutate()}
    >
      {t.retry}
    </BusyButton>
  );
}

export function FailedJobs({ failures }: Pick<Jobs, 'failures'>): ReactElement | null {
  const t = useTexts(diagnosticTexts).jobs;
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();
  if (failures.length === 0) return null;
  return (
    <Section title={t.failures} description={t.failuresHint}>
      <DataTable
        label={t.failures}
        items={failures}
        columns={[
          {
            title: t.job,
            render: ({ queue }) => jobTitle(queue, language),
            detail: ({ error }) => error,
          },
          { title: t.failedAt, render: ({ failedAt }) => failedAt && format.instant(failedAt) },
          { title: common.actions, kind: 'actions', render: ({ id }) => <RetryButton id={id} /> },
        ]}
      />
    </Section>
  );
}
