import type { ReactNode } from 'react';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { listingTexts } from './texts';

/** Offered for a published product that has never been submitted, or that was rejected. */
export function SubmitProduct({ product }: { product: Schemas['Product'] }): ReactNode {
  const t = useTexts(listingTexts);
  const can = useCan();
  const isOpen = product.listing === null || product.listing.status === 'REJECTED';
  if (!isOpen || product.status !== 'PUBLISHED' || !can('submit', 'Listing')) return null;

  return (
    <SingleAction
      name={product.name}
      wording={t.submit}
      primary
      run={() => api.POST('/api/v1/listings', { body: { productId: product.id } })}
    />
  );
}
