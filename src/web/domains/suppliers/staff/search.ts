import { api, bodyOf } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import { searchHits } from '../../../kit/search-hits';

export function findStaff(text: string): Promise<SearchHit[]> {
  return searchHits(
    text,
    (query) => bodyOf(api.GET('/api/v1/staff', { params: { query } })),
    ({ id, name, email }) => ({
      title: name,
      description: email,
      to: `/organization-staff?member=${id}`,
    }),
  );
}
