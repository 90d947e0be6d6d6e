import { IconStar } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Guest reviews', tr: 'Değerlendirmeler' };
const permission: Permission = ['read', 'GuestReview'];

export const guestReviews: Feature = {
  routes: [
    {
      path: '/guest-reviews',
      title,
      access: permission,
      page: async () => (await import('./guest-review-list')).GuestReviewList,
    },
  ],
  navigation: [{ group: 'guests', icon: IconStar, label: title, to: '/guest-reviews', permission }],
};
