import { queryOptions } from '@tanstack/react-query';

interface BuildManifest {
  id: string;
  timestamp: number;
  version: string;
}

/** The build that this tab runs. The development server has none. */
export const buildId = document.querySelector<HTMLMetaElement>(
  'meta[name="kervan-build"]',
)?.content;

/** These files lie beside the page, wherever the API is, and need no token. */
async function readBuildFile<Content>(path: string, init?: RequestInit): Promise<Content> {
  const response = await fetch(`/builds/${path}`, init);
  if (!response.ok) throw new Error(`No build file ${path}`);
  return (await response.json()) as Content;
}

export const manifestQuery = queryOptions({
  queryKey: ['build-manifest'],
  queryFn: () => readBuildFile<BuildManifest>(`meta/${buildId}.json`),
  enabled: buildId !== undefined,
  staleTime: 'static',
  gcTime: Infinity,
});

export async function latestBuildId(): Promise<string> {
  const latest = await readBuildFile<{ id: string }>('latest.json', { cache: 'no-store' });
  return latest.id;
}
