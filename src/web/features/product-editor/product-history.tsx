import type { ReactElement } from 'react';
import { api, bodyOf } from '../../api/client';
import { commonTexts } from '../../kit/common-texts';
import { History } from '../../kit/history';
import { useTexts } from '../../kit/language';
import { useMediaHistory } from '../../kit/media/texts';
import { Section } from '../../kit/page';
import { calendarTexts } from '../calendar/texts';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { Product } from '../products/queries';
import { productTexts } from '../products/texts';
import { useHistoryFields } from './history-fields';
import { editorTexts } from './texts';

export function ProductHistory({ product: { id } }: { product: Product }): ReactElement {
  const t = useTexts(editorTexts);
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
      <History
        queryKey={['products', id]}
        load={load}
        fields={useHistoryFields()}
        actions={{
          ...useTexts(productTexts).happened,
          ...useTexts(calendarTexts).happened,
          ...t.pastActions,
        }}
        subjects={{ ...t.subjects, ...useMediaHistory().subjects }}
      />
    </Section>
  );
}
