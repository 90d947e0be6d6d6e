import { IconUsers } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { api } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useTexts } from '../../../kit/language';
import { Parts } from '../../../kit/parts';
import { GuestTypeForm } from './guest-type-form';
import { guestTypeTexts } from './guest-type-texts';
import { useGuestTypes, type Product } from './queries';

export function GuestTypes({ product }: { product: Product }): ReactElement {
  const t = useTexts(guestTypeTexts);
  const { yes, no } = useTexts(commonTexts);
  const query = useGuestTypes(product.id);

  return (
    <Parts
      isShort
      subject="GuestType"
      param="guestType"
      icon={IconUsers}
      texts={t}
      query={query}
      nameOf={({ type }) => t.types[type]}
      columns={[
        { title: t.fields.type, render: ({ type }) => t.types[type] },
        { title: t.ages, render: ({ minAge, maxAge }) => t.ageRange(minAge, maxAge) },
        {
          title: t.height,
          render: ({ minHeight, maxHeight }) => t.heightRange(minHeight, maxHeight),
        },
        { title: t.fields.strategy, render: ({ strategy }) => t.strategies[strategy] },
        { title: t.fields.takesSeat, render: ({ takesSeat }) => (takesSeat ? yes : no) },
        { title: t.fields.needsAdult, render: ({ needsAdult }) => (needsAdult ? yes : no) },
      ]}
      remove={({ id }) => api.DELETE('/api/v1/guest-types/{id}', { params: { path: { id } } })}

      form={(guestType, readOnly) => (
        <GuestTypeForm
          productId={product.id}
          guestType={guestType}
          taken={query.data?.items.map(({ type }) => type) ?? []}
          readOnly={readOnly}
        />
      )}
    />
  );
}
