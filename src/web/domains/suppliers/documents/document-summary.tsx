import { Anchor, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { ExpiryBadge } from '../organizations/expiry-badge';
import classes from '../organizations/organization.module.css';
import { DocumentBadge, DocumentDrawer } from './document-view';
import { documentTexts } from './texts';

/** The newest few, for an organization's own page. Each opens in place. */
export function DocumentSummary({ organizationId }: { organizationId: string }): ReactElement {
  const t = useTexts(documentTexts);
  const drawer = useDrawer('document');
  const query = useQuery({
    queryKey: ['documents', { organizationId }, useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/documents', { params: { query: { organizationId } } })),
  });
  return (
    <Section title={t.title}>
      <QueryResult query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <Text c="dimmed">{t.none}</Text>
          ) : (
            <ul className={classes.licenses}>
              {items.map(({ id, name, status, expirationDate }) => (
                <Group key={id} component="li" gap="xs">
                  <Anchor component={PathLink} to={drawer.linkTo(id)} flex={1}>
                    {name}
                  </Anchor>
                  <ExpiryBadge lastDay={expirationDate} />
                  <DocumentBadge status={status} />
                </Group>
              ))}
              {total > items.length && (
                <li>
                  <Anchor component={PathLink} to={`/organizations/${organizationId}/documents`}>
                    {t.all(total)}
                  </Anchor>
                </li>
              )}
            </ul>
          )
        }
      </QueryResult>
      <DocumentDrawer organizationId={organizationId} />
    </Section>
  );
}
