import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { countryName } from './describe';
import { fieldTexts } from './field-texts';
import { OrganizationStatusBadge } from './organization-status';
import { OrganizationTabs } from './organization-tabs';
import { organizationTexts } from './texts';

type Organization = Schemas['Organization'];

interface OrganizationFrameProps {
  actions?: (organization: Organization) => ReactNode;
  children: (organization: Organization) => ReactNode;
}

export function useOrganization(id: string): UseQueryResult<Organization> {
  const language = useLanguage();
  return useQuery({
    queryKey: ['organizations', id, language],
    // The server words the warnings, so a change of language fetches the organization again. The
    // earlier reply stays meanwhile, so that an open form is not removed.
    placeholderData: (previous) => (previous?.id === id ? previous : undefined),
    queryFn: () => bodyOf(api.GET('/api/v1/organizations/{id}', { params: { path: { id } } })),
  });
}

/** The heading and tabs of every page under `/organizations/$id`. */
export function OrganizationFrame({ actions, children }: OrganizationFrameProps): ReactElement {
  const t = useTexts(organizationTexts);
  const { organizationTypes } = useTexts(fieldTexts);
  const language = useLanguage();

  const { role } = useMe();
  const { id }: { id: string } = useParams({ strict: false });

  const query = useOrganization(id);

  return (
    <QueryResult query={query} main>
      {(organization) => (
        <Page
          key={id}
          title={organization.name}
          badge={<OrganizationStatusBadge status={organization.status} />}
          description={`${organizationTypes[organization.organizationType]} · ${organization.city}, ${countryName(organization.country, language)}`}
          back={role === 'admin' ? { to: '/organizations', label: t.title } : undefined}
          actions={actions?.(organization)}
        >
          <OrganizationTabs id={id} />
          {children(organization)}
        </Page>
      )}
    </QueryResult>
  );
}
