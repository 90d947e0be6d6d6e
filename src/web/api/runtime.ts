import type { RuntimeSettings } from '../../shared/runtime';

/** The server writes its public settings into the page, so one build runs at any address. */
export const runtime = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="kervan-settings"]')?.content ?? '{}',
) as RuntimeSettings;
