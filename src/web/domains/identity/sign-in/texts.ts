import { defineTexts } from '../../../kit/language';

export const signInTexts = defineTexts({
  en: {
    title: 'Sign in to Kervan',
    subtitle: 'Your tours, prices and reservations in one place.',
    email: 'E-mail',
    password: 'Password',
    code: 'Code',
    codeHint: 'Enter the 6-digit code from your authenticator app, or one of your recovery codes.',
    startOver: 'Use another account',
    forgotPassword: 'Forgot password?',
    submit: 'Sign in',
    serviceError: 'Service error',
    storageBlocked:
      'Your browser does not let this site store data, which signing in needs. Allow cookies and site data, and try again.',
    newHere: 'New to Kervan?',
    register: 'Register your organization',
    demoAccounts: 'Try a demo account',
    demoPassword: 'The password of each is',
    platformAdmin: 'Platform admin',
    signingOut: 'Signing out…',
  },
  tr: {
    title: 'Kervan’a giriş yapın',
    subtitle: 'Turlarınız, fiyatlarınız ve rezervasyonlarınız tek yerde.',
    email: 'E-posta',
    password: 'Şifre',
    code: 'Kod',
    codeHint: 'Doğrulama uygulamanızdaki 6 haneli kodu veya kurtarma kodlarınızdan birini girin.',
    startOver: 'Başka bir hesap kullan',
    forgotPassword: 'Şifrenizi mi unuttunuz?',
    submit: 'Giriş yap',
    serviceError: 'Servis hatası',
    storageBlocked:
      'Tarayıcınız bu sitenin veri saklamasına izin vermiyor; giriş için bu gerekli. Çerezlere ve site verilerine izin verip yeniden deneyin.',
    newHere: 'Kervan’da yeni misiniz?',
    register: 'Kuruluşunuzu kaydedin',
    demoAccounts: 'Bir demo hesabını deneyin',
    demoPassword: 'Hepsinin şifresi:',
    platformAdmin: 'Platform yöneticisi',
    signingOut: 'Çıkış yapılıyor…',
  },
});
