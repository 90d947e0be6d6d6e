import { IconCoins } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ALL_WEEKDAYS } from '../../../../shared/dates';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Parts } from '../../../kit/parts';
import { QueryResult } from '../../../kit/query-result';
import { CopyContract } from '../seasons/copy-contract';
import { useSeasonColumns } from '../seasons/season-fields';
import { SeasonTimeline } from '../seasons/season-timeline';
import { useGuestTypes, usePackages, type Product } from '../products/queries';
import { PriceContractForm } from './price-contract-form';
import { pricingTexts } from './texts';

export function PriceContracts({ product }: { product: Product }): ReactElement {
  const t = useTexts(pricingTexts);
  const packages = usePackages(product.id);
  const guestTypes = useGuestTypes(product.id);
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
      overview={(items) => (
        // A contract for one channel leaves the others without a price, so it closes no gap.
        <SeasonTimeline
          product={product}
          seasons={items.map((each) => ({
            ...each,
            weekdaysOf: (id) =>
              each.rates
                .filter(({ packageId }) => packageId === id && !each.channel)
                .flatMap(({ weekdays }) => weekdays ?? ALL_WEEKDAYS),
          }))}
        />
      )}
      rowActions={(contract) => <CopyContract kind="price-contracts" contract={contract} />}
      drawerSize="xl"
      remove={({ id }) => api.DELETE('/api/v1/price-contracts/{id}', { params: { path: { id } } })}
      form={(contract, readOnly) => (
        <QueryResult query={packages}>
          {(offered) => (
            <QueryResult query={guestTypes}>
              {(welcome) => (
                <PriceContractForm
                  productId={product.id}
                  packages={offered.items}
                  guestTypes={welcome.items}
                  contract={contract}
                  usualCurrency={query.data?.items.at(-1)?.currency}
                  readOnly={readOnly}
                />
              )}
            </QueryResult>
          )}
        </QueryResult>
      )}
    />
  );
}
