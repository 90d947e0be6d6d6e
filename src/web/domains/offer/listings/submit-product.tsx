import { Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { useUrlParams } from '../../../kit/use-url-params';
import { useWarnings } from './queries';
import { listingTexts } from './texts';
import { ListingWarnings } from './warnings';

function BeforeSubmitting({ productId }: { productId: string }): ReactElement {
  const t = useTexts(listingTexts);
  return (
    <QueryResult query={useWarnings(productId)}>
      {(warnings) => (
        <Stack gap="xs">
          <ListingWarnings warnings={warnings} />
          <Text>{warnings.length > 0 ? t.submitWarned : t.submitClean}</Text>
        </Stack>
      )}
    </QueryResult>
  );
}

/** Offered for a published product that has never been submitted, or that was rejected. */
export function SubmitProduct({ product }: { product: Schemas['Product'] }): ReactNode {
  const t = useTexts(listingTexts);
  const can = useCan();
  // A warning's link leads to another section of the same editor, and the key then closes the dialog.
  const [{ section }] = useUrlParams();
  const isOpen = product.listing === null || product.listing.status === 'REJECTED';
  if (!isOpen || product.status !== 'PUBLISHED' || !can('submit', 'Listing')) return null;

  return (
    <SingleAction
      key={section}
      name={product.name}
      wording={{ ...t.submit, confirm: <BeforeSubmitting productId={product.id} /> }}
      primary
      run={() => api.POST('/api/v1/listings', { body: { productId: product.id } })}
    />
  );
}
