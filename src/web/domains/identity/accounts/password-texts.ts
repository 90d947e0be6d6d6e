import { defineTexts } from '../../../kit/language';

export const passwordTexts = defineTexts({
  en: {
    email: 'E-mail',
    name: 'Name',
    newPassword: 'New password',
    signIn: 'Sign in',
    backToSignIn: 'Back to sign-in',
    forgotTitle: 'Forgot your password?',
    forgotLead: 'Enter the address that you sign in with, and we will send you a link.',
    sendLink: 'Send the link',
    noMail:
      'This installation sends no e-mail yet. Ask an admin, who will find your link in the outbox.',
    sentTitle: 'Check your e-mail',
    sent: (email: string) =>
      `If ${email} has an account, a link is on its way. It works once, for one hour.`,
    titles: {
      RESET: 'Choose a new password',
      INVITATION: 'Welcome to Kervan',
      FIRST_ADMIN: 'Create the first admin',
    },
    forAccount: (email: string) => `Choose the password for ${email}.`,
    firstAdminLead: 'This account runs the platform, and can invite other admins.',
    savePassword: 'Save password',
    doneTitle: 'Your password is set',
    doneLead: 'You can sign in with it now.',
    deadTitle: 'This link does not work',
    askAgain: 'Ask for a new link',
  },
  tr: {
    email: 'E-posta',
    name: 'Ad soyad',
    newPassword: 'Yeni şifre',
    signIn: 'Giriş yap',
    backToSignIn: 'Giriş sayfasına dön',
    forgotTitle: 'Şifrenizi mi unuttunuz?',
    forgotLead: 'Giriş yaptığınız adresi yazın, size bir bağlantı gönderelim.',
    sendLink: 'Bağlantıyı gönder',
    noMail:
      'Bu kurulum henüz e-posta göndermiyor. Bağlantınızı giden kutusundan iletmesi için bir yöneticiye başvurun.',
    sentTitle: 'E-postanızı kontrol edin',
    sent: (email) =>
      `${email} adresine ait bir hesap varsa bağlantı gönderildi. Bağlantı tek kullanımlıktır ve bir saat geçerlidir.`,
    titles: {
      RESET: 'Yeni şifrenizi belirleyin',
      INVITATION: 'Kervan’a hoş geldiniz',
      FIRST_ADMIN: 'İlk yöneticiyi oluşturun',
    },
    forAccount: (email) => `${email} hesabı için bir şifre belirleyin.`,
    firstAdminLead: 'Bu hesap platformu yönetir ve başka yöneticiler davet edebilir.',
    savePassword: 'Şifreyi kaydet',
    doneTitle: 'Şifreniz kaydedildi',
    doneLead: 'Artık bu şifreyle giriş yapabilirsiniz.',
    deadTitle: 'Bu bağlantı çalışmıyor',
    askAgain: 'Yeni bağlantı iste',
  },
});
