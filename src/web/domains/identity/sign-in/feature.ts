import type { Feature } from '../../../kit/feature';

export const signIn: Feature = {
  routes: [
    {
      path: '/login',
      title: { en: 'Sign in', tr: 'Giriş yap' },
      access: 'guest',
      layout: 'blank',
      page: async () => (await import('./sign-in-page')).SignInPage,
    },
    {
      path: '/logout',
      title: { en: 'Sign out', tr: 'Çıkış yap' },
      access: 'public',
      layout: 'blank',
      page: async () => (await import('./sign-out-page')).SignOutPage,
    },
  ],
};
