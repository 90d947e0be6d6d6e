import { formatDate } from '../../../../shared/format';
import { api, bodyOf } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import { languagePreference } from '../../../kit/language';
import { searchHits } from '../../../kit/search-hits';

export function findReservations(text: string): Promise<SearchHit[]> {
  return searchHits(
    text,
    (query) => bodyOf(api.GET('/api/v1/reservations', { params: { query } })),
    ({ id, reference, name, product, date }) => ({
      title: `${reference} · ${name}`,
      description: `${product.name} · ${formatDate(date, languagePreference.get())}`,
      to: `/reservations/${id}`,
    }),
  );
}
