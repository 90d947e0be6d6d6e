import { defineTexts } from '../../../kit/language';

export const contactTexts = defineTexts({
  en: {
    enquiries: {
      title: 'Enquiries',
      description: 'What travellers write through a website’s contact form.',
      add: 'New enquiry',
    },
    subscriptions: {
      title: 'Subscriptions',
      description: 'An address is subscribed once its owner confirms by e-mail.',
      add: 'New subscription',
    },
    searchHint: 'Name, e-mail, phone or message',
    fields: {
      websiteId: 'Website',
      type: 'Type',
      email: 'E-mail',
      locale: 'Language',
      name: 'Name',
      phoneNumber: 'Phone',
      message: 'Message',
    },
    received: 'Received',
    types: {
      GENERAL: 'A question',
      RESERVATION: 'A booking',
      GROUP: 'A group',
      COMPLAINT: 'A complaint',
      NEWSLETTER: 'Newsletter',
    },
    statuses: {
      OPEN: 'Open',
      ANSWERED: 'Answered',
      CLOSED: 'Closed',
      PENDING: 'Not yet confirmed',
      SUBSCRIBED: 'Subscribed',
      UNSUBSCRIBED: 'Unsubscribed',
    },
    actions: {
      close: { label: 'Close the enquiry', done: 'Closed' },
      reopen: { label: 'Reopen', done: 'Reopened' },
      unsubscribe: {
        label: 'Unsubscribe',
        done: 'Unsubscribed',
        confirm: 'Only its owner can subscribe this address again.',
      },
    },
    answer: 'Answer',
    unsentAnswer: 'Answer, not sent',
    send: 'Send by e-mail',
    replyHint: 'A reply goes to the organization’s address for guests’ replies, or else to you.',
    answering: {
      QUEUED: 'The answer is on its way',
      NO_PROVIDER:
        'The answer is saved, but was not sent, because there is no mail server. Write to the traveller yourself.',
    },
    asking: {
      QUEUED: 'Saved. The request to confirm is on its way',
      NO_PROVIDER:
        'Saved, but the request to confirm was not sent, because there is no mail server.',
      LEFT_OUT:
        'Nothing was sent. This address is already subscribed, or was asked to confirm in the last 24 hours.',
    },
    consent: 'Record of consent',
    steps: { ASKED: 'Asked to subscribe', CONFIRMED: 'Confirmed', WITHDRAWN: 'Withdrew' },
    unsubscribeUrl: 'Link to unsubscribe',
    person: 'Personal data',
    personHint:
      'Finds the enquiries, subscriptions, reservations and messages of one e-mail address.',
    export: 'Export',
    erase: {
      label: 'Erase',
      done: 'Erased',
      confirm:
        'Their enquiries, subscriptions and messages are deleted, and their names and details leave their own reservations, payments, history and imports. Amounts stay. This cannot be undone.',
    },
    erasedCrew: (count: number) => `Erased as a guide or a driver: ${count}.`,
    erasedAgentPeople: (count: number) => `Taken off the people of agents: ${count}.`,
    erased: (contacts: number, reservations: number, messages: number) =>
      `Erased from contacts: ${contacts}, reservations: ${reservations}, messages: ${messages}.`,
    mentions: {
      title: 'Other records may mention this person',
      hint: 'A name or number may belong to someone else, so Kervan left it on these records. Check them now: this list cannot be shown again.',
      kinds: {
        RESERVATION: 'Reservation',
        CONTACT: 'Contact',
        DEPARTURE_CANCELLATION: 'Departure cancellation by',
        DRAWER: 'Cash drawer of',
        RUN: 'A run’s name, on',
        AGENT_ACCOUNT: 'Account of',
        THREAD: 'Messages with the platform',
        AUDIT: 'Audit log',
        PARTNER_CALLS: 'Partner’s calls',
        IMPORT: 'Import',
        SAVED_VIEW: 'Saved view',
      },
    },
    happened: {
      answer: 'Answered',
      saveAnswer: 'Answer saved, but not sent',
      close: 'Closed',
      reopen: 'Reopened',
      confirm: 'Confirmed',
      unsubscribe: 'Unsubscribed',
      erase: 'Personal data erased',
    },
  },
  tr: {
    enquiries: {
      title: 'İletişim talepleri',
      description: 'Gezginlerin sitedeki iletişim formundan yazdıkları.',
      add: 'Yeni talep',
    },
    subscriptions: {
      title: 'Bülten aboneleri',
      description: 'Abonelik, adresin sahibi e-postayla onaylayınca başlar.',
      add: 'Yeni abone',
    },
    searchHint: 'Ad, e-posta, telefon veya mesaj',
    fields: {
      websiteId: 'Web sitesi',
      type: 'Tür',
      email: 'E-posta',
      locale: 'Dil',
      name: 'Ad',
      phoneNumber: 'Telefon',
      message: 'Mesaj',
    },
    received: 'Geliş tarihi',
    types: {
      GENERAL: 'Soru',
      RESERVATION: 'Rezervasyon',
      GROUP: 'Grup talebi',
      COMPLAINT: 'Şikâyet',
      NEWSLETTER: 'Bülten',
    },
    statuses: {
      OPEN: 'Açık',
      ANSWERED: 'Yanıtlandı',
      CLOSED: 'Kapatıldı',
      PENDING: 'Onay bekliyor',
      SUBSCRIBED: 'Abone',
      UNSUBSCRIBED: 'Ayrıldı',
    },
    actions: {
      close: { label: 'Talebi kapat', done: 'Kapatıldı' },
      reopen: { label: 'Yeniden aç', done: 'Yeniden açıldı' },
      unsubscribe: {
        label: 'Abonelikten çıkar',
        done: 'Abonelikten çıkarıldı',
        confirm: 'Bu adresi yalnızca sahibi yeniden abone yapabilir.',
      },
    },
    answer: 'Yanıt',
    unsentAnswer: 'Yanıt, gönderilmedi',
    send: 'E-postayla gönder',
    replyHint: 'Gelen yanıt, kuruluşun misafir yanıtları için verdiği adrese, o yoksa size gider.',
    answering: {
      QUEUED: 'Yanıt gönderiliyor',
      NO_PROVIDER:
        'Yanıt kaydedildi, ancak e-posta sunucusu olmadığı için gönderilmedi. Gezgine kendiniz yazın.',
    },
    asking: {
      QUEUED: 'Kaydedildi. Onay isteği gönderiliyor',
      NO_PROVIDER: 'Kaydedildi, ancak e-posta sunucusu olmadığı için onay isteği gönderilmedi.',
      LEFT_OUT: 'Hiçbir şey gönderilmedi. Bu adres zaten abone veya son 24 saatte onayı istendi.',
    },
    consent: 'İzin kaydı',
    steps: { ASKED: 'Abonelik istendi', CONFIRMED: 'Onaylandı', WITHDRAWN: 'İzin geri alındı' },
    unsubscribeUrl: 'Abonelikten ayrılma bağlantısı',
    person: 'Kişisel veriler',
    personHint:
      'Bir e-posta adresine ait talepleri, abonelikleri, rezervasyonları ve iletileri bulur.',
    export: 'Dışa aktar',
    erase: {
      label: 'Verileri sil',
      done: 'Veriler silindi',
      confirm:
        'Kişinin talepleri, abonelikleri ve iletileri silinir; adı ve bilgileri kendi rezervasyonlarından, ödemelerinden, geçmişinden ve aktarım satırlarından çıkarılır. Tutarlar kalır. Bu işlem geri alınamaz.',
    },
    erasedCrew: (count) => `${count} rehber veya sürücü kaydından silindi.`,
    erasedAgentPeople: (count) => `${count} acentenin kullanıcıları arasından çıkarıldı.`,
    erased: (contacts, reservations, messages) =>
      `Silinenler: ${contacts} iletişim kaydı, ${reservations} rezervasyondaki bilgiler, ${messages} ileti.`,
    mentions: {
      title: 'Bu kişi başka kayıtlarda da geçiyor olabilir',
      hint: 'Bir ad veya numara başkasına ait olabileceği için Kervan bu kayıtlardakileri silmedi. Şimdi gözden geçirin: bu liste yeniden gösterilemez.',
      kinds: {
        RESERVATION: 'Rezervasyon',
        CONTACT: 'İletişim kaydı',
        DEPARTURE_CANCELLATION: 'Kalkış iptalini yapan',
        DRAWER: 'Kasa sahibi',
        RUN: 'Sefer adı',
        AGENT_ACCOUNT: 'Cari hesap',
        THREAD: 'Platformla yazışma',
        AUDIT: 'Denetim kaydı',
        PARTNER_CALLS: 'İş ortağının çağrıları',
        IMPORT: 'Aktarım',
        SAVED_VIEW: 'Kayıtlı görünüm',
      },
    },
    happened: {
      answer: 'Yanıtlandı',
      saveAnswer: 'Yanıt kaydedildi, ancak gönderilmedi',
      close: 'Kapatıldı',
      reopen: 'Yeniden açıldı',
      confirm: 'Onaylandı',
      unsubscribe: 'Abonelikten ayrıldı',
      erase: 'Kişisel veriler silindi',
    },
  },
});
