import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { History } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { Product } from '../products/queries';
import { useProductWording } from './history-fields';

export function ProductHistory({ product: { id } }: { product: Product }): ReactElement {
  const types: Record<string, string> = useTexts(guestTypeTexts).types;

  async function load(query: { page: number; pageSize: number }) {
    const params = { path: { id }, query };
    const { items, total } = await bodyOf(api.GET('/api/v1/products/{id}/history', { params }));
    // A guest type is named by its code.
    const named = items.map((entry) =>
      entry.subject === 'GuestType'
        ? { ...entry, subjectName: types[entry.subjectName] ?? '' }
        : entry,
    );
    return { items: named, total };
  }

  return (
    <Section title={useTexts(commonTexts).history}>
      <History queryKey={['products', id]} load={load} {...useProductWording()} />
    </Section>
  );
}
