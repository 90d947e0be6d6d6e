import { defineTexts } from '../../../kit/language';

export const partnerTexts = defineTexts({
  en: {
    title: 'Partners',
    description:
      'Resellers book through OCTO, GetYourGuide or Viator, on the same prices and seats as the desk.',
    one: 'Partner',
    connections: 'Connections',
    resellers: 'Resellers',
    noResellers: 'Suppliers can connect the resellers that are listed here.',
    add: 'New reseller',
    connect: 'Connect a partner',
    partnerFields: { name: 'Name', code: 'Code', note: 'Note for suppliers', active: 'Active' },
    activeHint: 'The keys of a reseller that is not active are refused.',
    fields: {
      products: 'Products',
      commissionRate: 'Commission',
      requestsPerMinute: 'Calls a minute',
      protocol: 'Protocol',
      supplierId: 'Supplier id',
    },
    protocolHint: 'Most resellers use OCTO. GetYourGuide and Viator have their own.',
    states: { noKey: 'No key', waiting: 'Awaiting first call', failing: 'Updates failing' },
    allProducts: 'Every published product',
    lastUsed: 'Last call',
    never: 'None yet',
    key: {
      title: 'Key',
      endsIn: (hint: string) => `Ends in ${hint}`,
      once: 'Copy this key now. It is not shown again.',
      renew: {
        label: 'Make a new key',
        done: 'The new key is ready',
        confirm: 'Any earlier key stops working at once.',
      },
      revoke: {
        label: 'Revoke',
        done: 'The key is revoked',
        confirm:
          'The partner can make no more calls, and hears of no more changes. Its reservations stand.',
      },
    },
    tabs: {
      setUp: 'Set-up',
      terms: 'Terms',
      feed: 'Catalogue feed',
      requests: 'Calls',
      deliveries: 'Updates',
    },
    feed: {
      included: 'In the feed',
      hint: 'The products as this partner gets them, in its own codes.',
      none: 'No product is fully mapped yet.',
      leftOut: 'Left out as unmapped',
      missing: 'Has no code',
      effect: 'Left out',
      whole: 'The whole product',
      part: 'Only this',
      byPlatform: 'The platform maps this',
    },
    log: {
      when: 'When',
      call: 'Call',
      result: 'Result',
      took: 'Took',
      failed: 'Failed only',
      refused: 'Failed',
      hint: 'Path, id or error',
      none: 'Calls are kept for 7 days.',
    },
    deliveries: {
      none: 'The partner subscribes through OCTO. Notifications are kept for 7 days.',
      nonePushed:
        'Updates begin once the reseller has read a package’s availability. They are kept for 7 days.',
      about: 'About',
      hint: 'Product, reference or address',
      allDays: 'All coming days',
      failing: (count: number) =>
        count === 1
          ? '1 update has not reached this partner'
          : `${count} updates have not reached this partner`,
      failingHint:
        'It may be showing seats or prices that are out of date. Kervan still checks every booking.',
      see: 'See why',
      attempts: 'Attempts',
      next: (when: string) => `Next at ${when}`,
      types: {
        BOOKING_UPDATE: 'Booking changed',
        AVAILABILITY_UPDATE: 'Availability changed',
        PRODUCT_UPDATE: 'Product changed',
        CHECK_IN: 'Guest checked in',
      },
      statuses: { PENDING: 'Waiting', DELIVERED: 'Delivered', FAILED: 'Failed' },
      resend: { label: 'Send the undelivered again', done: 'They are on their way' },
    },
    happened: {
      new_key: 'New key made',
      revoke_key: 'Key revoked',
      new_credentials: 'Reseller’s credentials entered',
    },
  },
  tr: {
    title: 'İş ortakları',
    description:
      'Aracılar OCTO, GetYourGuide veya Viator üzerinden, satış masasıyla aynı fiyat ve koltuklardan rezervasyon yapar.',
    one: 'İş ortağı',
    connections: 'Bağlantılar',
    resellers: 'Aracılar',
    noResellers: 'Tedarikçiler burada listelenen aracılara bağlanabilir.',
    add: 'Yeni aracı',
    connect: 'İş ortağı bağla',
    partnerFields: { name: 'Ad', code: 'Kod', note: 'Tedarikçilere not', active: 'Etkin' },
    activeHint: 'Etkin olmayan aracının anahtarları reddedilir.',
    fields: {
      products: 'Ürünler',
      commissionRate: 'Komisyon',
      requestsPerMinute: 'Dakikada çağrı',
      protocol: 'Protokol',
      supplierId: 'Tedarikçi numarası',
    },
    protocolHint: 'Çoğu aracı OCTO kullanır. GetYourGuide ve Viator’ın kendi protokolleri vardır.',
    states: {
      noKey: 'Anahtar yok',
      waiting: 'İlk çağrı bekleniyor',
      failing: 'Bildirimler iletilemiyor',
    },
    allProducts: 'Yayındaki tüm ürünler',
    lastUsed: 'Son çağrı',
    never: 'Henüz yok',
    key: {
      title: 'Anahtar',
      endsIn: (hint) => `Sonu ${hint}`,
      once: 'Bu anahtarı şimdi kopyalayın. Bir daha gösterilmez.',
      renew: {
        label: 'Yeni anahtar üret',
        done: 'Yeni anahtar hazır',
        confirm: 'Önceki anahtar hemen geçersiz olur.',
      },
      revoke: {
        label: 'Anahtarı iptal et',
        done: 'Anahtar iptal edildi',
        confirm:
          'İş ortağı artık çağrı yapamaz ve değişikliklerden haberdar edilmez. Rezervasyonları geçerli kalır.',
      },
    },
    tabs: {
      setUp: 'Kurulum',
      terms: 'Koşullar',
      feed: 'Katalog akışı',
      requests: 'Çağrılar',
      deliveries: 'Bildirimler',
    },
    feed: {
      included: 'Akıştakiler',
      hint: 'Bu iş ortağının ürünleri kendi kodlarıyla aldığı biçim.',
      none: 'Eşleştirmesi tamamlanmış ürün yok.',
      leftOut: 'Eşleşmediği için dışarıda kalanlar',
      missing: 'Kodu olmayan',
      effect: 'Dışarıda kalan',
      whole: 'Ürünün tamamı',
      part: 'Yalnızca bu',
      byPlatform: 'Bunu platform eşleştirir',
    },
    log: {
      when: 'Zaman',
      call: 'Çağrı',
      result: 'Sonuç',
      took: 'Süre',
      failed: 'Yalnızca hatalılar',
      refused: 'Hatalı',
      hint: 'Yol, kimlik veya hata',
      none: 'Çağrılar 7 gün saklanır.',
    },
    deliveries: {
      none: 'İş ortağı OCTO üzerinden abone olur. Bildirimler 7 gün saklanır.',
      nonePushed:
        'Bildirimler, aracı bir paketin müsaitliğini okuduktan sonra başlar ve 7 gün saklanır.',
      about: 'Konu',
      hint: 'Ürün, rezervasyon numarası veya adres',
      allDays: 'Gelecek tüm günler',
      failing: (count) => `${count} bildirim bu iş ortağına ulaşmadı`,
      failingHint:
        'Güncel olmayan koltuk veya fiyat gösteriyor olabilir. Kervan her rezervasyonu yine de denetler.',
      see: 'Nedenini gör',
      attempts: 'Deneme',
      next: (when) => `Sıradaki: ${when}`,
      types: {
        BOOKING_UPDATE: 'Rezervasyon değişti',
        AVAILABILITY_UPDATE: 'Müsaitlik değişti',
        PRODUCT_UPDATE: 'Ürün değişti',
        CHECK_IN: 'Misafirin girişi yapıldı',
      },
      statuses: { PENDING: 'Bekliyor', DELIVERED: 'İletildi', FAILED: 'Başarısız' },
      resend: { label: 'İletilmeyenleri yeniden gönder', done: 'Yeniden gönderiliyor' },
    },
    happened: {
      new_key: 'Yeni anahtar üretildi',
      revoke_key: 'Anahtar iptal edildi',
      new_credentials: 'Aracının verdiği bilgiler girildi',
    },
  },
});

export const apiKeyTexts = defineTexts({
  en: {
    title: 'API keys',
    description:
      'A key lets a script do what a member of staff in its role can, except manage staff and keys or accept a contract.',
    docs: 'API documentation',
    add: 'New key',
    role: 'Role',
    made: 'Made',
    revoke: {
      label: 'Revoke',
      done: 'The key is revoked',
      confirm: 'Whatever uses it stops working at once.',
    },
  },
  tr: {
    title: 'API anahtarları',
    description:
      'Anahtar, bir yazılımın o roldeki personelin yapabildiklerini yapmasını sağlar; personeli ve anahtarları yönetemez, sözleşme kabul edemez.',
    docs: 'API belgeleri',
    add: 'Yeni anahtar',
    role: 'Rol',
    made: 'Oluşturulma',
    revoke: {
      label: 'Anahtarı iptal et',
      done: 'Anahtar iptal edildi',
      confirm: 'Bu anahtarı kullanan her şey hemen durur.',
    },
  },
});
