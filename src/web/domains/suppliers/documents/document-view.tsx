import { Alert, Group, Stack, Text } from '@mantine/core';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, type ReactElement, type ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { DeleteButton } from '../../../kit/delete-button';
import { DownloadButton } from '../../../kit/download-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { coded, type HistoryWording } from '../../../kit/history';
import { useLanguage, useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { type DeskAids, StatusActions } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { ExpiryBadge } from '../organizations/expiry-badge';
import { DocumentForm, UploadForm } from './document-form';
import { markLicenseAsRead, useDocumentReading } from './document-reading';
import { documentTexts } from './texts';

type Stored = Schemas['Document'];

const PDF = 'application/pdf';

const TONES: Record<Stored['status'], Tone> = {
  PENDING_APPROVAL: 'waiting',
  APPROVED: 'good',
  REJECTED: 'bad',
};

export function DocumentBadge({ status }: Pick<Stored, 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(documentTexts).statuses[status]}</StatusBadge>;
}

export function useDocumentWording(): HistoryWording {
  const { fields, kinds, happened, rules } = useTexts(documentTexts);
  return {
    actions: happened,
    fields: { ...fields, kind: coded(fields.kind, kinds), types: coded(rules.types, kinds) },
  };
}

function loadFile(id: string): Promise<{ data?: Blob }> {
  return api.GET('/api/v1/documents/{id}/file', { params: { path: { id } }, parseAs: 'blob' });
}

interface ScanProps {
  stored: Stored;
  height?: number | string;
}

function ShownFile({ stored: { id, name, version, file }, height }: ScanProps): ReactElement {
  const query = useQuery({
    queryKey: ['document-file', id, version],
    queryFn: () => bodyOf(loadFile(id)),
    staleTime: 'static',
    gcTime: 0,
  });
  const { data } = query;
  const isPdf = file.type === PDF;
  const show = useCallback(
    (element: HTMLImageElement | HTMLIFrameElement | null) => {
      if (!element || !data) return undefined;
      // A frame shares the portal's origin, so what it is given must never be read as a page.
      const href = URL.createObjectURL(isPdf ? data.slice(0, data.size, PDF) : data);
      element.src = isPdf ? `${href}#navpanes=0&view=FitH` : href;
      return () => URL.revokeObjectURL(href);
    },
    [data, isPdf],
  );
  return (
    <QueryResult query={query}>
      {() =>
        isPdf ? (
          <iframe ref={show} title={name} style={{ width: '100%', height, border: 0 }} />
        ) : (
          <img
            ref={show}
            alt={name}
            style={{ maxWidth: '100%', maxHeight: height, objectFit: 'contain' }}
          />
        )
      }
    </QueryResult>
  );
}

/** The file is shown in place, so that a reviewer reads it beside what was typed. */
export function Scan({ stored, height = 420 }: ScanProps): ReactNode {
  // A browser with no viewer would download the PDF unasked.
  if (stored.file.type === PDF && !navigator.pdfViewerEnabled) return null;
  return <ShownFile key={stored.version} stored={stored} height={height} />;
}

export function FileButton({ stored: { id, file } }: { stored: Stored }): ReactElement {
  return (
    <DownloadButton fileName={file.name} load={() => loadFile(id)}>
      {file.name}
    </DownloadButton>
  );
}

export function DocumentFacts({ stored }: { stored: Stored }): ReactElement {
  const t = useTexts(documentTexts);
  const format = useFormat();
  const { issueDate, expirationDate } = stored;
  return (
    <Facts
      items={[
        { label: t.fields.kind, value: t.kinds[stored.kind] },
        { label: t.fields.number, value: stored.number },
        { label: t.fields.issueAuthority, value: stored.issueAuthority },
        { label: t.fields.issueDate, value: issueDate && format.date(issueDate) },
        {
          label: t.fields.expirationDate,
          value: expirationDate && format.date(expirationDate),
        },
      ]}
    />
  );
}

export function DocumentDecision({
  stored,
  desk,
}: {
  stored: Stored;
  desk?: DeskAids;
}): ReactElement {
  const t = useTexts(documentTexts);
  const { id, name, version } = stored;
  const params = { path: { id } };
  const reading = useDocumentReading(stored);
  return (
    <StatusActions
      name={name}
      actions={stored.actions}
      wording={t.actions}
      primary={['approve', 'submit']}
      dangerous={['reject']}
      reading={reading}
      desk={desk}
      run={async (action, reason) => {
        await api.POST(`/api/v1/documents/{id}/${action}`, {
          params,
          body: { reason, version },
        });
        if (action === 'approve') markLicenseAsRead(stored);
      }}
    />
  );
}

function Details({ stored, close }: { stored: Stored; close: () => void }): ReactElement {
  const can = useCan();
  const { id, name, status, statusReason, expirationDate } = stored;
  const params = { path: { id } };
  const mayChange = status !== 'APPROVED' || can('approve', 'Document');
  const history = <RecordHistory of="documents" id={id} {...useDocumentWording()} />;

  // Only saved values can be approved, so a correction must be saved first.
  const summary = (hasChanges: boolean): ReactElement => (
    <Stack mb="md">
      <Group gap="xs">
        <Text fw={600}>{stored.organization.name}</Text>
        <DocumentBadge status={status} />
        <ExpiryBadge lastDay={expirationDate} />
      </Group>
      {statusReason && (
        <Alert color="red" role="status">
          <WrittenText>{statusReason}</WrittenText>
        </Alert>
      )}
      <Scan stored={stored} />
      <Group gap="xs">
        <FileButton stored={stored} />
        <DocumentDecision stored={hasChanges ? { ...stored, actions: [] } : stored} />
        {mayChange && (
          <DeleteButton
            name={name}
            remove={() => api.DELETE('/api/v1/documents/{id}', { params })}
            onDeleted={close}
          />
        )}
      </Group>
    </Stack>
  );

  return !mayChange ? (
    <Stack>
      {summary(false)}
      <DocumentFacts stored={stored} />
      {history}
    </Stack>
  ) : (
    <DocumentForm stored={stored} above={summary}>
      {history}
    </DocumentForm>
  );
}

export function useDocument(id: string | undefined): UseQueryResult<Stored> {
  return useQuery({
    queryKey: ['documents', id, useLanguage()],
    placeholderData: (previous) => (previous?.id === id ? previous : undefined),
    queryFn: id
      ? () => bodyOf(api.GET('/api/v1/documents/{id}', { params: { path: { id } } }))
      : skipToken,
  });
}

export function DocumentDrawer({ organizationId }: { organizationId?: string }): ReactElement {
  const t = useTexts(documentTexts);
  const drawer = useDrawer('document');
  const id = drawer.value;
  const query = useDocument(id === 'new' ? undefined : id);
  return (
    <FormDrawer drawer={drawer} title={id === 'new' ? t.add : (query.data?.name ?? t.one)}>
      {id === 'new' ? (
        <UploadForm organizationId={organizationId} />
      ) : (
        <QueryResult query={query}>
          {(stored) => <Details stored={stored} close={drawer.close} />}
        </QueryResult>
      )}
    </FormDrawer>
  );
}
