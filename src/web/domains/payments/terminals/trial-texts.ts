import { defineTexts } from '../../../kit/language';

export const trialTexts = defineTexts({
  en: {
    title: 'Trial payment',
    description:
      'Pay on the gateway’s page with one of its test cards. Kervan checks the result and sends the payment back. It pays for nothing, and is in no statement.',
    start: 'Go to the gateway’s page',
    earlier: 'Latest trials',
    order: 'Order',
    answer: (text: string) => `Last call to the gateway: ${text}`,
    check: { label: 'Ask the bank', done: 'The bank was asked' },
    statuses: {
      PENDING: 'Waiting',
      PAID: 'Not sent back',
      RETURNED: 'Paid and sent back',
      NOT_AUTHENTICATED: 'No 3-D Secure',
      FAILED: 'Failed',
      ABANDONED: 'Not completed',
    },
    meanings: {
      PENDING: 'The bank has not reported a payment yet.',
      PAID: 'The payment worked, but its refund is not confirmed. Ask the bank. If that does not help, find out whether the API user may refund.',
      RETURNED: 'The payment and its refund both worked.',
      NOT_AUTHENTICATED: 'It did not pass 3-D Secure, so a guest’s payment would not have counted.',
      FAILED: 'The gateway refused it.',
      ABANDONED: 'No payment was reported.',
    },
    refusedCallback:
      'The result that the gateway posted did not pass its checks. See that the keys are right.',
    noCallback: 'The gateway posted no result to Kervan.',
  },
  tr: {
    title: 'Deneme ödemesi',
    description:
      'Ödeme altyapısının sayfasında, onun test kartlarından biriyle ödeyin. Kervan sonucu doğrular ve ödemeyi iade eder. Hiçbir rezervasyona veya hesap özetine yansımaz.',
    start: 'Ödeme sayfasına git',
    earlier: 'Son denemeler',
    order: 'Sipariş',
    answer: (text: string) => `Altyapıya yapılan son çağrı: ${text}`,
    check: { label: 'Bankaya sor', done: 'Bankaya soruldu' },
    statuses: {
      PENDING: 'Bekliyor',
      PAID: 'İade edilemedi',
      RETURNED: 'Ödendi ve iade edildi',
      NOT_AUTHENTICATED: '3-D Secure yok',
      FAILED: 'Başarısız',
      ABANDONED: 'Tamamlanmadı',
    },
    meanings: {
      PENDING: 'Banka henüz bir ödeme bildirmedi.',
      PAID: 'Ödeme alındı ancak iadesi doğrulanamadı. Bankaya sorun. Durum değişmezse API kullanıcısının iade yetkisini kontrol edin.',
      RETURNED: 'Ödeme de iadesi de başarılı.',
      NOT_AUTHENTICATED: '3-D Secure doğrulamasından geçmedi; bir misafirin ödemesi sayılmazdı.',
      FAILED: 'Ödeme altyapısı reddetti.',
      ABANDONED: 'Bir ödeme bildirilmedi.',
    },
    refusedCallback: 'Altyapının gönderdiği sonuç doğrulanamadı. Anahtarları kontrol edin.',
    noCallback: 'Altyapı Kervan’a sonuç göndermedi.',
  },
});
