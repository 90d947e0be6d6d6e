import type { Language } from '../../../../shared/language';
import type { Wording } from '../../../kit/feature';

const TITLES: Record<string, Wording> = {
  'deliver-mail': { en: 'Deliver e-mail', tr: 'E-posta gönderimi' },
  'deliver-bulk': { en: 'Deliver bulk mail and trials', tr: 'Toplu e-posta ve deneme gönderimi' },
  'remind-of-reservations': {
    en: 'Remind of trips and requests',
    tr: 'Seyahat ve talep hatırlatmaları',
  },
  'cancel-departures': {
    en: 'Carry out cancelled departures',
    tr: 'Kalkış iptallerinin uygulanması',
  },
  'check-card-payments': {
    en: 'Ask banks about open payments',
    tr: 'Açık ödemelerin bankaya sorulması',
  },
  'send-refunds': { en: 'Send refunds to cards', tr: 'Kart iadelerinin gönderilmesi' },
  'charge-plans': { en: 'Charge SaaS packages', tr: 'SaaS paketlerinin ücretlendirilmesi' },
  'fetch-exchange-rates': { en: 'Fetch exchange rates', tr: 'Döviz kurlarının alınması' },
  'warn-of-old-rates': { en: 'Warn of old exchange rates', tr: 'Eskiyen kurların bildirilmesi' },
  'push-to-resellers': {
    en: 'Update GetYourGuide and Viator',
    tr: 'GetYourGuide ve Viator güncellemeleri',
  },
  'deliver-webhooks': { en: 'Notify partners', tr: 'İş ortaklarına bildirim gönderimi' },
  'forget-partner-logs': {
    en: 'Clear old logs of partners',
    tr: 'Eski iş ortağı kayıtlarının silinmesi',
  },
  'run-imports': { en: 'Run imports', tr: 'İçe aktarımların yürütülmesi' },
  'run-long-imports': { en: 'Run long imports', tr: 'Uzun içe aktarımların yürütülmesi' },
  'forget-imports': { en: 'Clear old imports', tr: 'Eski içe aktarımların silinmesi' },
  'deliver-sms': { en: 'Deliver SMS within Türkiye', tr: 'Yurt içi SMS gönderimi' },
  'deliver-sms-abroad': { en: 'Deliver SMS abroad', tr: 'Yurt dışı SMS gönderimi' },
  'check-sms-delivery': { en: 'Ask whether SMS arrived', tr: 'SMS iletim raporlarının alınması' },
  'remind-of-expiry': {
    en: 'Remind of expiring documents',
    tr: 'Süresi dolan belgelerin hatırlatılması',
  },
  'remove-private-file': { en: 'Remove deleted documents', tr: 'Silinen belgelerin kaldırılması' },
  'sweep-private-files': { en: 'Clear unused files', tr: 'Kullanılmayan dosyaların silinmesi' },
  'forget-idempotency-keys': {
    en: 'Clear old request keys',
    tr: 'Eski istek anahtarlarının silinmesi',
  },
  'forget-expired-sessions': {
    en: 'Clear expired sign-ins',
    tr: 'Süresi dolan oturumların silinmesi',
  },
  'forget-old-attempts': {
    en: 'Clear old counts of attempts',
    tr: 'Eski deneme sayaçlarının silinmesi',
  },
  'remove-media-files': { en: 'Remove deleted images', tr: 'Silinen görsellerin kaldırılması' },
  'refill-product-sets': { en: 'Refill product sets', tr: 'Ürün setlerinin doldurulması' },
  'restock-shelves': {
    en: 'Update the websites’ product lists',
    tr: 'Web sitelerindeki ürün listelerinin güncellenmesi',
  },
  'count-dashboard-totals': {
    en: 'Update the dashboard’s totals',
    tr: 'Gösterge paneli toplamlarının güncellenmesi',
  },
  'forget-visitors': { en: 'Forget who held seats', tr: 'Ziyaretçi izlerinin silinmesi' },
  'sweep-media-files': { en: 'Clear unused images', tr: 'Kullanılmayan görsellerin silinmesi' },
  'count-list-changes': { en: 'Update the lists’ totals', tr: 'Liste toplamlarının güncellenmesi' },
  'forget-old-notifications': { en: 'Clear old notifications', tr: 'Eski bildirimlerin silinmesi' },
  'sweep-lapsed-reservations': {
    en: 'Cancel lapsed reservations',
    tr: 'Süresi dolan rezervasyonların iptali',
  },
};

/**
 * A queue can remain after its job has been removed from Kervan. It is then shown by its name, as
 * in the log.
 */
export function jobTitle(name: string, language: Language): string {
  return TITLES[name]?.[language] ?? name;
}
