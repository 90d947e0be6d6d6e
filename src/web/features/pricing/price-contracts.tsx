import { IconCoins } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../api/client';
import { useTexts } from '../../kit/language';
import { Parts } from '../../kit/parts';
import { useSeasonColumns } from '../products/contract-fields';
import type { Product } from '../products/queries';
import { PriceContractForm } from './price-contract-form';
import { pricingTexts } from './texts';

export function PriceContracts({ product }: { product: Product }): ReactElement {
  const t = useTexts(pricingTexts);
  const params = { path: { id: product.id } };
  const query = useQuery({
    queryKey: ['products', product.id, 'price-contracts'],
    queryFn: () => bodyOf(api.GET('/api/v1/products/{id}/price-contracts', { params })),
  });

  return (
    <Parts
      subject="PriceContract"
      param="contract"
      icon={IconCoins}
      texts={t}
      query={query}
      nameOf={({ name }) => name}
      columns={[
        ...useSeasonColumns(),
        { title: t.fields.currency, render: ({ currency }) => currency },
        {
          title: t.fields.channel,
          render: ({ channel }) => (channel ? t.channels[channel] : t.allChannels),
        },
      ]}
      remove={({ id }) => api.DELETE('/api/v1/price-contracts/{id}', { params: { path: { id } } })}
      form={(contract, readOnly) => (
        <PriceContractForm productId={product.id} contract={contract} readOnly={readOnly} />
      )}
    />
  );
}
