import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { pageContent } from '../../../../shared/channels/pages/schemas';
import { siteContent } from '../../../../shared/channels/websites/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { useContentHistory } from '../../../kit/content/values';
import { HINT_BELOW } from '../../../kit/form/form';
import { coded, type HistoryWording } from '../../../kit/history';
import { optionsFrom } from '../../../kit/inputs/options';
import type { PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { useMediaHistory } from '../../../kit/media/texts';
import { StatusBadge } from '../../../kit/status-badge';
import { productTexts } from '../../offer/products/texts';
import { pageTexts, websiteTexts } from './texts';

export const WEBSITES = '/sales-channels/websites';

export function loadWebsite(id: string): Promise<Schemas['Website']> {
  return bodyOf(api.GET('/api/v1/websites/{id}', { params: { path: { id } } }));
}

export const websiteSource: PickerSource<Schemas['WebsiteItem']> = {
  queryKey: ['websites'],
  search: (query) => bodyOf(api.GET('/api/v1/websites', { params: { query } })),
  find: loadWebsite,
};

export function WebsiteBadge({ site }: { site: Schemas['WebsiteItem'] }): ReactElement {
  const t = useTexts(websiteTexts);
  if (site.status === 'PUBLISHED' && !site.isLive)
    return <StatusBadge tone="bad">{t.suspended}</StatusBadge>;
  return (
    <StatusBadge tone={site.isLive ? 'good' : 'neutral'}>{t.statuses[site.status]}</StatusBadge>
  );
}

export function LocalesInput(props: MultiSelectProps): ReactElement {
  return (
    <MultiSelect
      required
      data={optionsFrom(useTexts(contentTexts).locales)}
      inputWrapperOrder={HINT_BELOW}
      {...props}
    />
  );
}

export function useWebsiteWording(): HistoryWording {
  const { fields, happened } = useTexts(websiteTexts);
  const pictures = useMediaHistory();
  return {
    fields: {
      ...useContentHistory(siteContent),
      ...pictures.fields,
      ...fields,
      locales: coded(fields.locales, useTexts(contentTexts).locales),
    },
    actions: happened,
    subjects: pictures.subjects,
  };
}

export function usePageWording(): HistoryWording {
  const { fields, kinds } = useTexts(pageTexts);
  return {
    fields: { ...useContentHistory(pageContent), ...fields, kind: coded(fields.kind, kinds) },
    actions: useTexts(productTexts).happened,
  };
}
