import { defineTexts } from '../../../kit/language';

export const launchTexts = defineTexts({
  en: {
    greeting: (name: string) => `Welcome, ${name}`,
    description: 'The work that is waiting for you.',
    startReviewing: 'Start reviewing',
    account: 'Account',
    signOut: 'Sign out',
    waiting: 'Work waiting',
    counts: {
      organizationsToReview: 'Organizations to review',
      reviewsOverdue: 'Reviews overdue',
      changesToReview: 'Changed details to review',
      documentsToReview: 'Documents to review',
      listingsToReview: 'Products to review',
      listingsToShow: 'Products ready to show',
      listingsChanged: 'Product edits to review',
      domainsToApprove: 'Domains to approve',
      destinationsToReview: 'Destinations to review',
      reservationRequests: 'Reservation requests',
      mailFailed: 'Failed e-mails and SMS',
      jobsFailed: 'Failed jobs',
      statementsToClose: 'Statements to close',
      payoutsDue: 'Payouts due',
      testPayments: 'Test payments to reverse',
      paymentTasks: 'Card transactions to look at',
    },
    warnings: {
      proxyTitle: 'All visitors share one address',
      proxy: (address: string) =>
        `Requests are forwarded by ${address}, so one visitor’s failed sign-ins or holds count against everyone. If that is your proxy, add it to TRUST_PROXY, have it send X-Forwarded-For, and restart Kervan.`,
      ratesTitle: 'Exchange rates need renewing',
      renewRates: 'Type in a rate, or switch on the daily fetch',
    },
    pages: 'Pages',
    steps: {
      mail: {
        title: 'Connect a mail server',
        hint: 'Set SMTP_URL and MAIL_FROM. Until then, e-mails stay in the outbox, and a booking that is paid on the day becomes a request.',
      },
      database: {
        title: 'Move to PostgreSQL',
        hint: 'The embedded database serves one request at a time, in one process. Before going live, download a backup, set DATABASE_URL, and run kervan restore before starting again.',
      },
      terminal: {
        title: 'Add the platform’s virtual POS',
        hint: 'Without a live one, only products that are paid on the day can be sold.',
      },
      marketplace: {
        title: 'Put the marketplace live',
        hint: 'It needs its terms and its privacy notice.',
      },
      firstOrganization: {
        title: 'Approve the first organization',
        hint: 'Suppliers register from the sign-in page.',
      },
    },
  },
  tr: {
    greeting: (name) => `Hoş geldiniz, ${name}`,
    description: 'Platformda sizi bekleyenler.',
    startReviewing: 'İncelemeye başla',
    account: 'Hesap',
    signOut: 'Çıkış yap',
    waiting: 'Bekleyen işler',
    counts: {
      organizationsToReview: 'İncelenecek kuruluşlar',
      reviewsOverdue: 'Geciken incelemeler',
      changesToReview: 'İncelenecek değişiklikler',
      documentsToReview: 'İncelenecek belgeler',
      listingsToReview: 'İncelenecek ürünler',
      listingsToShow: 'Gösterime hazır ürünler',
      listingsChanged: 'İncelenecek ürün değişiklikleri',
      domainsToApprove: 'Onaylanacak alan adları',
      destinationsToReview: 'İncelenecek destinasyonlar',
      reservationRequests: 'Rezervasyon talepleri',
      mailFailed: 'Gönderilemeyen iletiler',
      jobsFailed: 'Başarısız görevler',
      statementsToClose: 'Kapatılacak hesap özetleri',
      payoutsDue: 'Ödenecek hakedişler',
      testPayments: 'Geri alınacak deneme ödemeleri',
      paymentTasks: 'Kontrol bekleyen kart işlemleri',
    },
    warnings: {
      proxyTitle: 'Tüm ziyaretçiler tek bir adresi paylaşıyor',
      proxy: (address) =>
        `İstekler ${address} üzerinden iletiliyor; bir ziyaretçinin hatalı girişleri ve opsiyonları herkesin sınırından düşüyor. Bu sizin vekil sunucunuzsa TRUST_PROXY ayarına ekleyin, X-Forwarded-For göndermesini sağlayın ve Kervan’ı yeniden başlatın.`,
      ratesTitle: 'Döviz kurları yenilenmeli',
      renewRates: 'Kur girin veya günlük alımı açın',
    },
    pages: 'Sayfalar',
    steps: {
      mail: {
        title: 'E-posta sunucusu bağlayın',
        hint: 'SMTP_URL ve MAIL_FROM ayarlarını yapın. O zamana dek e-postalar giden kutusunda kalır; gününde ödenen rezervasyonlar talep olarak düşer.',
      },
      database: {
        title: 'PostgreSQL’e geçin',
        hint: 'Gömülü veritabanı tek bir süreçte çalışır ve istekleri birer birer karşılar. Yayına geçmeden önce yedek indirin, DATABASE_URL ayarını yapın ve yeniden başlatmadan önce kervan restore komutunu çalıştırın.',
      },
      terminal: {
        title: 'Platformun sanal POS’unu ekleyin',
        hint: 'Canlı bir POS olmadan yalnızca gününde ödenen ürünler satılabilir.',
      },
      marketplace: {
        title: 'Pazar yerini yayına alın',
        hint: 'Satış koşulları ve aydınlatma metni gerekir.',
      },
      firstOrganization: {
        title: 'İlk kuruluşu onaylayın',
        hint: 'Tedarikçiler giriş sayfasından kaydolur.',
      },
    },
  },
});
