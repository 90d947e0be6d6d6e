import type { Language } from './language';

/**
 * The heading of each field in a spreadsheet, in English and Turkish. Exports write these headings,
 * and imports recognize them.
 */
// prettier-ignore
const HEADINGS = {
  name: ['Name', 'Ad'], code: ['Code', 'Kod'], type: ['Type', 'Tür'], kind: ['Kind', 'Çeşit'], status: ['Status', 'Durum'],
  active: ['Active', 'Etkin'], description: ['Description', 'Açıklama'], note: ['Note', 'Not'], message: ['Message', 'İleti'],
  email: ['E-mail', 'E-posta'], phone: ['Phone', 'Telefon'], phoneNumber: ['Phone', 'Telefon'], locale: ['Language', 'Dil'],
  locales: ['Languages', 'Diller'], country: ['Country', 'Ülke'], city: ['City', 'Şehir'], address: ['Address', 'Adres'],
  createdAt: ['Created', 'Oluşturulma'], updatedAt: ['Updated', 'Güncellenme'], at: ['When', 'Zaman'], date: ['Date', 'Tarih'],
  time: ['Time', 'Saat'], month: ['Month', 'Ay'], timeZone: ['Time zone', 'Saat dilimi'],
  startDate: ['Start date', 'Başlangıç tarihi'], endDate: ['End date', 'Bitiş tarihi'],
  startTime: ['Start time', 'Başlangıç saati'], endTime: ['End time', 'Bitiş saati'],

  organization: ['Organization', 'Kuruluş'], organizationType: ['Organization type', 'Kuruluş türü'], reviewDueAt: ['Review due', 'İnceleme süresi'],
  assignee: ['Assignee', 'Atanan'],
  staffRole: ['Role', 'Rol'], invited: ['Invited', 'Davet edildi'], twoStep: ['Two-step sign-in', 'İki adımlı giriş'], unread: ['Unread', 'Okunmamış'],
  invitationExpiresAt: ['Invitation valid until', 'Davetin son geçerlilik zamanı'],
  duties: ['Duties', 'Görevler'], recipientCount: ['Recipients', 'Alıcı sayısı'], readCount: ['Read by', 'Okuyan sayısı'], readAt: ['Read', 'Okunma'],
  confirmedBookings: ['Confirmed bookings', 'Onaylı rezervasyonlar'], supplierCancellations: ['Cancelled by the supplier', 'Tedarikçi iptalleri'],
  cancellationRate: ['Cancelled by the supplier %', 'Tedarikçi iptalleri %'], requestsDue: ['Requests', 'Talepler'],
  requestsAnswered: ['Answered in time', 'Zamanında yanıtlanan'], answerRate: ['Answered in time %', 'Zamanında yanıtlanan %'],
  departedBookings: ['Departed bookings', 'Gerçekleşen rezervasyonlar'], noShowBookings: ['No-show bookings', 'Gelinmeyen rezervasyonlar'],
  noShowRate: ['No-show bookings %', 'Gelinmeyen rezervasyonlar %'],
  number: ['Number', 'Numara'], issueAuthority: ['Issued by', 'Veren kurum'], issueDate: ['Issued on', 'Veriliş tarihi'],
  expirationDate: ['Valid through', 'Geçerlilik sonu'], period: ['Period', 'Dönem'], subscribers: ['Organizations', 'Kuruluş sayısı'],
  authorName: ['Author', 'Yazan'], actorName: ['Who', 'Kim'], subject: ['Subject', 'Konu'], subjectName: ['Record', 'Kayıt'],
  action: ['Action', 'İşlem'], reason: ['Reason', 'Gerekçe'], recipient: ['Recipient', 'Alıcı'], body: ['Text', 'Metin'],
  attempts: ['Attempts', 'Deneme'], error: ['Error', 'Hata'], sentAt: ['Sent', 'Gönderilme'], source: ['Source', 'Kaynak'],

  parent: ['Parent', 'Üst kayıt'], ancestors: ['Under', 'Üst kayıtlar'], secondaryId: ['Secondary ID', 'İkincil kimlik'],
  latitude: ['Latitude', 'Enlem'], longitude: ['Longitude', 'Boylam'], destination: ['Destination', 'Destinasyon'],
  category: ['Category', 'Kategori'], tags: ['Tags', 'Etiketler'], organizer: ['Organizer', 'Düzenleyen'], venue: ['Venue', 'Mekân'],
  ordinal: ['Order', 'Sıra'], product: ['Product', 'Ürün'], productCode: ['Product code', 'Ürün kodu'], package: ['Package', 'Paket'],
  orderType: ['Order type', 'Sipariş türü'], transferIncluded: ['Transfer included', 'Transfer dahil'],
  submittedAt: ['Submitted', 'Gönderilme'], changed: ['Changed since approval', 'Onaydan sonra değişti'], onSale: ['On sale', 'Satışta'],
  editStatus: ['Edit', 'Değişiklik'], editedAt: ['Edit since', 'Değişiklik tarihi'], editNote: ['Why the edit was rejected', 'Değişikliğin ret gerekçesi'],
  trusted: ['Trusted supplier', 'Güvenilir tedarikçi'],
  website: ['Website', 'Web sitesi'], slug: ['Short address', 'Kısa adres'], domain: ['Domain', 'Alan adı'], url: ['Web address', 'Web adresi'],

  contract: ['Contract', 'Sözleşme'], currency: ['Currency', 'Para birimi'], taxRate: ['Tax rate', 'Vergi oranı'], priority: ['Priority', 'Öncelik'],
  channel: ['Channel', 'Kanal'], guestType: ['Guest type', 'Misafir tipi'], minParty: ['From party size', 'En az kişi'],
  groupSize: ['Group size', 'Grup büyüklüğü'], label: ['Group name', 'Grup adı'], weekdays: ['Weekdays', 'Günler'],
  price: ['Price', 'Fiyat'], netPrice: ['Net price', 'Net fiyat'], amount: ['Amount', 'Tutar'], total: ['Total', 'Toplam'], charged: ['Charged', 'Toplam tutar'],
  balance: ['Left to pay', 'Kalan ödeme'], netSales: ['Net sales', 'Net satış'], revenue: ['Platform revenue', 'Platform geliri'],

  reference: ['Reference', 'Referans'], reservation: ['Reservation', 'Rezervasyon'], guests: ['Guests', 'Misafirler'],
  guestCount: ['Number of guests', 'Misafir sayısı'], seats: ['Seats', 'Koltuk'], capacity: ['Capacity', 'Kapasite'],
  paymentState: ['Payment', 'Ödeme'], cancellation: ['Cancellation', 'İptal'], cause: ['Cause', 'Neden'], hotel: ['Hotel', 'Otel'],
  run: ['Run', 'Sefer'], runLoad: ['Basket or boat', 'Sepet veya tekne'], partyGuests: ['Guests in the party', 'Gruptaki misafir'],
  stopGuests: ['Guests at the stop', 'Duraktaki misafir'], runGuests: ['Guests on the run', 'Seferdeki misafir'],
  flight: ['Flight', 'Uçuş'], pickUp: ['Pick-up', 'Alış'], guest: ['Guest', 'Misafir'], birthDate: ['Birth date', 'Doğum tarihi'],
  nationality: ['Nationality', 'Uyruk'], passport: ['Passport', 'Pasaport'], needsIdCheck: ['Check ID', 'Kimlik kontrolü'],
  attendance: ['Attendance', 'Katılım'], balanceOpen: ['Balance open', 'Açık bakiye'], isOption: ['Kept as an option', 'Grup opsiyonu'], isWalkUp: ['Walk-up', 'Kapı satışı'],
  ownReference: ['Own reference', 'Kendi referansınız'], bookedOn: ['Booked on', 'Kayıt tarihi'], paid: ['Amount paid', 'Ödenen'],
  adults: ['Adults', 'Yetişkin'], children: ['Children', 'Çocuk'], infants: ['Infants', 'Bebek'],
  guestAnswers: ['Guests’ answers', 'Misafirlerin yanıtları'], guestHeight: ['Height (cm)', 'Boy (cm)'], guestWeight: ['Weight (kg)', 'Kilo (kg)'], tax: ['Tax included', 'Dâhil olan vergi'],
  placeInLine: ['Place in line', 'Bekleme sırası'], heldUntil: ['Held until', 'Ayrılma süresi sonu'],
  hasTestPayments: ['Counts test payments', 'Deneme ödemesi içeriyor'], isTest: ['Test', 'Deneme işlemi'],

  prefix: ['First digits', 'İlk haneler'], prefixEnd: ['Through', 'Aralığın sonu'], bank: ['Bank', 'Banka'], issuer: ['Issuer', 'Kartı çıkaran'],
  scheme: ['Scheme', 'Kart şeması'], cardProduct: ['Card product', 'Kart ürünü'], commercial: ['Commercial', 'Ticari'], swift: ['SWIFT code', 'SWIFT kodu'],
  programme: ['Card programme', 'Kart programı'], gateway: ['Gateway', 'Altyapı'], mode: ['Mode', 'Ortam'], currencies: ['Currencies', 'Para birimleri'],
  isDefault: ['Default', 'Varsayılan'], rate: ['Exchange rate', 'Kur'], method: ['Method', 'Yöntem'], collector: ['Collected by', 'Tahsil eden'],
  line: ['Line', 'Kalem'], closedAt: ['Closed', 'Kapanış'], paidAt: ['Paid', 'Ödeme tarihi'], bankReference: ['Bank reference', 'Dekont numarası'],
  iban: ['IBAN', 'IBAN'], payerTitle: ['Payer', 'Gönderen'], payerIban: ['Payer’s IBAN', 'Gönderen IBAN'],
  rowCount: ['Rows', 'Satır sayısı'], controlTotal: ['Control total', 'Kontrol toplamı'],
  approverName: ['Approved by', 'Onaylayan'], obstacle: ['Why it cannot be paid', 'Ödemeye engel'],
  person: ['Person', 'Kişi'], drawer: ['Drawer', 'Kasa'], otherDrawer: ['Other drawer', 'Karşı kasa'], openedAt: ['Opened', 'Açılış'], closedBy: ['Counted by', 'Sayan'],
  taken: ['Taken', 'Alınan'], refunded: ['Refunded', 'İade edilen'], net: ['Net', 'Net'], outsideDrawers: ['In no drawer', 'Kasa dışında'],
  float: ['Float', 'Avans'], takings: ['Takings', 'Tahsilat'], expenses: ['Expenses', 'Giderler'], handedOver: ['Handed over', 'Devredilen'],
  expected: ['Expected', 'Beklenen'], counted: ['Counted', 'Sayılan'], difference: ['Difference', 'Fark'], withoutTax: ['Without tax', 'Vergi hariç'],

  rating: ['Rating', 'Puan'], ratingCount: ['Reviews', 'Değerlendirme sayısı'], author: ['Name shown', 'Görünen ad'], text: ['Text', 'Metin'],
  travelDate: ['Travel date', 'Seyahat tarihi'], onMarketplace: ['On the marketplace', 'Pazar yerinde'], answeredAt: ['Answered', 'Yanıt tarihi'],
  hiddenReason: ['Why it is hidden', 'Gizlenme gerekçesi'], answerHiddenReason: ['Why the answer is hidden', 'Yanıtın gizlenme gerekçesi'],

  runningBalance: ['Balance', 'Bakiye'], answer: ['Answer', 'Yanıt'],
  plate: ['Plate', 'Plaka'], maxWeight: ['Largest weight (kg)', 'Azami ağırlık (kg)'], languages: ['Languages', 'Diller'],
  resources: ['Resources', 'Kaynaklar'], isShared: ['Shared', 'Paylaşımlı'], minutes: ['Minutes', 'Süre (dk)'], turnaroundMinutes: ['Minutes to turn round', 'Hazırlık süresi (dk)'],

  agent: ['Agent', 'Acente'], agentTicket: ['Agent’s ticket', 'Acente bileti'], room: ['Room', 'Oda'],
  supplierProductId: ['Product id', 'Ürün kimliği'], optionId: ['Package id', 'Paket kimliği'], isOffered: ['Offered', 'Satışa açık'],
  partner: ['Partner', 'İş ortağı'], partnerReference: ['Partner’s reference', 'İş ortağının referansı'], record: ['In Kervan', 'Kervan’daki kayıt'],
  detail: ['Detail', 'Ayrıntı'], commissionRate: ['Commission %', 'Komisyon %'], lastUsedAt: ['Last used', 'Son kullanım'], path: ['Path', 'Yol'],
  fileName: ['File', 'Dosya'], row: ['Row', 'Satır'], outcome: ['Result', 'Sonuç'], errors: ['Refused because', 'Ret nedeni'],

  agentCollects: ['Who collects', 'Tahsilatı yapan'], agentCollected: ['Paid to the agent', 'Acenteye ödenen'], agentCommission: ['Agent’s commission', 'Acente komisyonu'],
  legalTitle: ['Legal title', 'Ticari unvan'], taxOffice: ['Tax office', 'Vergi dairesi'], taxNumber: ['Tax number', 'Vergi numarası'], contactName: ['Contact person', 'Yetkili'],
  products: ['Products', 'Ürünler'], creditLimit: ['Credit limit', 'Kredi limiti'], creditLimits: ['All credit limits', 'Tüm kredi limitleri'],

  promoCode: ['Promo code', 'Promosyon kodu'], fundedBy: ['Funded by', 'Karşılayan'], discountRate: ['Discount %', 'İndirim %'], discount: ['Discount', 'İndirim'], channels: ['Channels', 'Kanallar'],
  bookedFrom: ['First day of booking', 'İlk satış günü'], bookedTo: ['Last day of booking', 'Son satış günü'],
  travelFrom: ['First day of travel', 'İlk seyahat günü'], travelTo: ['Last day of travel', 'Son seyahat günü'], uses: ['Uses', 'Kullanım'],
  maxUses: ['Most uses', 'En fazla kullanım'], maxGuests: ['Most guests in all', 'Toplam en fazla misafir'], maxUsesPerEmail: ['Most uses for each e-mail address', 'E-posta başına en fazla kullanım'],

  tripStart: ['Sets out', 'Hareket'],
  tripEnd: ['Ends', 'Bitiş'], fromProvince: ['From province', 'Başlangıç ili'], fromDistrict: ['From district', 'Başlangıç ilçesi'],
  fromPlace: ['From place', 'Başlangıç yeri'], toProvince: ['To province', 'Bitiş ili'], toDistrict: ['To district', 'Bitiş ilçesi'],
  toPlace: ['To place', 'Bitiş yeri'], fare: ['Fare (TRY)', 'Taşıma ücreti (TL)'], onBoardAs: ['On board as', 'Görevi'],
  identityNumber: ['Passport or ID number', 'Pasaport veya kimlik no'], firstName: ['First name', 'Adı'], lastName: ['Surname', 'Soyadı'],
  sex: ['Sex', 'Cinsiyet'], missing: ['Missing', 'Eksik'],
} satisfies Record<string, [string, string]>;

export type HeadingName = keyof typeof HEADINGS;

export function hasHeading(name: string): name is HeadingName {
  return Object.hasOwn(HEADINGS, name);
}

export function headingOf(name: HeadingName, language: Language): string {
  return HEADINGS[name][language === 'tr' ? 1 : 0] ?? name;
}
