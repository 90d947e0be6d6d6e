import { defineTexts } from '../../../kit/language';

export const allowanceTexts = defineTexts({
  en: {
    title: 'Allowances',
    standings: {
      APPLICANT:
        'Until it is approved, an organization sends only account mail and a few invitations, in the platform’s words, and stores a limited amount.',
      APPROVED: 'Sign-in and booking e-mails have no daily limit, and never wait behind these.',
      BANNED:
        'Guests still get the messages about their reservations, in the platform’s words. What was stored before the ban does not count.',
    },
    renews: (moment: string) => `The daily counts start again on ${moment}.`,
    storage: {
      files: 'Images, documents and attachments',
      records: 'Records, imports and history',
    },
    usedOf: (used: string, limit: string) => `${used} of ${limit}`,
    leftToday: (left: string, limit: string) => `${left} of ${limit} left today.`,
    roomLeft: (left: string, limit: string) => `${left} of ${limit} left until approval.`,
    needsApproval: 'only an approved organization can send these.',
  },
  tr: {
    title: 'Kullanım sınırları',
    standings: {
      APPLICANT:
        'Bir kuruluş onaylanana kadar yalnızca hesap e-postaları ile birkaç davet gönderebilir ve sınırlı miktarda veri saklayabilir. Bu iletilerde platformun metni kullanılır.',
      APPROVED:
        'Giriş ve rezervasyon e-postalarının günlük sınırı yoktur ve bunlar aşağıdakileri beklemez.',
      BANNED:
        'Misafirler rezervasyonlarıyla ilgili iletileri platformun metniyle almaya devam eder. Yasaktan önce saklananlar sayılmaz.',
    },
    renews: (moment) => `Günlük sayaçların yenilenme zamanı: ${moment}.`,
    storage: { files: 'Görseller, belgeler ve ekler', records: 'Kayıtlar, aktarımlar ve geçmiş' },
    usedOf: (used, limit) => `${used} / ${limit}`,
    leftToday: (left, limit) => `bugün kalan ${left} / ${limit}.`,
    roomLeft: (left, limit) => `onaya kadar kalan ${left} / ${limit}.`,
    needsApproval: 'bunları yalnızca onaylı bir kuruluş gönderebilir.',
  },
});
