import { IconMailHeart, IconMessageQuestion } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const enquiries = { en: 'Enquiries', tr: 'İletişim talepleri' };
const subscriptions = { en: 'Subscriptions', tr: 'Bülten aboneleri' };
const access: Permission = ['read', 'Contact'];

export const contacts: Feature = {
  routes: [
    {
      path: '/contacts/basic',
      title: enquiries,
      access,
      page: async () => (await import('./contact-list')).EnquiryList,
    },
    {
      path: '/contacts/subscription',
      title: subscriptions,
      access,
      page: async () => (await import('./contact-list')).SubscriptionList,
    },
  ],
  navigation: [
    {
      group: 'guests',
      icon: IconMessageQuestion,
      label: enquiries,
      to: '/contacts/basic',
      permission: access,
    },
    {
      group: 'guests',
      icon: IconMailHeart,
      label: subscriptions,
      to: '/contacts/subscription',
      permission: access,
    },
  ],
};
