import { IconArmchair } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../api/client';
import { useTexts } from '../../kit/language';
import { Parts } from '../../kit/parts';
import { QueryResult } from '../../kit/query-result';
import { useFormat } from '../../kit/use-format';
import { useSeasonColumns } from '../products/contract-fields';
import { usePackages, type Product } from '../products/queries';
import { QuotaContractForm } from './quota-contract-form';
import { quotaTexts } from './texts';

export function QuotaContracts({ product }: { product: Product }): ReactElement {
  const t = useTexts(quotaTexts);
  const format = useFormat();
  const packages = usePackages(product.id);
  const params = { path: { id: product.id } };
  const query = useQuery({
    queryKey: ['products', product.id, 'quota-contracts'],
    queryFn: () => bodyOf(api.GET('/api/v1/products/{id}/quota-contracts', { params })),
  });

  return (
    <Parts
      subject="QuotaContract"
      param="contract"
      icon={IconArmchair}
      texts={t}
      query={query}
      nameOf={({ name }) => name}
      columns={[
        ...useSeasonColumns(),
        {
          title: t.fields.startTimes,
          render: ({ startTimes }) => startTimes.map(format.time).join(', '),
        },
        {
          title: t.fields.capacity,
          render: ({ capacity }) => (capacity === null ? '∞' : format.number(capacity)),
          detail: ({ strategy }) => t.strategies[strategy],
        },
      ]}
      remove={({ id }) => api.DELETE('/api/v1/quota-contracts/{id}', { params: { path: { id } } })}
      form={(contract, readOnly) => (
        <QueryResult query={packages}>
          {({ items }) => (
            <QuotaContractForm
              product={product}
              packages={items}
              contract={contract}
              readOnly={readOnly}
            />
          )}
        </QueryResult>
      )}
    />
  );
}
