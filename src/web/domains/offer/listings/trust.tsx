import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { api } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { SingleAction } from '../../../kit/status-actions';
import type { Listing } from './queries';
import { listingTexts } from './texts';

/** For a reviewer: whether the listing's supplier is trusted, and the button that changes it. */
export function SupplierTrust({
  listing: { organization, trusted },
}: {
  listing: Listing;
}): ReactElement {
  const t = useTexts(listingTexts);
  return (
    <Group justify="space-between" gap="xs">
      <Text c="dimmed">{(trusted ? t.isTrusted : t.isReviewed)(organization.name)}</Text>
      <SingleAction
        compact
        name={organization.name}
        wording={trusted ? t.distrust : t.trust}
        run={() =>
          api.PUT('/api/v1/listings/trust/{id}', {
            params: { path: { id: organization.id } },
            body: { trusted: !trusted },
          })
        }
      />
    </Group>
  );
}
