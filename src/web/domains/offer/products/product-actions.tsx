import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api } from '../../../api/client';
import { DeleteButton } from '../../../kit/delete-button';
import type { HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { shownOf } from '../../../kit/reading/shown-of';
import { useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { StatusActions } from '../../../kit/status-actions';
import { SubmitProduct } from '../listings/submit-product';
import { DuplicateProduct } from './duplicate-product';
import { usePartsReading } from './parts-reading';
import type { Product } from './queries';
import { productTexts } from './texts';

export function ProductActions({
  product,
  wording,
}: {
  product: Product;
  wording: HistoryWording;
}): ReactElement {
  const t = useTexts(productTexts);
  const can = useCan();
  const navigate = useNavigate();
  const params = { path: { id: product.id } };
  const { version } = product;
  // The version stands for the itinerary and the meeting points, which are not in this reply.
  const reading = useReading(
    shownOf(product, [
      'name',
      'code',
      'category',
      'destination',
      'orderType',
      'multiplePackages',
      'transferIncluded',
      'citizenDiscount',
      'tags',
      'contentLanguage',
      'content',
      'guides',
      'confirmation',
      'cancellationPolicy',
      'minParty',
      'maxParty',
      'questions',
      'version',
    ]),
    wording.fields,
  );
  const { reading: ofParts, parts } = usePartsReading(product, wording.fields);

  return (
    <>
      {product.status !== 'PUBLISHED' && can('delete', 'Product') && (
        <DeleteButton
          name={product.name}
          remove={() => api.DELETE('/api/v1/products/{id}', { params })}
          onDeleted={() => navigate({ to: '/products', ignoreBlocker: true })}
        />
      )}
      {can('create', 'Product') && <DuplicateProduct product={product} />}
      <StatusActions
        name={product.name}
        actions={product.actions}
        wording={t.actions}
        reading={(action) =>
          [reading, action === 'publish' ? ofParts : undefined].filter((each) => each !== undefined)
        }
        primary={['publish']}
        run={(action) =>
          action === 'publish'
            ? api.POST('/api/v1/products/{id}/publish', { params, body: { version, parts } })
            : api.POST(`/api/v1/products/{id}/${action}`, { params, body: { version } })
        }
      />
      <SubmitProduct product={product} />
    </>
  );
}
