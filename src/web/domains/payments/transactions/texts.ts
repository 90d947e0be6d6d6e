import { defineTexts } from '../../../kit/language';
import { METHOD_WORDS } from '../cash/method-words';

export const transactionTexts = defineTexts({
  en: {
    title: 'Transactions',
    description: 'Every payment and refund, with the card attempts that failed.',
    totalsNote: 'Only what succeeded counts as received or refunded.',
    searchHint: 'Reservation, guest or bank reference',
    when: 'When',
    reservation: 'Reservation',
    kind: 'Kind',
    ...METHOD_WORDS.en,
    from: 'From',
    to: 'To',
    isTask: 'Needs a look',
    order: 'Bank’s order number',
    reference: 'Reference',
    terminal: 'Terminal',
    collector: 'Collected by',
    collectors: { SUPPLIER: 'The supplier', PLATFORM: 'The platform', AGENT: 'The agent' },
    onCard: 'On the card',
    surcharge: 'Surcharge',
    rate: 'Exchange rate',
    answer: 'The gateway’s answer',
    test: 'Test',
    awaitsReversal: 'Test payments to reverse',
    testMoney:
      'This was paid on a test terminal, so no real money came in. It counts as paid until the terminal’s owner reverses it.',
    voided: 'Voided',
    refunding: 'To be refunded to the card',
    instalments: (count: number) => `${count} instalments`,
    kinds: { PAYMENT: 'Payment', REFUND: 'Refund' },
    statuses: {
      PENDING: 'Waiting',
      SENT: 'With the bank',
      UNKNOWN: 'Unknown',
      SUCCEEDED: 'Done',
      FAILED: 'Failed',
      WITHDRAWN: 'Withdrawn',
    },
    problems: {
      DECLINED: 'The bank declined it.',
      ABANDONED: 'The guest left the bank’s page.',
      UNREACHABLE: 'The gateway could not be reached.',
      NO_ANSWER: 'The bank has not said whether it was made.',
      MISMATCH: 'The bank’s record differs from this one.',
      NOT_AUTHENTICATED: 'It did not pass 3-D Secure, so it goes back.',
      NOT_SETTLED: 'A part can be refunded only after the bank’s end of day.',
      TEST_MONEY: 'Money on a test terminal pays for nothing.',
    },
    actions: {
      check: { label: 'Ask the bank', done: 'The bank was asked' },
      retry: {
        label: 'Send again',
        done: 'Sent again',
        confirm:
          'Look in the bank’s own panel first. If it has made this refund, sending it again pays the guest twice.',
      },
      settle: {
        label: 'Mark as made',
        done: 'Recorded as made',
        confirm:
          'Use this if the bank’s panel shows it, or if you paid a refund another way. Give the bank’s reference as the reason. No money moves.',
      },
      dismiss: {
        label: 'Mark as not made',
        done: 'Recorded as not made',
        confirm:
          'Use this if the bank’s panel shows that the guest paid nothing, or has had it back. The guest can then pay again.',
      },
      reverse: {
        label: 'Reverse',
        done: 'The test payment is reversed',
        confirm:
          'The payment leaves the books and any unpaid statement, and the guest owes the amount again. No money moves, and the guest is not told. If the bank did charge a real card, refund to the card instead.',
      },
    },
  },
  tr: {
    title: 'Ödeme hareketleri',
    description: 'Başarısız kart denemeleriyle birlikte tüm ödemeler ve iadeler.',
    totalsNote: 'Yalnızca başarılı işlemler tahsil veya iade edilmiş sayılır.',
    searchHint: 'Rezervasyon, misafir veya dekont',
    when: 'Zaman',
    reservation: 'Rezervasyon',
    kind: 'Tür',
    ...METHOD_WORDS.tr,
    from: 'Başlangıç',
    to: 'Bitiş',
    isTask: 'Kontrol bekliyor',
    order: 'Bankadaki sipariş numarası',
    reference: 'Referans',
    terminal: 'POS',
    collector: 'Tahsil eden',
    collectors: { SUPPLIER: 'Tedarikçi', PLATFORM: 'Platform yönetimi', AGENT: 'Acente' },
    onCard: 'Karta yansıyan',
    surcharge: 'Vade farkı',
    rate: 'Kur',
    answer: 'Altyapının yanıtı',
    test: 'Deneme',
    awaitsReversal: 'Geri alınacak deneme ödemeleri',
    testMoney:
      'Bu ödeme deneme POS’uyla yapıldı; gerçek para girişi olmadı. POS’un sahibi geri alana kadar ödenmiş sayılır.',
    voided: 'İptal edildi',
    refunding: 'Karta iade edilecek',
    instalments: (count) => `${count} taksit`,
    kinds: { PAYMENT: 'Ödeme', REFUND: 'İade' },
    statuses: {
      PENDING: 'Bekliyor',
      SENT: 'Bankada',
      UNKNOWN: 'Belirsiz',
      SUCCEEDED: 'Tamamlandı',
      FAILED: 'Başarısız',
      WITHDRAWN: 'Geri çekildi',
    },
    problems: {
      DECLINED: 'Banka reddetti.',
      ABANDONED: 'Misafir banka sayfasından ayrıldı.',
      UNREACHABLE: 'Ödeme altyapısına ulaşılamadı.',
      NO_ANSWER: 'Banka işlemin yapılıp yapılmadığını bildirmedi.',
      MISMATCH: 'Bankadaki kayıt bununla uyuşmuyor.',
      NOT_AUTHENTICATED: '3-D Secure doğrulamasından geçmediği için iade ediliyor.',
      NOT_SETTLED: 'Kısmi iade ancak bankanın gün sonundan sonra yapılabilir.',
      TEST_MONEY: 'Deneme POS’undaki para ödeme sayılmaz.',
    },
    actions: {
      check: { label: 'Bankaya sor', done: 'Bankaya soruldu' },
      retry: {
        label: 'Yeniden gönder',
        done: 'Yeniden gönderildi',
        confirm:
          'Önce bankanın panelinden kontrol edin. Banka bu iadeyi yaptıysa yeniden göndermek misafire iki kez ödeme yapar.',
      },
      settle: {
        label: 'Yapıldı olarak işaretle',
        done: 'Yapıldı olarak kaydedildi',
        confirm:
          'İşlem bankanın panelinde görünüyorsa veya iadeyi başka yolla yaptıysanız kullanın. Gerekçe olarak dekont numarasını yazın. Para hareketi olmaz.',
      },
      dismiss: {
        label: 'Yapılmadı olarak işaretle',
        done: 'Yapılmadı olarak kaydedildi',
        confirm:
          'Bankanın paneline göre misafir ödeme yapmadıysa veya parasını geri aldıysa kullanın. Ardından misafir yeniden ödeyebilir.',
      },
      reverse: {
        label: 'Geri al',
        done: 'Deneme ödemesi geri alındı',
        confirm:
          'Ödeme kayıtlardan ve ödenmemiş özetlerden çıkar; misafir bu tutarı yeniden borçlanır. Para hareketi olmaz, misafire bildirim gitmez. Banka gerçek bir karttan para çektiyse bunun yerine karta iade yapın.',
      },
    },
  },
});
