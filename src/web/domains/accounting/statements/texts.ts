import { STATEMENT_WORDS } from '../../../../shared/accounting/statements/words';
import { defineTexts } from '../../../kit/language';

export const statementTexts = defineTexts({
  en: {
    ...STATEMENT_WORDS.en,
    title: 'Statements',
    description:
      'What the platform and an organization owe each other, by month of travel and currency.',
    none: 'A statement opens with the first marketplace sale, payment to the platform or package charge of a month.',
    totalsNote: 'A debt that was carried over is in both months’ rows.',
    searchHint: 'Organization or bank reference',
    due: 'Waiting for',
    dues: { CLOSE: 'Closing', PAY: 'A payout' },
    total: 'Total',
    summary: 'Summary',
    entries: 'Behind the lines',
    entryHint: 'Reference or name',

    held: 'The payout is held while the organization is banned.',
    stillOpen: 'This month is open, so its figures may still change.',
    willCarry: 'Unless it is paid, it is carried into the next statement.',
    close: {
      label: 'Close the month',
      done: 'The month is closed',
      confirm:
        'This locks the month, and any open one before it. Later corrections fall in the next month. It cannot be undone.',
    },
    closeAll: {
      label: 'Close past months',
      done: 'The past months are closed',
      confirm:
        'This closes every open statement whose month is over, for all organizations. It cannot be undone.',
    },
    closeUpTo: (month: string) =>
      `This closes every open statement up to ${month}, for all organizations and in all currencies. It cannot be undone.`,
    toClose: 'Statements to close',
    dueSum: (count: number, total: string) =>
      `${count} ${count === 1 ? 'statement' : 'statements'}, ${total} in all`,
    noneDue: 'No past month is open now.',
    pay: 'Mark as paid',
    payHint: 'This records a transfer that has been made. It moves no money.',
    sharesTransfer: 'The same transfer also paid another statement',
    reverseFirst: 'It cannot be paid until the platform has reversed them.',
    reverse: {
      label: 'Reverse test payments',
      done: 'The test payments are reversed',
      confirm:
        'They leave the total, and their guests owe the amounts again. The reservations stand, and the organization is told. No money moves.',
    },

    toIban: { add: 'Enter an IBAN', check: 'Check the IBAN' },
    noIban: 'It cannot be paid until the organization has an approved IBAN.',
    obstacles: {
      NOT_CLOSED: 'Not closed yet',
      IN_RUN: 'Already in a run',
      TEST_PAYMENTS: 'Counts test payments',
      NEGATIVE: 'Negative',
      NOTHING_DUE: 'Nothing to pay',
      BANNED: 'Held by a ban',
      NO_IBAN: 'No approved IBAN',
    },
    payoutNamed: (reference: string) => `Payout ${reference}`,
    payoutStatuses: {
      WAITING: 'To be paid',
      RECALLED: 'Recalled',
      PAID: 'Paid',
      FAILED: 'Not paid',
      TAKEN_OUT: 'Taken out',
    },
    inNextRun: 'The statement goes back to the next run.',
    adjust: {
      label: 'Add an adjustment',
      hint: 'The organization sees the amount and the reason on its statement. Only an opposite adjustment can undo it.',
      direction: 'The organization gets',
      more: 'More',
      less: 'Less',
    },

    happened: {
      adjust: 'Adjusted',
      restate: 'Test payments taken out',
      close: 'Closed',
      pay: 'Marked as paid',
    },
  },
  tr: {
    ...STATEMENT_WORDS.tr,
    title: 'Hesap özetleri',
    description: 'Platform ile kuruluşun, seyahat ayına ve para birimine göre karşılıklı hesabı.',
    none: 'Ayın ilk pazar yeri satışı, platforma yapılan ödemesi veya paket ücretiyle bir özet açılır.',
    totalsNote: 'Devreden borç iki ayın satırında da yer alır.',
    searchHint: 'Kuruluş veya dekont numarası',
    due: 'Bekleyen iş',
    dues: { CLOSE: 'Kapanış', PAY: 'Hakediş ödemesi' },
    total: 'Toplam',
    summary: 'Özet',
    entries: 'Kalemlerin dökümü',
    entryHint: 'Rezervasyon no veya ad',

    held: 'Kuruluş yasaklı olduğu sürece hakediş bekletilir.',
    stillOpen: 'Bu ay açık olduğu için tutarlar değişebilir.',
    willCarry: 'Ödenmezse sonraki özete devreder.',
    close: {
      label: 'Ayı kapat',
      done: 'Ay kapatıldı',
      confirm:
        'Bu ay ve önceki açık aylar kilitlenir. Sonraki düzeltmeler izleyen aya yazılır. Geri alınamaz.',
    },
    closeAll: {
      label: 'Geçmiş ayları kapat',
      done: 'Geçmiş aylar kapatıldı',
      confirm: 'Tüm kuruluşların, ayı bitmiş bütün açık özetleri kapatılır. Geri alınamaz.',
    },
    closeUpTo: (month) =>
      `Tüm kuruluşların, ${month} ve öncesine ait açık özetleri bütün para birimlerinde kapatılır. Geri alınamaz.`,
    toClose: 'Kapatılacak özetler',
    dueSum: (count, total) => `${count} özet, toplam ${total}`,
    noneDue: 'Şu anda açık olan geçmiş ay yok.',
    pay: 'Ödendi olarak işaretle',
    payHint: 'Bu işlem yapılmış bir havaleyi kaydeder; para göndermez.',
    sharesTransfer: 'Aynı havaleyle başka bir özet de ödendi',
    reverseFirst: 'Platform bunları geri alana kadar özet ödenemez.',
    reverse: {
      label: 'Deneme ödemelerini geri al',
      done: 'Deneme ödemeleri geri alındı',
      confirm:
        'Bu ödemeler toplamdan çıkar ve misafirler tutarları yeniden borçlanır. Rezervasyonlar geçerli kalır, kuruluşa bildirilir. Para hareketi olmaz.',
    },

    toIban: { add: 'IBAN girin', check: 'IBAN’ı kontrol edin' },
    noIban: 'Kuruluşun onaylı bir IBAN’ı olana kadar ödenemez.',
    obstacles: {
      NOT_CLOSED: 'Henüz kapanmadı',
      IN_RUN: 'Bir toplu ödemede',
      TEST_PAYMENTS: 'Deneme ödemesi içeriyor',
      NEGATIVE: 'Eksi bakiye',
      NOTHING_DUE: 'Ödenecek tutar yok',
      BANNED: 'Yasak nedeniyle bekliyor',
      NO_IBAN: 'Onaylı IBAN yok',
    },
    payoutNamed: (reference) => `${reference} ödemesi`,
    payoutStatuses: {
      WAITING: 'Ödenecek',
      RECALLED: 'Geri çekildi',
      PAID: 'Ödendi',
      FAILED: 'Ödenmedi',
      TAKEN_OUT: 'Çıkarıldı',
    },
    inNextRun: 'Tutar, sonraki toplu ödemeye alınır.',
    adjust: {
      label: 'Düzeltme ekle',
      hint: 'Kuruluş, tutarı ve gerekçeyi özetinde görür. Yalnızca ters yönde bir düzeltmeyle geri alınabilir.',
      direction: 'Kuruluşun hakedişi',
      more: 'Artar',
      less: 'Azalır',
    },

    happened: {
      adjust: 'Düzeltme eklendi',
      restate: 'Deneme ödemeleri çıkarıldı',
      close: 'Kapatıldı',
      pay: 'Ödendi olarak işaretlendi',
    },
  },
});
