import { useDebouncedValue } from '@mantine/hooks';
import type { Icon } from '@tabler/icons-react';
import { useQueries } from '@tanstack/react-query';
import { use } from 'react';
import { hasWords } from '../../../shared/text';
import type { SearchHit } from '../../kit/feature';
import { useLanguage, useTexts } from '../../kit/language';
import { Features, useNavigation } from '../../kit/navigation';
import { useCan } from '../../kit/session';
import { shellTexts } from './texts';

const TYPING_PAUSE_MS = 200;
const MIN_RECORD_QUERY = 2;

interface PaletteResults {
  groups: { label: string; hits: (SearchHit & { icon?: Icon })[] }[];
  searching: boolean;
  failed: boolean;
}

/** Pages match at once; records follow from the server, each feature's as they arrive. */
export function usePaletteResults(query: string): PaletteResults {
  const texts = useTexts(shellTexts).search;
  const language = useLanguage();
  const can = useCan();
  const text = query.trim();
  const [settledText] = useDebouncedValue(text, TYPING_PAUSE_MS);

  const pages = useNavigation().flatMap((group) =>
    group.pages
      .filter((page) => hasWords(`${page.label} ${group.label}`, text))
      .map(({ label, to, icon }) => ({ title: label, to, icon })),
  );

  const searches = use(Features)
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
    groups: [{ label: texts.pages, hits: pages }, ...records].filter(({ hits }) => hits.length > 0),
    searching: results.some((result) => result.isPending),
    failed: results.some((result) => result.isError),
  };
}
