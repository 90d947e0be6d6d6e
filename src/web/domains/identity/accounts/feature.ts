import type { Feature } from '../../../kit/feature';
import { ACCOUNT_TABS } from './account-tabs';

export const accounts: Feature = {
  routes: [
    {
      path: '/forgot-password',
      title: { en: 'Forgot password', tr: 'Şifremi unuttum' },
      access: 'guest',
      layout: 'blank',
      page: async () => (await import('./forgot-password')).ForgotPassword,
    },
    {
      path: '/reset-password',
      title: { en: 'Choose a password', tr: 'Şifre belirleyin' },
      access: 'public',
      layout: 'blank',
      page: async () => (await import('./reset-password')).ResetPassword,
    },
    {
      path: '/two-step',
      title: { en: 'Set up two-step sign-in', tr: 'İki adımlı girişi kurun' },
      access: 'signedIn',
      layout: 'blank',
      page: async () => (await import('./two-step-page')).TwoStepPage,
    },
    {
      path: '/account/$tab',
      title: { en: 'My account', tr: 'Hesabım' },
      access: 'signedIn',
      params: { tab: ACCOUNT_TABS },
      page: async () => (await import('./account-page')).AccountPage,
    },
  ],
};
