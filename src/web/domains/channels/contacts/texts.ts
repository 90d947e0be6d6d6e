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
    send: 'Send by e-mail',
    sent: 'Answer sent',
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
        'Their enquiries, subscriptions and messages are deleted, and their names and details leave reservations, payments, history and imports. Amounts stay. This cannot be undone.',
    },
    erased: (contacts: number, reservations: number, messages: number) =>
      `Erased from contacts: ${contacts}, reservations: ${reservations}, messages: ${messages}.`,
    happened: {
      answer: 'Answered',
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
    send: 'E-postayla gönder',
    sent: 'Yanıt gönderildi',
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
        'Kişinin talepleri, abonelikleri ve iletileri silinir; adı ve bilgileri rezervasyonlardan, ödemelerden, geçmişten ve aktarımlardan çıkarılır. Tutarlar kalır. Bu işlem geri alınamaz.',
    },
    erased: (contacts, reservations, messages) =>
      `Silinenler: ${contacts} iletişim kaydı, ${reservations} rezervasyondaki bilgiler, ${messages} ileti.`,
    happened: {
      answer: 'Yanıtlandı',
      close: 'Kapatıldı',
      reopen: 'Yeniden açıldı',
      confirm: 'Onaylandı',
      unsubscribe: 'Abonelikten ayrıldı',
      erase: 'Kişisel veriler silindi',
    },
  },
});
