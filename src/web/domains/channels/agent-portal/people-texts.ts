import { defineTexts } from '../../../kit/language';

export const peopleTexts = defineTexts({
  en: {
    title: 'People',
    description:
      'They book for this agent on their phones, and see only its reservations and account.',
    none: 'Nobody is invited yet',
    invite: 'Invite a person',
    send: 'Invite',
    name: 'Name',
    email: 'E-mail',
    status: 'Status',
    statuses: { INVITED: 'Invited', EXPIRED: 'Invitation expired', ACTIVE: 'Active' },
    mailAgain: 'Send again',
    newLink: 'New link',
    sent: 'The invitation is on its way',
    linkTitle: (name: string) => `Invitation for ${name}`,
    linkHint:
      'Give this link to that person alone. It works once, for 7 days, and is not shown again.',
    link: 'Invitation link',
    happened: {
      create: 'Added',
      invite: 'Invited again',
      join: 'Accepted the invitation',
      delete: 'Removed',
    },

    join: {
      title: (supplier: string) => `Sell for ${supplier}`,
      lead: (agent: string) => `You are invited to book for ${agent}.`,
      dead: 'This invitation does not work',
      askAgain: 'Ask the supplier for a new one.',
      emailHint: 'You sign in with it. It must not be the address of a staff account.',
      password: 'Choose a password',
      signUp: 'Create my sign-in',
      haveOne: 'I already sell on Kervan',
      signedInAs: (email: string) => `You are signed in as ${email}.`,
      accept: 'Accept',
      whyNewPassword:
        'Your address is not confirmed, so someone else may have set up this sign-in. Choose a password that only you know. Every other device is then signed out.',
      oldPassword: 'Present password',
      newPassword: 'New password',
      notForStaff:
        'A sign-in of staff or of an admin cannot sell as an agent. Sign out, and make one with another address.',
      signOut: 'Use another sign-in',
    },
  },
  tr: {
    title: 'Kullanıcılar',
    description:
      'Telefonlarından bu acente adına rezervasyon yapar; yalnızca onun rezervasyonlarını ve hesabını görürler.',
    none: 'Henüz kimse davet edilmedi',
    invite: 'Kullanıcı davet et',
    send: 'Davet et',
    name: 'Ad soyad',
    email: 'E-posta',
    status: 'Durum',
    statuses: { INVITED: 'Davet edildi', EXPIRED: 'Davetin süresi doldu', ACTIVE: 'Etkin' },
    mailAgain: 'Yeniden gönder',
    newLink: 'Yeni bağlantı',
    sent: 'Davet gönderiliyor',
    linkTitle: (name) => `${name} için davet`,
    linkHint:
      'Bu bağlantıyı yalnızca o kişiye verin. 7 gün içinde bir kez kullanılabilir ve bir daha gösterilmez.',
    link: 'Davet bağlantısı',
    happened: {
      create: 'Eklendi',
      invite: 'Yeniden davet edildi',
      join: 'Daveti kabul etti',
      delete: 'Kaldırıldı',
    },

    join: {
      title: (supplier) => `${supplier} için satış yapın`,
      lead: (agent) => `${agent} adına rezervasyon yapmaya davet edildiniz.`,
      dead: 'Bu davet geçerli değil',
      askAgain: 'Tedarikçiden yeni bir davet isteyin.',
      emailHint: 'Bu adresle giriş yaparsınız. Bir personel hesabının adresi olmamalıdır.',
      password: 'Şifre belirleyin',
      signUp: 'Hesabımı oluştur',
      haveOne: 'Kervan’da zaten satış yapıyorum',
      signedInAs: (email) => `${email} olarak giriş yaptınız.`,
      accept: 'Kabul et',
      whyNewPassword:
        'Adresiniz doğrulanmadığından bu hesabı başka biri açmış olabilir. Yalnızca sizin bildiğiniz bir şifre belirleyin. Diğer tüm cihazlardaki oturumlar kapanır.',
      oldPassword: 'Şu anki şifre',
      newPassword: 'Yeni şifre',
      notForStaff:
        'Personel veya yönetici hesabıyla acente olarak satış yapılamaz. Çıkış yapın ve başka bir adresle hesap oluşturun.',
      signOut: 'Başka bir hesap kullan',
    },
  },
});
