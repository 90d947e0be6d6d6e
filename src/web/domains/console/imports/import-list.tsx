import { FileButton, Group, Select, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useRef } from 'react';
import {
  hasUsualColumns,
  IMPORT_KINDS,
  IMPORT_PERMISSIONS,
  type ImportKind,
} from '../../../../shared/console/imports/kinds';
import { api, bodyOf } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { commonTexts } from '../../../kit/common-texts';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { asUpload } from '../../../kit/inputs/private-file-input';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Page, Section } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { SheetMenu } from '../../../kit/sheet-menu';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { MailLeft, RoomLeft } from '../../messaging/allowances/allowance-notes';
import { ImportBadge } from './import-badge';
import { importTexts } from './texts';

/** A file whose headings say all that is needed goes straight to its preview. */
async function upload(kind: ImportKind, file: File): Promise<string> {
  const { id, options } = await bodyOf(api.POST('/api/v1/imports', asUpload({ kind, file })));
  if (hasUsualColumns(kind, options.columns))
    await api.POST('/api/v1/imports/{id}/preview', { params: { path: { id } }, body: options });
  return id;
}

function NewImport(): ReactElement {
  const t = useTexts(importTexts);
  const can = useCan();
  const navigate = useNavigate();
  const [params, setParams] = useUrlParams();
  const resetFile = useRef<() => void>(null);
  const kinds = IMPORT_KINDS.filter((each) => can(...IMPORT_PERMISSIONS[each]));
  const kind = kinds.find((each) => each === params.kind);
  const sending = useMutation({
    mutationFn: (chosen: [ImportKind, File]) => upload(...chosen),
    onSuccess: (id) => navigate({ to: `/imports/${id}` }),
    // So that the same file, once mended, can be chosen again.
    onError: () => resetFile.current?.(),
  });

  return (
    <Section title={t.start}>
      <Select
        label={t.kind}
        maw="22rem"
        allowDeselect={false}
        data={kinds.map((value) => ({ value, label: t.kinds[value] }))}
        value={kind ?? null}
        onChange={(value) => setParams({ kind: value ?? undefined }, { replace: true })}
      />
      {kind && (
        <>
          <Text c="dimmed">{t.keys[kind]}</Text>
          {kind === 'subscribers' && <MailLeft of="bulk" />}
          <RoomLeft of="records" />
          {sending.error && <FindingsAlert findings={findingsOf(sending.error)} />}
          <Group gap="xs">
            <FileButton
              resetRef={resetFile}
              accept=".csv,.tsv,.txt,.xlsx"
              inputProps={{ 'aria-label': t.file }}
              onChange={(file) => file && sending.mutate([kind, file])}
            >
              {(props) => (
                <BusyButton
                  {...props}
                  loading={sending.isPending}
                  leftSection={<IconUpload size={16} aria-hidden />}
                >
                  {t.chooseFile}
                </BusyButton>
              )}
            </FileButton>
            <SheetMenu
              sheets={[
                {
                  fileName: t.kinds[kind],
                  load: (format) =>
                    api.GET('/api/v1/import-templates/{kind}', {
                      params: { path: { kind }, query: { format } },
                      parseAs: 'blob',
                    }),
                },
              ]}
            >
              {t.template}
            </SheetMenu>
            <Text c="dimmed">{t.fileHint}</Text>
          </Group>
        </>
      )}
    </Section>
  );
}

export function ImportList(): ReactElement {
  const t = useTexts(importTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['imports'],
    sorts: ['createdAt'],
    defaultSort: '-createdAt',
    load: (query) => bodyOf(api.GET('/api/v1/imports', { params: { query } })),
  });

  return (
    <Page title={t.title} description={t.description}>
      <NewImport />
      <List
        list={list}
        label={t.recent}
        searchHint={t.file}
        rowLink={({ id }) => `/imports/${id}`}
        empty={{ description: t.none }}
        columns={[
          {
            title: t.file,
            render: ({ fileName }) => fileName,
            detail: ({ kind }) => t.kinds[kind],
          },
          { title: t.rows, kind: 'number', render: ({ rows }) => format.number(rows) },
          {
            title: t.outcomes.REFUSED,
            kind: 'number',
            render: ({ counts }) => format.number(counts.refused),
          },
          { title: common.status, render: ({ status }) => <ImportBadge status={status} /> },
          {
            title: t.uploaded,
            sort: 'createdAt',
            render: ({ createdAt }) => format.instant(createdAt),
          },
        ]}
      />
    </Page>
  );
}
