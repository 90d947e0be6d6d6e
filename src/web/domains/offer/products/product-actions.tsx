import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { api } from '../../../api/client';
import { DeleteButton } from '../../../kit/delete-button';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { StatusActions } from '../../../kit/status-actions';
import { SubmitProduct } from '../listings/submit-product';
import { DuplicateProduct } from './duplicate-product';
import type { Product } from './queries';
import { productTexts } from './texts';

export function ProductActions({ product }: { product: Product }): ReactElement {
  const t = useTexts(productTexts);
  const can = useCan();
  const navigate = useNavigate();
  const params = { path: { id: product.id } };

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
        primary={['publish']}
        run={(action) => api.POST(`/api/v1/products/{id}/${action}`, { params, body: {} })}
      />
      <SubmitProduct product={product} />
    </>
  );
}
