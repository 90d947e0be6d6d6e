import {
  IconBuildingCommunity,
  IconBuildingStore,
  IconFriends,
  IconLibraryPhoto,
  IconSettings,
  IconShare,
  IconTimeline,
  IconWallet,
  type Icon,
} from '@tabler/icons-react';
import type { Language } from '../../shared/language';
import type {
  Feature,
  FoldedGroup,
  NavigationEntry,
  Permission,
  QuickAction,
  SettingsGroup,
  Wording,
} from './feature';
import type { Me } from './session';

/** In the order in which they are shown. */
const FOLDED_GROUPS: Record<FoldedGroup, Wording & { icon: Icon }> = {
  suppliers: { icon: IconBuildingCommunity, en: 'Suppliers', tr: 'Tedarikçiler' },
  operations: { icon: IconTimeline, en: 'Operations', tr: 'Operasyon' },
  guests: { icon: IconFriends, en: 'Guests', tr: 'Misafirler' },
  channels: { icon: IconShare, en: 'Sales channels', tr: 'Satış kanalları' },
  marketplace: { icon: IconBuildingStore, en: 'Marketplace', tr: 'Pazar yeri' },
  catalogue: { icon: IconLibraryPhoto, en: 'Content', tr: 'İçerik' },
  payments: { icon: IconWallet, en: 'Payments', tr: 'Ödemeler' },
};

const SETTINGS_GROUPS: Record<SettingsGroup, Wording> = {
  'settings.business': { en: 'Business and people', tr: 'İşletme ve kullanıcılar' },
  'settings.payments': { en: 'Cards and currencies', tr: 'Kartlar ve kurlar' },
  'settings.messages': { en: 'E-mail and SMS', tr: 'E-posta ve SMS' },
  'settings.integrations': { en: 'Data and integrations', tr: 'Veri ve entegrasyonlar' },
  'settings.dictionaries': { en: 'Dictionaries', tr: 'Sözlükler' },
  'settings.system': { en: 'System', tr: 'Sistem' },
};

export const SETTINGS = { to: '/settings', title: { en: 'Settings', tr: 'Ayarlar' } };

/** A menu as short as this is easier to read whole than in groups. */
const MOST_UNGROUPED = 9;

export interface Viewer {
  me: Me;
  can: (...permission: Permission) => boolean;
  language: Language;
}

export interface PageLink {
  icon: Icon;
  label: string;
  to: string;
  /** Its name in every language, for the search. */
  names: Wording;
}

export interface PageGroup {
  label: string;
  pages: PageLink[];
}

export interface Menu {
  daily: PageLink[];
  groups: (PageGroup & { icon: Icon })[];
  settings: PageLink;
  /** What the Settings page lists. */
  sections: PageGroup[];
  /** The pages about what this supplier has none of yet. Settings lists them too. */
  unused: Record<NonNullable<NavigationEntry['needs']>, PageLink[]>;
  /** All of the above. */
  pages: PageLink[];
}

export function isOffered({ permission, role, isFor }: QuickAction, { me, can }: Viewer): boolean {
  return can(...permission) && (role ?? me.role) === me.role && (isFor?.(me) ?? true);
}

export function linkOf(
  { icon, label, to }: Pick<NavigationEntry, 'icon' | 'label' | 'to'>,
  { me, language }: Viewer,
): PageLink {
  return { icon, label: label[language], names: label, to: typeof to === 'string' ? to : to(me) };
}

function placeOf({ group, needs }: NavigationEntry, me: Me): string {
  if (needs && me.organization && !me.inUse[needs]) return `unused.${needs}`;
  return typeof group === 'string' ? group : group[me.role];
}

/** The pages that this user may open, and where each is found. No group is empty. */
export function menuOf(features: Feature[], viewer: Viewer): Menu {
  const entries = features
    .flatMap((feature) => feature.navigation ?? [])
    .filter((entry) => isOffered(entry, viewer));
  const pagesIn = (place: string): PageLink[] =>
    entries
      .filter((entry) => placeOf(entry, viewer.me) === place)
      .map((entry) => linkOf(entry, viewer));
  const filled = <Names extends Wording>(all: Record<string, Names>): (Names & PageGroup)[] =>
    Object.entries(all)
      .map(([place, names]) => ({ ...names, label: names[viewer.language], pages: pagesIn(place) }))
      .filter(({ pages }) => pages.length > 0);

  const [daily, groups] = [pagesIn('daily'), filled(FOLDED_GROUPS)];
  const working = [...daily, ...groups.flatMap(({ pages }) => pages)];
  const settings = linkOf({ icon: IconSettings, label: SETTINGS.title, to: SETTINGS.to }, viewer);
  const sections = filled(SETTINGS_GROUPS);
  const unused = { agents: pagesIn('unused.agents'), resources: pagesIn('unused.resources') };
  return {
    ...(working.length > MOST_UNGROUPED ? { daily, groups } : { daily: working, groups: [] }),
    settings,
    sections,
    unused,
    pages: [
      ...working,
      settings,
      ...sections.flatMap(({ pages }) => pages),
      ...Object.values(unused).flat(),
    ],
  };
}

/** The page that a path belongs to: the one with the longest path that it begins with. */
export function pageAt({ pages }: Menu, path: string): PageLink | undefined {
  return pages
    .filter(({ to }) => `${path}/`.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}

/** The pages of the navigation itself, as against those that Settings lists. */
export function workingPages({ daily, groups }: Menu): PageLink[] {
  return [...daily, ...groups.flatMap(({ pages }) => pages)];
}
