import type { Duty } from './permissions';

/** The public settings that the server hands to the portal with its page. */
export interface RuntimeSettings {
  /** Where the API is, with no trailing slash; empty for the portal's own origin. */
  apiBaseUrl: string;
  /** The platform's zone, in which moments such as "submitted at" are shown. */
  timeZone: string;
  /** The street layer that a user may switch on; null where there is none. */
  mapTiles: { url: string; attribution: string } | null;
  sendsMail: boolean;
  demo: {
    accounts: {
      email: string;
      role: 'admin' | 'client';
      organizationName: string | null;
      duty?: Duty;
    }[];
    password: string;
    /** True when the demo was seeded so long ago that its dates are out of date. */
    stale: boolean;
  } | null;
}
