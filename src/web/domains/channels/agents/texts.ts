import { defineTexts } from '../../../kit/language';

export const agentTexts = defineTexts({
  en: {
    title: 'Agents',
    description: 'The hotel desks and agencies that sell for you.',
    add: 'New agent',
    none: 'Add the hotel desks and agencies that sell for you, or import them from a spreadsheet.',
    searchHint: 'Name, tax number or contact',
    fields: {
      name: 'Name',
      legalTitle: 'Legal title',
      taxOffice: 'Tax office',
      taxNumber: 'Tax number',
      address: 'Address',
      contactName: 'Contact person',
      email: 'E-mail',
      phone: 'Phone',
      locale: 'Language of notices',
      note: 'Note for your staff',
      creditLimits: 'Credit limits',
      active: 'Active',
    },
    statuses: { true: 'Active', false: 'Switched off' },
    activeHint:
      'An agent that is not active takes no new reservations. Those that it has made stand.',
    termsHint: 'A reservation keeps the terms that it was sold under.',
    limitsHint:
      'The most that the agent may owe you. Past it, the agent can only sell what the guest pays on the day. Leave a currency empty for no limit.',
    limitIn: (currency: string) => `Limit in ${currency}`,
    noLimit: 'No limit',
    itsReservations: 'Reservations',
  },
  tr: {
    title: 'Acenteler',
    description: 'Sizin adınıza satış yapan otel deskleri ve acenteler.',
    add: 'Yeni acente',
    none: 'Sizin adınıza satış yapan otel desklerini ve acenteleri ekleyin veya bir tablodan aktarın.',
    searchHint: 'Ad, vergi numarası veya iletişim',
    fields: {
      name: 'Ad',
      legalTitle: 'Ticari unvan',
      taxOffice: 'Vergi dairesi',
      taxNumber: 'Vergi numarası',
      address: 'Adres',
      contactName: 'Yetkili',
      email: 'E-posta',
      phone: 'Telefon',
      locale: 'Bildirim dili',
      note: 'Personelinize not',
      creditLimits: 'Kredi limitleri',
      active: 'Etkin',
    },
    statuses: { true: 'Etkin', false: 'Kapalı' },
    activeHint:
      'Etkin olmayan acente yeni rezervasyon alamaz. Aldığı rezervasyonlar geçerli kalır.',
    termsHint: 'Her rezervasyon, satıldığı koşulları korur.',
    limitsHint:
      'Acentenin size en fazla ne kadar borçlanabileceği. Limit dolunca yalnızca misafirin tur günü ödeyeceği satışları yapabilir. Limit koymak istemediğiniz para birimini boş bırakın.',
    limitIn: (currency) => `${currency} limiti`,
    noLimit: 'Limitsiz',
    itsReservations: 'Rezervasyonlar',
  },
});
