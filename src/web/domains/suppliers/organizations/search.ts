import type { SearchHit } from '../../../kit/feature';
import { languagePreference } from '../../../kit/language';
import { searchHits } from '../../../kit/search-hits';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { organizationTexts } from './texts';

export function findOrganizations(text: string): Promise<SearchHit[]> {
  const { statuses } = organizationTexts[languagePreference.get()];
  return searchHits(text, organizationSource.search, ({ id, name, city, status }) => ({
    title: name,
    description: `${city} · ${statuses[status]}`,
    to: `/organizations/${id}`,
  }));
}
