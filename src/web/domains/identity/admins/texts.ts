import { defineTexts } from '../../../kit/language';

export const adminTexts = defineTexts({
  en: {
    title: 'Admins',
    description:
      'The people who run the platform. Each sees and changes only what their duties allow.',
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
    duty: 'Duty',
    duties: 'Duties',
    dutiesHint: 'Every admin can see the organizations and the catalogue.',
    dutyHints: {
      owner: 'Everything. Only an owner manages admins, takes backups and reads the outbox.',
      onboarding:
        'Reviews organizations, documents and domains, offers contracts, and writes to suppliers.',
      content:
        'Reviews listings, and edits products, destinations, websites and pages. Sees no reservations or payments.',
      finance:
        'Statements, payouts, card payments, terminals and exchange rates. Sees reservations.',
      support:
        'Changes and cancels reservations, answers enquiries and suppliers, and handles personal data.',
    },
    changeDuties: 'Change duties',
    added: 'Added',
    active: 'Active',
    admin: 'Admin',
    happened: {
      invite: 'Invited',
      back_up: 'Downloaded a backup',
      delete: 'Removed',
      require_two_step: 'Required two-step sign-in of all admins',
      waive_two_step: 'Made two-step sign-in optional for admins',
      restore: 'Let back in from the command line',
    },
  },
  tr: {
    title: 'Yöneticiler',
    description:
      'Platformu yöneten kişiler. Her biri yalnızca görevlerinin izin verdiğini görür ve değiştirir.',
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
    duty: 'Görev',
    duties: 'Görevler',
    dutiesHint: 'Her yönetici kuruluşları ve kataloğu görebilir.',
    dutyHints: {
      owner:
        'Her şey. Yöneticileri yalnızca platform sahibi yönetir; yedekleri o alır, giden kutusunu o okur.',
      onboarding:
        'Kuruluşları, belgeleri ve alan adlarını inceler, sözleşme sunar, tedarikçilerle yazışır.',
      content:
        'Pazar yeri kayıtlarını inceler; ürünleri, destinasyonları, siteleri ve sayfaları düzenler. Rezervasyonları ve ödemeleri görmez.',
      finance:
        'Hesap özetleri, tedarikçi ödemeleri, kart ödemeleri, sanal POS’lar ve döviz kurları. Rezervasyonları görür.',
      support:
        'Rezervasyonları değiştirir ve iptal eder, talepleri ve tedarikçileri yanıtlar, kişisel veri başvurularını karşılar.',
    },
    changeDuties: 'Görevleri değiştir',
    added: 'Eklenme',
    active: 'Etkin',
    admin: 'Yönetici',
    happened: {
      invite: 'Davet edildi',
      back_up: 'Yedek indirdi',
      delete: 'Silindi',
      require_two_step: 'İki adımlı girişi tüm yöneticilere zorunlu yaptı',
      waive_two_step: 'İki adımlı girişi yöneticiler için isteğe bağlı yaptı',
      restore: 'Komut satırından erişimi açıldı',
    },
  },
});
