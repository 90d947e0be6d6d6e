import type { Icon } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import type { Language } from '../../shared/language';
import type { Action, Subject } from '../../shared/permissions';
import type { Me } from './session';

export type Wording = Record<Language, string>;

export type Permission = [Action, Subject];

/**
 * `guest` is for those who are not signed in, and `agent` for an agent's people. A permission implies
 * `signedIn`, and is for staff and admins.
 */
export type Access = 'public' | 'guest' | 'signedIn' | 'agent' | Permission;

/** An id, an editor's id (which may be `new`), or one of a few words. Anything else is a 404. */
export type ParamRule = 'id' | 'idOrNew' | readonly string[];

export interface FeatureRoute {
  /** Such as `/products/$id/editor`. A child's path continues its parent's. */
  path: string;
  title: Wording;
  access: Access;
  /** `async () => (await import('./product-list')).ProductList` */
  page: () => Promise<ComponentType>;
  /** Without this, the page sits in the default layout, which is for signed-in users only. */
  layout?: 'blank';
  /** The page is about what its query names, so Ctrl K does not offer it. */
  needsQuery?: true;
  /** A parameter that is not named here is an `id`. */
  params?: Record<string, ParamRule>;
  /** Drawn in the page's `<Outlet />` while the page stays, as drawers and tabs are. */
  children?: FeatureRoute[];
}

/** Closed until the user opens it, or one of its pages. */
export type FoldedGroup =
  | 'operations'
  | 'guests'
  | 'channels'
  | 'marketplace'
  | 'suppliers'
  | 'catalogue'
  | 'payments';

/** A section of the Settings page. */
export type SettingsGroup =
  `settings.${'business' | 'payments' | 'messages' | 'integrations' | 'dictionaries' | 'system'}`;

/** A `daily` link is always in view. `app/menu.test.ts` holds every role to 16 links in view. */
export type NavigationGroup = 'daily' | FoldedGroup | SettingsGroup;

/** Something that Ctrl K offers to do, such as "New reservation". */
export interface QuickAction {
  label: Wording;
  to: string | ((me: Me) => string);
  permission: Permission;
  /** Narrows the permission, where admins and clients reach a subject by different pages. */
  role?: Me['role'];
  /** For what only some of those with the permission have a use for. */
  isFor?: (me: Me) => boolean;
}

export interface NavigationEntry extends QuickAction {
  group: NavigationGroup | Record<Me['role'], NavigationGroup>;
  icon: Icon;
  /** Until a supplier has one of these, the page waits in Settings, under "Not in use yet". */
  needs?: 'agents' | 'resources';
}

export interface SearchHit {
  title: string;
  description?: string;
  to: string;
}

export interface RecordSearch {
  label: Wording;
  permission: Permission;
  /** `async (text) => (await import('./search')).findProducts(text)` */
  find: (text: string) => Promise<SearchHit[]>;
}

/**
 * How a feature joins the portal: `domains/<domain>/<feature>/feature.ts` exports one, and `app/features.ts`
 * lists it. That file is loaded by the sign-in screen and by the browser tests under Node, so it
 * imports icons and types only, and everything else lazily.
 */
export interface Feature {
  routes: FeatureRoute[];
  navigation?: NavigationEntry[];
  actions?: QuickAction[];
  /** The tabs of an agent's portal. */
  agentTabs?: { icon: Icon; label: Wording; to: string }[];
  search?: RecordSearch[];
}
