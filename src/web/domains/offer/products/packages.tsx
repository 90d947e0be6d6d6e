import { IconPackages } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { api } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { coded } from '../../../kit/history';
import { Duration } from '../../../kit/inputs/duration-input';
import { useTexts } from '../../../kit/language';
import { Parts } from '../../../kit/parts';
import { shownOf } from '../../../kit/reading/shown-of';
import { useReadings } from '../../../kit/reading/use-reading';
import { StatusActions } from '../../../kit/status-actions';
import { PackageForm } from './package-form';
import { packageTexts } from './package-texts';
import { ProductBadge } from './product-badge';
import { usePackages, type Product } from './queries';
import { productTexts } from './texts';

export function Packages({ product }: { product: Product }): ReactElement {
  const t = useTexts(packageTexts);
  const common = useTexts(commonTexts);
  const wording = useTexts(productTexts).actions;
  const query = usePackages(product.id);
  const readings = useReadings(
    (query.data?.items ?? []).map((item) =>
      shownOf(item, ['name', 'code', 'type', 'durationMinutes', 'sharedQuota']),
    ),
    {
      ...t.fields,
      type: coded(t.fields.type, t.types),
      durationMinutes: {
        label: t.fields.durationMinutes,
        format: (minutes: number) => <Duration minutes={minutes} />,
      },
    },
  );

  return (
    <Parts
      subject="Package"
      param="package"
      icon={IconPackages}
      texts={t}
      query={query}
      nameOf={({ name }) => name}
      columns={[
        { title: t.fields.name, render: ({ name }) => name, detail: ({ code }) => code },
        {
          title: t.fields.type,
          render: ({ type }) => t.types[type],
          detail: ({ sharedQuota }) => sharedQuota && t.fields.sharedQuota,
        },
        {
          title: t.fields.durationMinutes,
          render: ({ durationMinutes: minutes }) =>
            minutes ? <Duration minutes={minutes} /> : '—',
        },

        { title: common.status, render: ({ status }) => <ProductBadge status={status} /> },
      ]}
      rowActions={({ id, name, actions, version }) => (
        <StatusActions
          compact
          name={name}
          actions={actions}
          wording={wording}
          reading={readings.find((each) => each.id === id)}
          primary={['publish']}
          run={(action) =>
            api.POST(`/api/v1/packages/{id}/${action}`, {
              params: { path: { id } },
              body: { version },
            })
          }
        />
      )}
      remove={({ id }) => api.DELETE('/api/v1/packages/{id}', { params: { path: { id } } })}
      drawerSize="lg"
      form={(item, readOnly) => (
        <PackageForm
          productId={product.id}
          item={item}
          contentLanguage={product.contentLanguage}
          nextOrdinal={query.data?.total ?? 0}
          readOnly={readOnly}
        />
      )}
    />
  );
}
