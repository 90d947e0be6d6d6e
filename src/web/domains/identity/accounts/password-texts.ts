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
      'This installation sends no e-mail yet. Ask the platform’s owner, who will find your link in the outbox.',
    sent: {
      title: 'Check your e-mail',
      lead: (email: string) =>
        `If ${email} has an account or an invitation, an e-mail is on its way with the next step. A link in it works once, for one hour.`,
    },
    notSent: {
      title: 'No e-mail was sent',
      lead: (email: string) =>
        `This installation has no mail server. If ${email} has an account, the platform’s owner will find the message in the outbox. A link in it works once, for one hour.`,
    },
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
    signingIn: 'Signing you in…',
    codeLead: 'Your account has two-step sign-in, so it needs a code as well.',
    deadTitle: 'This link does not work',
    deadInvitation: 'If this was an invitation, the person who invited you has to send a new one.',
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
      'Bu kurulum henüz e-posta göndermiyor. Bağlantınızı giden kutusundan iletmesi için platform sahibine başvurun.',
    sent: {
      title: 'E-postanızı kontrol edin',
      lead: (email) =>
        `${email} adresine ait bir hesap veya davet varsa sonraki adımı anlatan bir e-posta gönderiliyor. İçindeki bağlantı tek kullanımlıktır ve bir saat geçerlidir.`,
    },
    notSent: {
      title: 'E-posta gönderilmedi',
      lead: (email) =>
        `Bu kurulumda e-posta sunucusu yok. ${email} adresine ait bir hesap varsa platform sahibi iletiyi giden kutusunda bulabilir. İçindeki bağlantı tek kullanımlıktır ve bir saat geçerlidir.`,
    },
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
    signingIn: 'Giriş yapılıyor…',
    codeLead: 'Hesabınızda iki adımlı giriş açık olduğu için bir kod da gerekiyor.',
    deadTitle: 'Bu bağlantı çalışmıyor',
    deadInvitation: 'Bu bir davetse, sizi davet eden kişinin yeni bir davet göndermesi gerekir.',
    askAgain: 'Yeni bağlantı iste',
  },
});
