import { IconDeviceMobileMessage, IconMailCog } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const email = { en: 'E-mail templates', tr: 'E-posta şablonları' };
const sms = { en: 'SMS templates', tr: 'SMS şablonları' };
const permission: Permission = ['update', 'Template'];

export const templates: Feature = {
  routes: [
    {
      path: '/templates/email',
      title: email,
      access: permission,
      page: async () => (await import('./template-pages')).EmailTemplates,
    },
    {
      path: '/templates/sms',
      title: sms,
      access: permission,
      page: async () => (await import('./template-pages')).SmsTemplates,
    },
  ],
  navigation: [
    {
      group: 'settings.messages',
      icon: IconMailCog,
      label: email,
      to: '/templates/email',
      permission,
    },
    {
      group: 'settings.messages',
      icon: IconDeviceMobileMessage,
      label: sms,
      to: '/templates/sms',
      permission,
    },
  ],
};
