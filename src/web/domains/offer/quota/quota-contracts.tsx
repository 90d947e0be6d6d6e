import { IconArmchair } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Parts } from '../../../kit/parts';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { CopyContract } from '../seasons/copy-contract';
import { useSeasonColumns } from '../seasons/season-fields';
import { SeasonTimeline } from '../seasons/season-timeline';
import { contractTexts, useWeekdayText } from '../seasons/texts';
import { usePackages, type Product } from '../products/queries';
import { hoursText } from './hours-text';
import { QuotaContractForm } from './quota-contract-form';
import { quotaTexts } from './texts';

export function QuotaContracts({ product }: { product: Product }): ReactElement {
  const t = useTexts(quotaTexts);
  const format = useFormat();
  const weekdayText = useWeekdayText();
  const { everyDay } = useTexts(contractTexts);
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
          title: t.schedule,
          render: ({ startTimes, openingHours }) =>
            openingHours ? hoursText(openingHours, format) : startTimes.map(format.time).join(', '),
          detail: ({ weekdays }) => weekdayText(weekdays) || everyDay,
        },
        {
          title: t.fields.capacity,
          render: ({ capacity }) => (capacity === null ? '∞' : format.number(capacity)),
          detail: ({ strategy }) => t.strategies[strategy],
        },
      ]}
      overview={(items) => (
        <SeasonTimeline
          product={product}
          seasons={items.map((each) => ({
            ...each,
            weekdaysOf: (packageId) => (each.packageIds.includes(packageId) ? each.weekdays : []),
          }))}
        />
      )}
      rowActions={(contract) => <CopyContract kind="quota-contracts" contract={contract} />}
      remove={({ id }) => api.DELETE('/api/v1/quota-contracts/{id}', { params: { path: { id } } })}
      form={(contract, readOnly) => (
        <QueryResult query={packages}>
          {({ items }) => (
            <QuotaContractForm
              product={product}
              packages={items.filter(
                ({ id, type, status }) =>
                  (type === 'PRIMARY' && status !== 'ARCHIVED') ||
                  contract?.packageIds.includes(id),
              )}
              contract={contract}
              readOnly={readOnly}
            />
          )}
        </QueryResult>
      )}
    />
  );
}
