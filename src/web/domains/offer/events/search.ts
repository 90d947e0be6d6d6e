import { formatDate } from '../../../../shared/format';
import { api, bodyOf } from '../../../api/client';
import type { SearchHit } from '../../../kit/feature';
import { languagePreference } from '../../../kit/language';
import { searchHits } from '../../../kit/search-hits';

export function findEvents(text: string): Promise<SearchHit[]> {
  return searchHits(
    text,
    (query) => bodyOf(api.GET('/api/v1/events', { params: { query } })),
    ({ id, name, venue, startDate }) => ({
      title: name,
      description: `${formatDate(startDate, languagePreference.get())} · ${venue.name}`,
      to: `/events/${id}/editor`,
    }),
  );
}
