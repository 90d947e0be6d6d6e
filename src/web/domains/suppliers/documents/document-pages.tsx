import { Alert, Anchor, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { Licenses } from '../organizations/organization-details';
import { OrganizationFrame } from '../organizations/organization-frame';
import { DocumentList, UploadButton } from './document-list';
import { LicenseRules } from './license-rules';
import { documentTexts } from './texts';

function OffSaleNotice({ organizationId }: { organizationId: string }): ReactNode {
  const t = useTexts(documentTexts);
  const can = useCan();
  const query = { organizationId, unlicensed: 'true', status: 'PUBLISHED' } as const;
  const { data } = useQuery({
    queryKey: ['products', query],
    queryFn: () => bodyOf(api.GET('/api/v1/products', { params: { query } })),
  });
  if (!data?.total) return null;
  return (
    <Alert
      role="status"
      color="red"
      icon={<IconAlertCircle aria-hidden />}
      title={t.offSale(data.total)}
    >
      <Text>
        {data.items.map(({ name }) => name).join(', ')}
        {data.total > data.items.length && '…'}
      </Text>
      {can('read', 'Reservation') && (
        <Anchor
          component={PathLink}
          to={`/reservations?unlicensed=true&organizationId=${organizationId}`}
          c="inherit"
          fw={550}
        >
          {t.flagged}
        </Anchor>
      )}
    </Alert>
  );
}

function OwnDocuments({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['organizations', id, useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/organizations/{id}', { params: { path: { id } } })),
  });
  return (
    <>
      <OffSaleNotice organizationId={id} />
      <DocumentList organizationId={id} />
      <QueryResult query={query}>
        {(organization) => <Licenses organization={organization} />}
      </QueryResult>
    </>
  );
}

export function DocumentsPage(): ReactElement {
  const t = useTexts(documentTexts);
  const { organization } = useMe();
  return (
    <Page title={t.title} description={t.description} actions={<UploadButton />}>
      {organization ? <OwnDocuments id={organization.id} /> : <DocumentList />}
      <LicenseRules />
    </Page>
  );
}

export function OrganizationDocumentsPage(): ReactElement {
  return (
    <OrganizationFrame actions={() => <UploadButton />}>
      {({ id }) => <OwnDocuments id={id} />}
    </OrganizationFrame>
  );
}
