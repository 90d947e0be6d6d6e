import { abilityFrom, rulesFor, type StaffRole } from '../../shared/permissions';
import type { Permission, Wording } from './feature';

type Task = [Permission, Wording];

/** Only the questions are listed here. The answers come from the rules that the server enforces. */
export const ROLE_TASKS: Task[] = [
  [['read', 'Product'], { en: 'See products', tr: 'Ürünleri görme' }],
  [
    ['read', 'AclDemo'],
    { en: 'Check guests in on their own runs', tr: 'Kendi seferlerinde bilet okutma' },
  ],
  [['read', 'PriceContract'], { en: 'See prices', tr: 'Fiyatları görme' }],
  [['read', 'Reservation'], { en: 'See reservations', tr: 'Rezervasyonları görme' }],
  [['read', 'Dashboard'], { en: 'See the dashboard', tr: 'Gösterge panelini görme' }],
  [['create', 'Reservation'], { en: 'Take reservations', tr: 'Rezervasyon alma' }],
  [
    ['cancel', 'Reservation'],
    { en: 'Change and cancel reservations', tr: 'Rezervasyon değiştirme ve iptal etme' },
  ],
  [
    ['update', 'Manifest'],
    { en: 'See the manifest and check guests in', tr: 'Yolcu listesini görme ve bilet okutma' },
  ],
  [
    ['update', 'Contact'],
    { en: 'Answer enquiries and add subscribers', tr: 'Talepleri yanıtlama ve abone ekleme' },
  ],
  [
    ['update', 'GuestReview'],
    { en: 'Answer guests’ reviews', tr: 'Misafir değerlendirmelerini yanıtlama' },
  ],
  [['remove', 'WaitingEntry'], { en: 'Manage waiting lists', tr: 'Bekleme listelerini yönetme' }],
  [['create', 'Import'], { en: 'Import spreadsheets', tr: 'Tablo içe aktarma' }],
  [
    ['create', 'Payment'],
    { en: 'Record payments and refunds that are due', tr: 'Ödeme ve gereken iadeleri kaydetme' },
  ],
  [['update', 'Drawer'], { en: 'Keep a cash drawer', tr: 'Kasa tutma' }],
  [['manage', 'Drawer'], { en: 'Count anyone’s drawer', tr: 'Herkesin kasasını sayma' }],
  [['update', 'CashSettings'], { en: 'Set the desk rates', tr: 'Gişe kurlarını belirleme' }],
  [
    ['update', 'AgentAccount'],
    { en: 'Settle agents’ and resellers’ accounts', tr: 'Acente ve aracı cari hesaplarını tutma' },
  ],
  [['update', 'Payment'], { en: 'Refund more than is due', tr: 'Gerekenden fazla iade yapma' }],
  [
    ['update', 'Transaction'],
    { en: 'Resolve card transactions', tr: 'Kart işlemlerini sonuçlandırma' },
  ],
  [['update', 'Terminal'], { en: 'Manage virtual POS terminals', tr: 'Sanal POS’ları yönetme' }],
  [
    ['read', 'Statement'],
    { en: 'See statements and the ledger', tr: 'Hesap özetlerini ve defteri görme' },
  ],
  [['create', 'PriceOverride'], { en: 'Override a price', tr: 'Fiyatı elle belirleme' }],
  [['update', 'Run'], { en: 'Plan and publish runs', tr: 'Sefer planlama ve yayınlama' }],
  [
    ['update', 'Filing'],
    { en: 'File passenger lists with U-ETDS', tr: 'U-ETDS bildirimlerini yapma' },
  ],
  [['create', 'DepartureCancellation'], { en: 'Cancel a departure', tr: 'Kalkış iptal etme' }],
  [['update', 'Product'], { en: 'Edit products', tr: 'Ürünleri düzenleme' }],
  [['update', 'PriceContract'], { en: 'Set prices', tr: 'Fiyat belirleme' }],
  [['update', 'PromoCode'], { en: 'Make promo codes', tr: 'Promosyon kodu oluşturma' }],
  [['update', 'QuotaContract'], { en: 'Set quotas', tr: 'Kontenjan belirleme' }],
  [['update', 'Resource'], { en: 'Manage vehicles and crew', tr: 'Araçları ve ekibi yönetme' }],
  [
    ['update', 'ResourceNeed'],
    { en: 'Set what packages need', tr: 'Paket ihtiyaçlarını belirleme' },
  ],
  [['submit', 'Listing'], { en: 'Submit to the marketplace', tr: 'Pazar yerine gönderme' }],
  [['update', 'ProductSet'], { en: 'Edit product sets', tr: 'Ürün setlerini düzenleme' }],
  [['create', 'Place'], { en: 'Add places', tr: 'Yer ekleme' }],
  [['submit', 'Destination'], { en: 'Propose destinations', tr: 'Destinasyon önerme' }],
  [['update', 'Mapping'], { en: 'Map partners’ codes', tr: 'İş ortağı kodlarını eşleme' }],
  [['update', 'Website'], { en: 'Edit websites', tr: 'Web sitelerini düzenleme' }],
  [['update', 'Widget'], { en: 'Set up the widget', tr: 'Site bileşenini kurma' }],
  [['update', 'Organization'], { en: 'Edit the organization', tr: 'Kuruluşu düzenleme' }],
  [
    ['update', 'Staff'],
    { en: 'Invite staff and change roles', tr: 'Personel davet etme ve rol değiştirme' },
  ],
  [
    ['read', 'Agreement'],
    { en: 'See the contract and the SaaS package', tr: 'Sözleşmeyi ve SaaS paketini görme' },
  ],
  [['accept', 'Agreement'], { en: 'Accept a contract', tr: 'Sözleşme kabul etme' }],
  [['create', 'Document'], { en: 'Upload documents', tr: 'Belge yükleme' }],
  [['update', 'Template'], { en: 'Reword guests’ messages', tr: 'Misafir iletilerini düzenleme' }],
  [['create', 'Message'], { en: 'Write to the platform', tr: 'Platformla yazışma' }],
];

export function tasksOf(staffRole: StaffRole): Task[] {
  const ability = abilityFrom(rulesFor({ role: 'client', organizationId: 'any', staffRole }));
  return ROLE_TASKS.filter(([permission]) => ability.can(...permission));
}
