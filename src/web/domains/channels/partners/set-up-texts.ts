import { defineTexts } from '../../../kit/language';

export const setUpTexts = defineTexts({
  en: {
    done: 'Done',
    toDo: 'To do',
    copy: (what: string) => `Copy ${what}`,
    copied: 'Copied',
    give: {
      title: (reseller: string) => `Give ${reseller} these details`,
      OCTO: 'It calls this address with the key as its bearer token.',
      GETYOURGUIDE: 'It signs in with this user name, and with the key as its password.',
      VIATOR: 'It calls this address with the key and the supplier id that it issued.',
      address: 'Address',
      username: 'User name',
      password: 'Key (password)',
      noKey: 'None. Make a new one.',
    },
    enter: {
      title: (reseller: string) => `Enter what ${reseller} issued`,
      GETYOURGUIDE:
        'GetYourGuide issues a second user name and password. With them Kervan tells it of sell-outs and check-ins.',
      VIATOR: 'Viator issues a key and a supplier id. Its calls are refused until they are here.',
      open: 'Enter credentials',
      replace: 'Replace credentials',
      stored: 'They are stored encrypted, and are not shown again.',
      password: 'Password',
      platformKey: 'The platform’s key',
      orPlatformKey: 'Leave it empty to use the platform’s key.',
      askPlatform:
        'If Viator gave you no key of your own, ask the platform to enter your supplier id.',
      noAddress: (reseller: string) =>
        `This installation has no address for ${reseller}, so bookings arrive but no update is sent. The platform sets it.`,
    },
    map: {
      title: 'Map your packages, and try them',
      hint: (reseller: string) =>
        `${reseller} knows each package by these ids. A trial reads availability, holds seats and releases them, and leaves no reservation.`,
      label: 'Packages',
      search: 'Product, package or id',
      none: 'No published product is among this connection’s terms.',
      onRequest: 'Not offered: confirmed on request',
      try: 'Try',
      tryOne: (name: string) => `Try ${name}`,
    },
    trial: {
      title: (name: string) => `Trial: ${name}`,
      availability: 'Availability',
      hold: 'Hold',
      release: 'Release',
      left: (count: number | null, isPerGroup: boolean) =>
        count === null ? 'No limit' : `${isPerGroup ? 'Groups' : 'Seats'} left: ${count}`,
      price: (retail: string, net: string) => `The guest pays ${retail}, and you get ${net}.`,
      passed: 'The trial passed. Nothing was kept.',
      failed: 'The reseller could not book this package.',
    },
    wait: {
      title: 'Wait for the first call',
      none: (reseller: string) =>
        `${reseller} has not called yet. A call with wrong credentials names no connection, so it does not show here.`,
      last: (when: string) => `The last call came on ${when}.`,
      see: 'See the calls',
    },
    protocol: {
      is: (name: string) => `This connection uses the ${name} protocol.`,
      change: 'Change the protocol',
      warning:
        'All credentials stop working at once, and updates end. The terms, the account and the reservations stay.',
    },
  },
  tr: {
    done: 'Tamam',
    toDo: 'Yapılacak',
    copy: (what) => `Kopyala: ${what}`,
    copied: 'Kopyalandı',
    give: {
      title: (reseller) => `${reseller} ile bu bilgileri paylaşın`,
      OCTO: 'Aracı bu adresi, anahtarı “bearer” belirteci olarak göndererek çağırır.',
      GETYOURGUIDE: 'Bu kullanıcı adıyla giriş yapar; parola olarak anahtarı kullanır.',
      VIATOR: 'Viator bu adresi, kendi verdiği anahtar ve tedarikçi numarasıyla çağırır.',
      address: 'Adres',
      username: 'Kullanıcı adı',
      password: 'Anahtar (parola)',
      noKey: 'Yok. Yenisini üretin.',
    },
    enter: {
      title: (reseller) => `${reseller} tarafından verilen bilgileri girin`,
      GETYOURGUIDE:
        'GetYourGuide ikinci bir kullanıcı adı ve parola verir. Kervan dolan kalkışları ve misafir girişlerini bunlarla bildirir.',
      VIATOR:
        'Viator bir anahtar ve tedarikçi numarası verir. Bunlar girilene kadar çağrıları reddedilir.',
      open: 'Bilgileri gir',
      replace: 'Bilgileri değiştir',
      stored: 'Şifrelenerek saklanır ve bir daha gösterilmez.',
      password: 'Parola',
      platformKey: 'Platformun anahtarı',
      orPlatformKey: 'Platformun anahtarını kullanmak için boş bırakın.',
      askPlatform:
        'Viator size ayrı bir anahtar vermediyse tedarikçi numaranızı platformun girmesini isteyin.',
      noAddress: (reseller) =>
        `Bu kurulumda ${reseller} adresi tanımlı değil; rezervasyonlar gelir ama bildirim gönderilmez. Adresi platform tanımlar.`,
    },
    map: {
      title: 'Paketlerinizi eşleştirin ve deneyin',
      hint: (reseller) =>
        `${reseller} her paketi bu kimliklerle tanır. Deneme müsaitliği okur, yer tutar ve bırakır; geride rezervasyon kalmaz.`,
      label: 'Paketler',
      search: 'Ürün, paket veya kimlik',
      none: 'Bu bağlantının koşullarında yayında olan ürün yok.',
      onRequest: 'Satışa kapalı: talep üzerine onaylanıyor',
      try: 'Dene',
      tryOne: (name) => `Dene: ${name}`,
    },
    trial: {
      title: (name) => `Deneme: ${name}`,
      availability: 'Müsaitlik',
      hold: 'Yer tutma',
      release: 'Yeri bırakma',
      left: (count, isPerGroup) =>
        count === null ? 'Sınır yok' : `Kalan ${isPerGroup ? 'grup' : 'koltuk'}: ${count}`,
      price: (retail, net) => `Misafir ${retail} öder, size ${net} kalır.`,
      passed: 'Deneme başarılı. Hiçbir şey kaydedilmedi.',
      failed: 'Aracı bu pakete rezervasyon yapamaz.',
    },
    wait: {
      title: 'İlk çağrıyı bekleyin',
      none: (reseller) =>
        `${reseller} henüz çağrı yapmadı. Hatalı bilgilerle yapılan çağrı hiçbir bağlantıya ait olmadığından burada görünmez.`,
      last: (when) => `Son çağrı: ${when}.`,
      see: 'Çağrıları gör',
    },
    protocol: {
      is: (name) => `Bu bağlantı ${name} protokolünü kullanıyor.`,
      change: 'Protokolü değiştir',
      warning:
        'Tüm giriş bilgileri hemen geçersiz olur ve bildirimler durur. Koşullar, cari hesap ve rezervasyonlar kalır.',
    },
  },
});
