import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { DOCUMENT_KINDS } from '../../../../shared/suppliers/documents/kinds';
import { DOCUMENT_SORTS } from '../../../../shared/suppliers/documents/schemas';
import { DOCUMENT_STATUSES } from '../../../../shared/suppliers/documents/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useFormat } from '../../../kit/use-format';
import { ExpiryBadge } from '../organizations/expiry-badge';
import { OrganizationFilter } from '../organizations/organization-filter';
import { organizationTexts } from '../organizations/texts';
import { DocumentBadge, DocumentDrawer } from './document-view';
import { documentTexts } from './texts';

export function UploadButton(): ReactElement {
  return (
    <AddButton to={useDrawer('document').linkTo('new')}>{useTexts(documentTexts).add}</AddButton>
  );
}

/** With no organization, lists the documents of all organizations. */
export function DocumentList({ organizationId }: { organizationId?: string }): ReactElement {
  const t = useTexts(documentTexts);
  const common = useTexts(commonTexts);
  const { one } = useTexts(organizationTexts);
  const format = useFormat();
  const drawer = useDrawer('document');
  const list = useList({
    queryKey: ['documents', { organizationId }],
    sorts: DOCUMENT_SORTS,
    defaultSort: '-createdAt',
    filters: {
      status: DOCUMENT_STATUSES,
      kind: DOCUMENT_KINDS,
      organizationId: id,
      expiring: ['true'],
    },
    load: (asked) =>
      bodyOf(
        api.GET('/api/v1/documents', {
          params: { query: { ...asked, organizationId: organizationId ?? asked.organizationId } },
        }),
      ),
  });
  return (
    <>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: t.none, action: <UploadButton /> }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
            <SelectFilter list={list} name="kind" label={t.fields.kind} labels={t.kinds} />
            {!organizationId && <OrganizationFilter list={list} />}
            <FlagFilter list={list} name="expiring" label={t.expiring} />
          </>
        }
        columns={[
          {
            title: t.one,
            render: ({ kind }) => t.kinds[kind],
            detail: ({ number, file }) => number ?? file.name,
          },
          !organizationId && {
            title: one,
            sort: 'organization',
            render: ({ organization }) => organization.name,
          },
          {
            title: t.fields.expirationDate,
            sort: 'expirationDate',
            render: ({ expirationDate }) => (
              <Group gap={6}>
                {expirationDate ? format.date(expirationDate) : '—'}
                <ExpiryBadge lastDay={expirationDate} />
              </Group>
            ),
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status }) => <DocumentBadge status={status} />,
          },
          {
            title: t.uploaded,
            sort: 'createdAt',
            secondary: true,
            render: ({ createdAt }) => format.instant(createdAt),
          },
        ]}
      />
      <DocumentDrawer organizationId={organizationId} />
    </>
  );
}
