import { IconArrowRight, IconPlus, IconUserCircle } from '@tabler/icons-react';
import { hasWords } from '../../../../shared/text';
import type { Feature } from '../../../kit/feature';
import { isOffered, linkOf, menuOf, pageAt, type PageLink, type Viewer } from '../../../kit/menu';

/** A page or an action that Ctrl K can lead to. */
export interface Target extends PageLink {
  /** The group or the page under which it is found. */
  within?: string;
}

const OWN_ACCOUNT = [
  { to: '/account/profile', label: { en: 'Profile', tr: 'Profil' } },
  { to: '/account/account', label: { en: 'Account settings', tr: 'Hesap ayarları' } },
  { to: '/account/security', label: { en: 'Security', tr: 'Güvenlik' } },
];

export function actionsOf(features: Feature[], viewer: Viewer): Target[] {
  return features
    .flatMap((feature) => feature.actions ?? [])
    .filter((action) => isOffered(action, viewer))
    .map((action) => linkOf({ ...action, icon: IconPlus }, viewer));
}

/** The menu's pages, and then every other page that needs no record, such as "End of day". */
export function pagesOf(features: Feature[], viewer: Viewer): Target[] {
  const menu = menuOf(features, viewer);
  const groups = [
    ...menu.groups,
    ...menu.sections.map((section) => ({ ...section, label: menu.settings.label })),
  ];
  const inMenu = menu.pages.map((page) => ({
    ...page,
    within: groups.find(({ pages }) => pages.includes(page))?.label,
  }));

  // A page with an entry or an action of its own is offered by that, or is not for this user.
  const declared = new Set(
    [
      menu.settings,
      ...features.flatMap(({ navigation = [], actions = [] }) => [...navigation, ...actions]),
    ].map(({ to }) => to),
  );
  const others = features
    .flatMap((feature) => feature.routes)
    .filter(({ path, needsQuery }) => !path.includes('$') && !needsQuery && !declared.has(path))
    .filter(({ access }) => Array.isArray(access) && viewer.can(...access))
    .map(({ path, title }) => {
      const parent = pageAt(menu, path);
      const icon = parent?.icon ?? IconArrowRight;
      return { ...linkOf({ icon, label: title, to: path }, viewer), within: parent?.label };
    });
  const ownAccount = OWN_ACCOUNT.map((page) => linkOf({ ...page, icon: IconUserCircle }, viewer));
  return [...inMenu, ...others, ...ownAccount];
}

/** Those named so in the user's language come first, then in the other, and then by their place. */
export function matching(targets: Target[], text: string): Target[] {
  const wordings = [
    ({ label }: Target) => label,
    ({ names }: Target) => Object.values(names).join(' '),
    ({ label, within = '' }: Target) => `${label} ${within}`,
  ];
  const found = wordings.flatMap((wordsOf) =>
    targets.filter((each) => hasWords(wordsOf(each), text)),
  );
  return [...new Set(found)];
}
