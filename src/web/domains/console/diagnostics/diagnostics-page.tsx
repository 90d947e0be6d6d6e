import { SimpleGrid } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { manifestQuery } from '../../../api/build';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { BusyButton } from '../../../kit/busy-button';
import { DownloadButton } from '../../../kit/download-button';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Facts, Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { FailedJobs, JobQueues } from './jobs';
import { Providers } from './providers';
import { diagnosticTexts } from './texts';

function Health({ ok }: { ok: boolean }): ReactElement {
  const t = useTexts(diagnosticTexts);
  return <StatusBadge tone={ok ? 'good' : 'bad'}>{ok ? t.working : t.failing}</StatusBadge>;
}

function Installation({ database, storage }: Schemas['Diagnostics']): ReactElement {
  const t = useTexts(diagnosticTexts);
  const format = useFormat();
  const manifest = useQuery(manifestQuery).data;
  const gigabytes = (bytes: number): string => `${format.number(Math.round(bytes / 1e8) / 10)} GB`;

  return (
    <SimpleGrid cols={{ base: 1, md: 3 }} spacing="lg">
      <Section title={t.database.title} actions={<Health ok />}>
        <Facts
          items={[
            { label: t.database.engine, value: t.database.engines[database.engine] },
            { label: t.database.version, value: database.version.split(' ')[0] },
            { label: t.database.latency, value: `${format.number(database.latencyMs)} ms` },
            { label: t.database.migrations, value: format.number(database.migrations) },
          ]}
        />
      </Section>
      <Section title={t.storage.title} actions={<Health ok={storage.writable} />}>
        <Facts
          items={[
            storage.freeBytes !== null && {
              label: t.storage.free,
              value: gigabytes(storage.freeBytes),
            },
            storage.error !== null && { label: t.storage.error, value: storage.error },
          ]}
        />
      </Section>
      <Section title={t.portal.title}>
        <Facts
          items={[
            { label: t.portal.version, value: manifest?.version },
            {
              label: t.portal.built,
              value: manifest && format.instant(new Date(manifest.timestamp)),
            },
            { label: t.portal.timeZone, value: runtime.timeZone },
          ]}
        />
      </Section>
    </SimpleGrid>
  );
}

export function DiagnosticsPage(): ReactElement {
  const t = useTexts(diagnosticTexts);
  const today = useToday();
  const diagnostics = useQuery({
    queryKey: ['diagnostics'],
    queryFn: () => bodyOf(api.GET('/api/v1/diagnostics')),
  });

  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <>
          <DownloadButton
            fileName={`kervan-${today}.zip`}
            load={() => api.GET('/api/v1/diagnostics/backup', { parseAs: 'blob' })}
          >
            {t.backup}
          </DownloadButton>
          <BusyButton
            variant="default"
            leftSection={<IconRefresh size={16} aria-hidden />}
            loading={diagnostics.isRefetching}
            onClick={() => void diagnostics.refetch({ throwOnError: true }).catch(notify.failed)}
          >
            {t.checkAgain}
          </BusyButton>
        </>
      }
    >
      <QueryResult query={diagnostics}>
        {(report) => (
          <>
            <FailedJobs failures={report.jobs.failures} />
            <Installation {...report} />
            <Providers providers={report.providers} />
            <JobQueues queues={report.jobs.queues} />
          </>
        )}
      </QueryResult>
    </Page>
  );
}
