import { defineTexts } from '../../../kit/language';
import { statementTexts } from '../statements/texts';

const statements = (count: number): string =>
  `${count} ${count === 1 ? 'statement' : 'statements'}`;
const rows = (count: number): string => `${count} ${count === 1 ? 'row' : 'rows'}`;

export const payoutTexts = defineTexts({
  en: {
    title: 'Payout runs',
    description: 'Pay every supplier’s closed statements with one bank file.',
    tabs: { runs: 'Runs', month: 'Pay a month', accounts: 'Paying accounts' },
    none: 'Close a month and make its run. A second admin approves it, and you take its file to the bank.',
    run: 'Run',
    reference: 'Reference',
    organization: 'Organization',
    legalTitle: 'Legal title',
    month: 'Month',
    amount: 'Amount',
    total: 'Total',
    rows: 'Rows',
    rowCount: rows,
    statementCount: statements,
    madeAt: 'Made',
    madeBy: 'Made by',
    approvedBy: 'Approved by',
    issued: 'Bank file issued',
    paidFrom: 'Paid from',
    controlTotal: 'Control total',
    summary: 'Summary',
    upTo: (month: string) => `Unpaid statements up to ${month}`,
    searchHint: 'Organization, reference or IBAN',
    actions: 'Actions',
    statuses: {
      PENDING_APPROVAL: 'Waiting for approval',
      APPROVED: 'Approved',
      ISSUED: 'Waiting for the bank',
      DONE: 'Answered',
      CANCELLED: 'Cancelled',
    },
    rowStatuses: statementTexts.en.payoutStatuses,
    obstacles: statementTexts.en.obstacles,
    causes: {
      IBAN_CHANGED: 'The IBAN changed',
      TITLE_CHANGED: 'The legal title changed',
      BANNED: 'The organization was banned',
      BY_HAND: 'Taken out by an admin',
      RUN_CANCELLED: 'The run was cancelled',
      PAID_BY_EARLIER_RUN: 'An earlier run paid it after all',
    },
    cause: 'Cause',

    ready: 'Ready to pay',
    otherCurrencies: 'Statements also wait in:',
    noCandidates: 'No statement up to this month is waiting to be paid in this currency.',
    makeRun: { label: 'Make the run', done: 'The run is made, and waits for approval' },
    makeConfirm: (count: number, total: string) =>
      `The run pays ${statements(count)}, ${total} in all. No money moves until it is approved and you take its file to the bank.`,
    stillOpen: (count: number) =>
      `${statements(count)} ${count === 1 ? 'is' : 'are'} still open, and would be left out.`,
    failedLastTime: 'The last payout to it failed',
    changeWaits: 'New details wait for review',
    newIban: 'Not the IBAN last paid',
    newIbans: (count: number) =>
      `${rows(count)} ${count === 1 ? 'goes' : 'go'} to another IBAN than the supplier’s last payout.`,
    showThem: 'Show',
    leftOut: 'Who is left out',

    approve: { label: 'Approve', done: 'The run is approved' },
    approveConfirm: (count: number, total: string, iban: string) =>
      `You approve ${rows(count)}, ${total} in all, to be paid from ${iban}.`,
    submit: {
      label: 'Issue the bank file',
      done: 'The bank file is ready to download',
      confirm:
        'From now on Kervan assumes that the bank has the file. Its statements can be paid no other way until the bank has answered.',
    },
    cancel: {
      label: 'Cancel the run',
      done: 'The run is cancelled',
      confirm: 'Its statements are free for another run.',
    },
    reject: {
      label: 'The bank refused the file',
      done: 'The run is cancelled',
      confirm:
        'Every row goes back to the next run. Do this only if the bank refused the whole file or never got it. Otherwise suppliers are paid twice.',
    },
    needsAnotherAdmin: 'You made this run, so another admin must approve it.',
    needsTwoStep: 'Approving a run needs two-step sign-in.',
    turnOn: 'Turn it on',
    sendOnce: 'Give the bank one of the two files, once. Then import its answer.',
    recalled: (count: number) =>
      `${rows(count)} left the run after its file was issued. If the bank has the file, ask it to stop the payment. Either way, record its answer: until then the statement goes into no other run.`,
    importAnswer: 'Import the bank’s answer',
    takeOut: {
      label: 'Take out',
      done: 'The row is taken out',
      confirm: 'Its statement is free for the next run.',
    },
    recall: {
      label: 'Recall',
      done: 'The row is recalled',
      confirm:
        'Later downloads leave this row out. Kervan cannot stop a file that the bank has: ask the bank, and then record its answer.',
    },
    answer: 'Record answer',
    answerTitle: 'The bank’s answer',
    answers: { PAID: 'The bank paid it', FAILED: 'The bank did not pay it, and will not' },
    failedHint: 'Its statement goes into the next run, so be sure.',
    bankReference: 'Bank reference',
    reason: 'The bank’s reason',
    reasonHint: 'The supplier reads it.',

    accounts: {
      description:
        'The platform’s own bank account for each currency. A run keeps the details that it was made with.',
      none: 'A run needs a paying account in its currency.',
      add: 'Add a paying account',
      one: 'Paying account',
      holder: 'Account holder',
      swift: 'SWIFT code',
    },
    happened: {
      approve: 'Approved',
      submit: 'Bank file issued',
      cancel: 'Cancelled',
      reject: 'Refused by the bank',
      close: 'Every row answered',
      take_out: 'Row taken out',
      recall: 'Row recalled',
      fail: 'Row not paid',
    },
  },
  tr: {
    title: 'Toplu ödemeler',
    description: 'Tüm tedarikçilerin kapanmış özetlerini tek banka dosyasıyla ödeyin.',
    tabs: { runs: 'Toplu ödemeler', month: 'Ay sonu ödemesi', accounts: 'Hesaplar' },
    none: 'Bir ayı kapatıp toplu ödemesini hazırlayın. İkinci bir yönetici onaylar, siz de dosyasını bankaya iletirsiniz.',
    run: 'Toplu ödeme',
    reference: 'Referans',
    organization: 'Kuruluş',
    legalTitle: 'Ticari unvan',
    month: 'Ay',
    amount: 'Tutar',
    total: 'Toplam',
    rows: 'Satırlar',
    rowCount: (count) => `${count} satır`,
    statementCount: (count) => `${count} özet`,
    madeAt: 'Hazırlanma',
    madeBy: 'Hazırlayan',
    approvedBy: 'Onaylayan',
    issued: 'Dosya tarihi',
    paidFrom: 'Gönderen hesap',
    controlTotal: 'Kontrol toplamı',
    summary: 'Özet',
    upTo: (month) => `${month} ve öncesinin ödenmemiş özetleri`,
    searchHint: 'Kuruluş, referans veya IBAN',
    actions: 'İşlemler',
    statuses: {
      PENDING_APPROVAL: 'Onay bekliyor',
      APPROVED: 'Onaylandı',
      ISSUED: 'Banka yanıtı bekleniyor',
      DONE: 'Yanıtlandı',
      CANCELLED: 'İptal edildi',
    },
    rowStatuses: statementTexts.tr.payoutStatuses,
    obstacles: statementTexts.tr.obstacles,
    causes: {
      IBAN_CHANGED: 'IBAN değişti',
      TITLE_CHANGED: 'Ticari unvan değişti',
      BANNED: 'Kuruluş yasaklandı',
      BY_HAND: 'Bir yönetici çıkardı',
      RUN_CANCELLED: 'Toplu ödeme iptal edildi',
      PAID_BY_EARLIER_RUN: 'Önceki toplu ödemeyle ödendiği anlaşıldı',
    },
    cause: 'Neden',

    ready: 'Ödemeye hazır',
    otherCurrencies: 'Bekleyen özeti olan diğer para birimleri:',
    noCandidates: 'Bu ayda ve öncesinde, bu para biriminde ödeme bekleyen özet yok.',
    makeRun: { label: 'Toplu ödemeyi hazırla', done: 'Toplu ödeme hazırlandı ve onay bekliyor' },
    makeConfirm: (count, total) =>
      `Toplam ${total} tutarında ${count} özet ödenecek. Onaylanıp dosyası bankaya iletilene kadar para gönderilmez.`,
    stillOpen: (count) => `${count} özet hâlâ açık olduğu için dışarıda kalacak.`,
    failedLastTime: 'Bu hesaba son ödeme başarısız oldu',
    changeWaits: 'Yeni bilgiler inceleme bekliyor',
    newIban: 'Son ödenen IBAN’dan farklı',
    newIbans: (count) => `${count} satırın IBAN’ı, tedarikçiye yapılan son ödemedekinden farklı.`,
    showThem: 'Göster',
    leftOut: 'Dışarıda kalanlar',

    approve: { label: 'Onayla', done: 'Toplu ödeme onaylandı' },
    approveConfirm: (count, total, iban) =>
      `${iban} hesabından ödenecek, toplam ${total} tutarındaki ${count} satırı onaylıyorsunuz.`,
    submit: {
      label: 'Banka dosyasını oluştur',
      done: 'Banka dosyası indirilmeye hazır',
      confirm:
        'Kervan bundan sonra dosyanın bankada olduğunu varsayar. Banka yanıt verene kadar bu özetler başka yolla ödenemez.',
    },
    cancel: {
      label: 'Toplu ödemeyi iptal et',
      done: 'Toplu ödeme iptal edildi',
      confirm: 'Özetleri başka bir toplu ödemeye alınabilir.',
    },
    reject: {
      label: 'Banka dosyayı reddetti',
      done: 'Toplu ödeme iptal edildi',
      confirm:
        'Tüm satırlar sonraki toplu ödemeye döner. Bunu yalnızca banka dosyanın tamamını reddettiyse veya hiç almadıysa yapın; aksi hâlde tedarikçilere iki kez ödeme yapılır.',
    },
    needsAnotherAdmin: 'Bu toplu ödemeyi siz hazırladınız; onayı başka bir yönetici vermelidir.',
    needsTwoStep: 'Toplu ödemeyi onaylamak için iki adımlı giriş gerekir.',
    turnOn: 'Şimdi açın',
    sendOnce: 'İki dosyadan birini bankaya bir kez iletin. Ardından bankanın yanıtını içe aktarın.',
    recalled: (count) =>
      `${count} satır, dosya oluşturulduktan sonra çıkarıldı. Dosya bankadaysa ödemenin durdurulmasını isteyin. Her durumda bankanın yanıtını kaydedin; o zamana kadar özet başka bir toplu ödemeye alınmaz.`,
    importAnswer: 'Banka yanıtını içe aktar',
    takeOut: {
      label: 'Çıkar',
      done: 'Satır çıkarıldı',
      confirm: 'Özeti sonraki toplu ödemeye alınabilir.',
    },
    recall: {
      label: 'Geri çek',
      done: 'Satır geri çekildi',
      confirm:
        'Sonraki indirmelerde bu satır yer almaz. Kervan bankadaki dosyayı durduramaz: bankaya başvurun ve yanıtını kaydedin.',
    },
    answer: 'Yanıtı kaydet',
    answerTitle: 'Bankanın yanıtı',
    answers: { PAID: 'Banka ödedi', FAILED: 'Banka ödemedi ve ödemeyecek' },
    failedHint: 'Özeti sonraki toplu ödemeye girer; bu yüzden emin olun.',
    bankReference: 'Dekont numarası',
    reason: 'Bankanın gerekçesi',
    reasonHint: 'Tedarikçi de görür.',

    accounts: {
      description:
        'Platformun her para birimi için kendi banka hesabı. Toplu ödeme, hazırlandığı andaki bilgileri korur.',
      none: 'Toplu ödeme için o para biriminde bir ödeme hesabı gerekir.',
      add: 'Ödeme hesabı ekle',
      one: 'Ödeme hesabı',
      holder: 'Hesap sahibi',
      swift: 'SWIFT kodu',
    },
    happened: {
      approve: 'Onaylandı',
      submit: 'Banka dosyası oluşturuldu',
      cancel: 'İptal edildi',
      reject: 'Banka reddetti',
      close: 'Tüm satırlar yanıtlandı',
      take_out: 'Satır çıkarıldı',
      recall: 'Satır geri çekildi',
      fail: 'Satır ödenmedi',
    },
  },
});
