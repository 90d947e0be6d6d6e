import { defineTexts } from '../../../kit/language';

export const adminTexts = defineTexts({
  en: {
    title: 'Admins',
    description: 'The people who run the platform. Each sees and may change everything.',
    invite: 'Invite an admin',
    send: 'Send invitation',
    sending: {
      QUEUED: 'The invitation is on its way',
      NO_PROVIDER:
        'The invitation was not sent, because there is no mail server. Copy its link from the outbox, and hand it over.',
    },
    sendAgain: 'Invite again',
    searchHint: 'Name or e-mail',
    name: 'Name',
    email: 'E-mail',
    emailHint: 'They get a link for choosing a password, which works for 7 days.',
    language: 'Language of the invitation',
    twoStep: 'Two-step sign-in',
    added: 'Added',
    active: 'Active',
    admin: 'Admin',
    happened: {
      invite: 'Invited',
      back_up: 'Downloaded a backup',
      delete: 'Removed',
      restore: 'Let back in from the command line',
    },
  },
  tr: {
    title: 'Yöneticiler',
    description: 'Platformu yöneten kişiler. Her biri her şeyi görebilir ve değiştirebilir.',
    invite: 'Yönetici davet et',
    send: 'Daveti gönder',
    sending: {
      QUEUED: 'Davet gönderiliyor',
      NO_PROVIDER:
        'E-posta sunucusu olmadığı için davet gönderilmedi. Bağlantısını giden kutusundan kopyalayıp kendiniz iletin.',
    },
    sendAgain: 'Yeniden davet et',
    searchHint: 'Ad veya e-posta',
    name: 'Ad soyad',
    email: 'E-posta',
    emailHint: 'Şifresini belirlemesi için 7 gün geçerli bir bağlantı gönderilir.',
    language: 'Davetin dili',
    twoStep: 'İki adımlı giriş',
    added: 'Eklenme',
    active: 'Etkin',
    admin: 'Yönetici',
    happened: {
      invite: 'Davet edildi',
      back_up: 'Yedek indirdi',
      delete: 'Silindi',
      restore: 'Komut satırından erişimi açıldı',
    },
  },
});
