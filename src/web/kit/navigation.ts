import type { Icon } from '@tabler/icons-react';
import { createContext, use } from 'react';
import type { Feature, NavigationGroup, Wording } from './feature';
import { useLanguage } from './language';
import { useCan, useMe } from './session';

/** In the order in which they are shown. */
const GROUP_LABELS: Record<NavigationGroup, Wording> = {
  overview: { en: 'Overview', tr: 'Genel bakış' },
  sales: { en: 'Sales', tr: 'Satış' },
  catalogue: { en: 'Catalogue', tr: 'Katalog' },
  dictionaries: { en: 'Dictionaries', tr: 'Sözlükler' },
  organizations: { en: 'Organizations', tr: 'Kuruluşlar' },
  channels: { en: 'Sales channels', tr: 'Satış kanalları' },
  payments: { en: 'Payments', tr: 'Ödemeler' },
  partners: { en: 'Partners', tr: 'İş ortakları' },
  system: { en: 'System', tr: 'Sistem' },
};

export interface PageLink {
  icon: Icon;
  label: string;
  to: string;
}

export interface PageGroup {
  label: string;
  pages: PageLink[];
}

/** Provided by the app, since the kit knows no feature. */
export const Features = createContext<Feature[]>([]);

/** The pages that this user may open, in groups, none of them empty. */
export function useNavigation(): PageGroup[] {
  const me = useMe();
  const can = useCan();
  const language = useLanguage();
  const allowed = use(Features)
    .flatMap((feature) => feature.navigation ?? [])
    .filter((entry) => can(...entry.permission) && (entry.role ?? me.role) === me.role)
    .filter((entry) => entry.isFor?.(me) ?? true);

  return Object.entries(GROUP_LABELS)
    .map(([group, groupLabel]) => ({
      label: groupLabel[language],
      pages: allowed
        .filter((entry) => entry.group === group)
        .map(({ icon, label, to }) => ({
          icon,
          label: label[language],
          to: typeof to === 'string' ? to : to(me),
        })),
    }))
    .filter((group) => group.pages.length > 0);
}
