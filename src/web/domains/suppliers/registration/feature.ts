import type { Feature } from '../../../kit/feature';

export const registration: Feature = {
  routes: [
    {
      path: '/register',
      title: { en: 'Register', tr: 'Kayıt ol' },
      access: 'guest',
      layout: 'blank',
      page: async () => (await import('./registration-page')).RegistrationPage,
    },
  ],
};
