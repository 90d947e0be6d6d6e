import { useDebouncedValue } from '@mantine/hooks';
import type { Icon } from '@tabler/icons-react';
import { useQueries } from '@tanstack/react-query';
import { use } from 'react';
import type { SearchHit } from '../../../kit/feature';
import { useTexts } from '../../../kit/language';
import { Features, useViewer } from '../../../kit/navigation';
import { actionsOf, matching, pagesOf, type Target } from './targets';
import { searchTexts } from './texts';

const TYPING_PAUSE_MS = 200;
const MIN_RECORD_QUERY = 2;
const SUGGESTED_ACTIONS = 3;
const SUGGESTED_PAGES = 9;

interface PaletteResults {
  groups: { label: string; hits: (SearchHit & { icon?: Icon })[] }[];
  searching: boolean;
  failed: boolean;
}

function hitOf({ label, within, to, icon }: Target): SearchHit & { icon: Icon } {
  return { title: label, description: within, to, icon };
}

/** Pages and actions match at once; records follow from the server, each feature's as they arrive. */
export function usePaletteResults(query: string): PaletteResults {
  const texts = useTexts(searchTexts);
  const features = use(Features);
  const viewer = useViewer();
  const { can, language } = viewer;
  const text = query.trim();
  const [settledText] = useDebouncedValue(text, TYPING_PAUSE_MS);

  const pages = matching(pagesOf(features, viewer), text).map(hitOf);
  const actions = matching(actionsOf(features, viewer), text).map(hitOf);
  // Before anything is typed, the box suggests what is done and opened most.
  const offered = text
    ? [
        { label: texts.pages, hits: pages },
        { label: texts.actions, hits: actions },
      ]
    : [
        { label: texts.actions, hits: actions.slice(0, SUGGESTED_ACTIONS) },
        { label: texts.pages, hits: pages.slice(0, SUGGESTED_PAGES) },
      ];

  const searches = features
    .flatMap((feature) => feature.search ?? [])
    .filter((search) => text.length >= MIN_RECORD_QUERY && can(...search.permission));
  const results = useQueries({
    queries: searches.map((search) => ({
      queryKey: ['palette', search.label.en, text],
      queryFn: () => search.find(text),
      enabled: text === settledText,
      gcTime: 0,
    })),
  });
  const records = searches.map((search, index) => ({
    label: search.label[language],
    hits: results[index]?.data ?? [],
  }));

  return {
    groups: [...offered, ...records].filter(({ hits }) => hits.length > 0),
    searching: results.some((result) => result.isPending),
    failed: results.some((result) => result.isError),
  };
}
