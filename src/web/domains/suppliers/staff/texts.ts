import { defineTexts } from '../../../kit/language';

export const staffTexts = defineTexts({
  en: {
    title: 'Staff',
    forAdmins: 'Everyone who works for a supplier.',
    forClients: 'Who can sign in for your organization, and in what role.',
    searchHint: 'Name or e-mail',
    organization: 'Organization',
    invite: 'Invite staff',
    sendBy: 'Invite by',
    deliveries: { EMAIL: 'E-mail', LINK: 'A link that I hand over' },
    language: 'Language',
    send: 'Invite',
    sending: {
      QUEUED: 'The invitation is on its way',
      NO_PROVIDER:
        'The invitation was not sent, because there is no mail server. Press “New link” in the staff list, and hand the link over.',
    },
    mailAgain: 'E-mail again',
    newLink: 'New link',
    linkMade: 'The link is ready',
    linkTitle: (name: string) => `Invitation link for ${name}`,
    linkHint:
      'Whoever opens it chooses this account’s password. It works once, for 7 days, and is not shown again.',
    link: 'Link',
    fields: {
      name: 'Display name',
      firstName: 'First name',
      lastName: 'Last name',
      email: 'E-mail',
      phone: 'Phone',
      staffRole: 'Role',
    },
    statuses: {
      INVITED: 'Invited',
      EXPIRED: 'Invitation expired',
      ACTIVE: 'Active',
      DEACTIVATED: 'Deactivated',
    },
    actions: {
      deactivate: {
        label: 'Deactivate',
        done: 'Deactivated',
        confirm: 'They are signed out at once, and cannot sign in until they are reactivated.',
      },
      restore: { label: 'Reactivate', done: 'Reactivated' },
    },
    happened: {
      create: 'Invited',
      invite: 'Invited again',
      deactivate: 'Deactivated',
      restore: 'Reactivated',
    },
  },
  tr: {
    title: 'Personel',
    forAdmins: 'Tedarikçilerde çalışan herkes.',
    forClients: 'Kuruluşunuz adına kimlerin, hangi rolle giriş yapabileceği.',
    searchHint: 'Ad veya e-posta',
    organization: 'Kuruluş',
    invite: 'Personel davet et',
    sendBy: 'Davet yolu',
    deliveries: { EMAIL: 'E-posta', LINK: 'Kendim ileteceğim bir bağlantı' },
    language: 'Dil',
    send: 'Davet et',
    sending: {
      QUEUED: 'Davet gönderiliyor',
      NO_PROVIDER:
        'E-posta sunucusu olmadığı için davet gönderilmedi. Personel listesinde “Yeni bağlantı”ya basıp bağlantıyı kendiniz iletin.',
    },
    mailAgain: 'Yeniden gönder',
    newLink: 'Yeni bağlantı',
    linkMade: 'Bağlantı hazır',
    linkTitle: (name) => `${name} için davet bağlantısı`,
    linkHint:
      'Bağlantıyı açan kişi bu hesabın şifresini belirler. Tek kullanımlıktır, 7 gün geçerlidir ve bir daha gösterilmez.',
    link: 'Bağlantı',
    fields: {
      name: 'Görünen ad',
      firstName: 'Ad',
      lastName: 'Soyad',
      email: 'E-posta',
      phone: 'Telefon',
      staffRole: 'Rol',
    },
    statuses: {
      INVITED: 'Davet edildi',
      EXPIRED: 'Davetin süresi doldu',
      ACTIVE: 'Etkin',
      DEACTIVATED: 'Devre dışı',
    },
    actions: {
      deactivate: {
        label: 'Devre dışı bırak',
        done: 'Devre dışı bırakıldı',
        confirm: 'Oturumları hemen kapanır ve yeniden etkinleştirilene kadar giriş yapamaz.',
      },
      restore: { label: 'Etkinleştir', done: 'Yeniden etkinleştirildi' },
    },
    happened: {
      create: 'Davet edildi',
      invite: 'Yeniden davet edildi',
      deactivate: 'Devre dışı bırakıldı',
      restore: 'Yeniden etkinleştirildi',
    },
  },
});
