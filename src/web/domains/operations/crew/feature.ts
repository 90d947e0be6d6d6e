import { IconSteeringWheel } from '@tabler/icons-react';
import { CREW_PAGE } from '../../../../shared/crew';
import type { Feature } from '../../../kit/feature';

/** The page itself is outside the portal, in `src/web/crew`. */
export const crew: Feature = {
  routes: [],
  navigation: [
    {
      group: 'daily',
      icon: IconSteeringWheel,
      label: { en: 'My runs', tr: 'Seferlerim' },
      to: CREW_PAGE,
      permission: ['read', 'AclDemo'],
      isFor: (me) => me.isCrew,
    },
  ],
};
