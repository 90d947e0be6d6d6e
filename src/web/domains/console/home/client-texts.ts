import { defineTexts } from '../../../kit/language';

export const clientTexts = defineTexts({
  en: {
    checkIn: 'Check guests in',
    myRuns: 'My runs',
    greeting: (name: string) => `Welcome, ${name}`,
    accessControl: 'Access control',
    newReservation: 'New reservation',
    openOrganization: 'Open the organization',

    notices: {
      DRAFT: {
        title: 'Your registration is not finished',
        advice: 'Complete the organization’s details and submit them for review.',
      },
      PENDING_APPROVAL: {
        title: 'Your registration is being reviewed',
        advice: 'Meanwhile you can prepare your products. Sales begin once you are approved.',
      },
      REJECTED: {
        title: 'Your registration was rejected',
        advice: 'Correct the organization’s details and submit them again.',
      },
      BANNED: {
        title: 'Your organization has been banned',
        advice: 'Nothing can be sold until the platform lifts the ban.',
      },
    },
    answerBy: (moment: string) => `You will have an answer by ${moment}.`,
    publishDraft: (name: string) => ({
      title: `Publish “${name}”`,
      hint: 'It is a draft, and cannot be booked until you publish it.',
    }),
    steps: {
      confirmEmail: { title: 'Confirm your e-mail address', hint: 'It takes a 6-digit code.' },
      approval: { title: 'Get approved', hint: 'The platform answers within 7 days.' },
      contract: { title: 'Accept your contract', hint: 'Marketplace sales need one in force.' },
      product: {
        title: 'Add a product',
        hint: 'Start from a template for a tour, a ticket or a transfer. It takes five minutes.',
      },
      publish: { title: 'Publish a product', hint: 'Give it a package, a price and a quota.' },
      listing: {
        title: 'Submit a product to the marketplace',
        hint: 'The platform reviews it before it goes on sale there.',
      },
      reservation: { title: 'Take a reservation', hint: 'Book your first guests at the desk.' },
    },
  },
  tr: {
    checkIn: 'Bilet okut',
    myRuns: 'Seferlerim',
    greeting: (name) => `Hoş geldiniz, ${name}`,
    accessControl: 'Erişim denetimi',
    newReservation: 'Yeni rezervasyon',
    openOrganization: 'Kuruluşu aç',

    notices: {
      DRAFT: {
        title: 'Kaydınız henüz tamamlanmadı',
        advice: 'Kuruluş bilgilerini tamamlayıp incelemeye gönderin.',
      },
      PENDING_APPROVAL: {
        title: 'Kaydınız inceleniyor',
        advice: 'Bu sırada ürünlerinizi hazırlayabilirsiniz. Satış, onaydan sonra başlar.',
      },
      REJECTED: {
        title: 'Kaydınız reddedildi',
        advice: 'Kuruluş bilgilerini düzeltip yeniden gönderin.',
      },
      BANNED: {
        title: 'Kuruluşunuz yasaklandı',
        advice: 'Platform yasağı kaldırana kadar satış yapılamaz.',
      },
    },
    answerBy: (moment) => `En geç ${moment} itibarıyla yanıt alacaksınız.`,
    publishDraft: (name) => ({
      title: `“${name}” ürününü yayınlayın`,
      hint: 'Ürün henüz taslak. Siz yayınlayana kadar rezervasyon alamaz.',
    }),
    steps: {
      confirmEmail: { title: 'E-posta adresinizi doğrulayın', hint: '6 haneli bir kod yeterli.' },
      approval: { title: 'Onay alın', hint: 'Platform 7 gün içinde yanıt verir.' },
      contract: {
        title: 'Sözleşmenizi kabul edin',
        hint: 'Pazar yerinde satış için yürürlükte bir sözleşme gerekir.',
      },
      product: {
        title: 'Ürün ekleyin',
        hint: 'Tur, bilet ya da transfer şablonuyla başlayın. Beş dakika sürer.',
      },
      publish: { title: 'Ürün yayınlayın', hint: 'Paketini, fiyatını ve kontenjanını belirleyin.' },
      listing: {
        title: 'Pazar yerine ürün gönderin',
        hint: 'Ürün, orada satışa çıkmadan önce platform tarafından incelenir.',
      },
      reservation: { title: 'Rezervasyon alın', hint: 'İlk misafirlerinizi kaydedin.' },
    },
  },
});
