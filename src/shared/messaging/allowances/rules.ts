import type { Language } from '../../language';
import type { MailAllowance, Standing } from './schemas';

/** How many e-mails of each kind an organization may send in a day. Null means no limit. */
export const DAILY_MAIL: Record<MailAllowance, Record<Standing, number | null>> = {
  bulk: { APPLICANT: 0, APPROVED: 2000, BANNED: 0 },
  answers: { APPLICANT: 0, APPROVED: 500, BANNED: 0 },
  subscriptions: { APPLICANT: 0, APPROVED: 500, BANNED: 0 },
  waitingLists: { APPLICANT: 0, APPROVED: 500, BANNED: 0 },
  invitations: { APPLICANT: 5, APPROVED: 200, BANNED: 5 },
  trialMails: { APPLICANT: 0, APPROVED: 50, BANNED: 0 },
  trialSms: { APPLICANT: 0, APPROVED: 30, BANNED: 0 },
  unpaidSms: { APPLICANT: 0, APPROVED: 200, BANNED: 200 },
  accountMail: { APPLICANT: 30, APPROVED: null, BANNED: 100 },
  repeats: { APPLICANT: 0, APPROVED: null, BANNED: 50 },
  guestMails: { APPLICANT: 0, APPROVED: 2000, BANNED: 50 },
  guestSms: { APPLICANT: 0, APPROVED: 2000, BANNED: 0 },
  reviewRequests: { APPLICANT: 0, APPROVED: 2000, BANNED: 0 },
};

export const ALLOWANCE_NAMES: Record<MailAllowance, Record<Language, string>> = {
  bulk: { en: 'E-mails to added subscribers', tr: 'Eklenen abonelere e-postalar' },
  answers: { en: 'Answers to enquiries', tr: 'İletişim taleplerine yanıtlar' },
  subscriptions: { en: 'Subscriptions by visitors', tr: 'Ziyaretçilerin abonelikleri' },
  waitingLists: {
    en: 'Requests to join a waiting list',
    tr: 'Bekleme listesine katılma istekleri',
  },
  invitations: { en: 'Invitations by e-mail', tr: 'E-postayla davetler' },
  trialMails: { en: 'Trial e-mails', tr: 'Deneme e-postaları' },
  trialSms: { en: 'Trial SMS, counted in parts', tr: 'Deneme SMS’leri (parça sayısı)' },
  unpaidSms: {
    en: 'SMS about unpaid website bookings',
    tr: 'Ödenmemiş site rezervasyonları için SMS’ler',
  },
  accountMail: { en: 'E-mails about accounts', tr: 'Hesaplarla ilgili e-postalar' },
  repeats: { en: 'Messages sent to a guest again', tr: 'Misafire yeniden gönderilen iletiler' },
  reviewRequests: { en: 'Requests for a review', tr: 'Değerlendirme istekleri' },
  guestMails: {
    en: 'E-mails to a whole departure or run',
    tr: 'Bir kalkışa veya sefere toplu e-postalar',
  },
  guestSms: {
    en: 'SMS to a whole departure or run, counted in parts',
    tr: 'Bir kalkışa veya sefere toplu SMS’ler (parça sayısı)',
  },
};
