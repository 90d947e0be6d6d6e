import { Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { useWarnings } from './queries';
import { listingTexts } from './texts';
import { ListingWarnings } from './warnings';

function BeforeSubmitting({
  productId,
  onFollow,
}: {
  productId: string;
  onFollow: () => void;
}): ReactElement {
  const t = useTexts(listingTexts);
  return (
    <QueryResult query={useWarnings(productId)}>
      {(warnings) => (
        <Stack gap="xs">
          <ListingWarnings warnings={warnings} onFollow={onFollow} />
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
  // A warning's link stays in the same editor, so a new key closes the dialog.
  const [followed, setFollowed] = useState(0);
  const onFollow = (): void => setFollowed((count) => count + 1);
  const isOpen = product.listing === null || product.listing.status === 'REJECTED';
  if (!isOpen || product.status !== 'PUBLISHED' || !can('submit', 'Listing')) return null;

  return (
    <SingleAction
      key={followed}
      name={product.name}
      wording={{
        ...t.submit,
        confirm: <BeforeSubmitting productId={product.id} onFollow={onFollow} />,
      }}
      primary
      run={() => api.POST('/api/v1/listings', { body: { productId: product.id } })}
    />
  );
}
