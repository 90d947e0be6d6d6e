import { defineTexts } from '../../../kit/language';

export const importTexts = defineTexts({
  en: {
    title: 'Imports',
    description:
      'Bring records in from a spreadsheet. You see what would happen before anything is saved.',
    start: 'New import',
    kind: 'What to import',
    file: 'File',
    fileHint: 'CSV or XLSX, up to 25 MB and 100,000 rows',
    chooseFile: 'Choose a file',
    template: 'Template',
    recent: 'Your imports',
    none: 'Your imports of the last seven days are listed here.',
    uploaded: 'Uploaded',
    rows: 'Rows',
    kinds: {
      bins: 'Card ranges',
      destinations: 'Destinations',
      places: 'Places',
      products: 'Products',
      rates: 'Price rates',
      mappings: 'Partner mappings',
      agents: 'Agents',
      bookings: 'Partner bookings',
      reservations: 'Your own reservations',
      subscribers: 'Subscribers',
      payouts: 'The bank’s answer to a payout run',
    },
    keys: {
      bins: 'A row updates the range with the same first digits.',
      destinations:
        'A row updates the destination with its code, or else the one with its name under the same parent.',
      places:
        'A row updates the place with the same name in the same destination. A new place needs a category.',
      products: 'A row updates the product with the same code. New products are drafts.',
      rates:
        'A row updates the rate with the same product, contract, package, guest type and conditions.',
      mappings: 'A row updates the mapping with the same partner, kind and code.',
      agents:
        'A row updates the agent with the same name. A new agent needs a commission. List its products by code, or write * for all.',
      bookings:
        'Use the partner’s own codes, and write guests as “2 ADT, 1 CHD”. A row with a known reference changes that booking, or cancels it if its status is “Cancelled”. The net price is what the partner owes for the whole booking.',
      reservations:
        'For past and coming reservations that you took outside Kervan. They keep the price that was agreed and what was paid, and guests get no message. A reference is booked only once.',
      subscribers:
        'An address that is known is left as it is. New ones are asked by e-mail to confirm.',
      payouts:
        'A row marks the payout with its reference as paid or failed. The same answer again changes nothing.',
    },
    statuses: {
      MATCHING: 'Match columns',
      PREVIEWING: 'Checking',
      PREVIEWED: 'Not imported yet',
      IMPORTING: 'Importing',
      DONE: 'Imported',
      FAILED: 'Stopped',
    },
    columns: {
      title: 'Columns',
      description: 'An empty cell leaves what is stored as it is.',
      matched: (some: number, all: number) => `${some} of the file’s ${all} columns are matched.`,
      ignored: (names: string) => `Ignored: ${names}`,
      change: 'Change',
      notInFile: 'Not in the file',
      numbered: (column: number) => `Column ${column}`,
      sample: (text: string) => `First value: ${text}`,
      fixed: (field: string) => `${field}: one value for all rows`,
      fixedHint: 'One value for all rows',
      preview: 'Preview',
    },
    question: (column: string, example: string, row: number) =>
      `${column}: what does “${example}” in row ${row} mean?`,
    decimal: (number: string) => `${number} (decimals follow the mark)`,
    whole: (number: string) => `${number} (the mark groups thousands)`,
    preview: 'Preview',
    nothingSaved: 'Nothing has been saved yet.',
    result: 'Result',
    progress: (done: string, all: string) => `${done} of ${all} rows`,
    planned: {
      CREATED: 'To create',
      UPDATED: 'To update',
      UNCHANGED: 'Unchanged',
      REFUSED: 'Refused',
    },
    outcomes: {
      CREATED: 'Created',
      UPDATED: 'Updated',
      UNCHANGED: 'Unchanged',
      REFUSED: 'Refused',
    },
    run: (rows: string) => `Import ${rows} ${rows === '1' ? 'row' : 'rows'}`,
    refusedRows: 'Refused rows',
    fixAdvice: 'Download the refused rows, correct them, and import that file.',
    waitAdvice: (rows: string) =>
      `Today’s mail allowance has no room for ${rows} ${rows === '1' ? 'row' : 'rows'}. Import the same file tomorrow: nobody is added twice.`,
    fixOthersAdvice: 'The other refused rows need correcting first.',
    fileAlone: (name: string) => `${name} (the records imported from it stay)`,
    toRecords: 'Open the list',
    another: 'Import another file',
    stopped:
      'The import stopped before its end. The rows that it reached are saved. Preview again to go on with the rest.',
    row: 'Row',
    cells: 'Cells',
    empty: '(empty)',
    allChannels: 'All channels',
    changeTerms: 'Allow the import to change contracts’ terms',
    changeTermsHint:
      'A row’s end date, tax rate, priority or channel then applies to every rate of its contract, including those that are not in the file.',
  },
  tr: {
    title: 'İçe aktarma',
    description:
      'Kayıtları bir tablodan alın. Hiçbir şey kaydedilmeden önce ne olacağını görürsünüz.',
    start: 'Yeni aktarım',
    kind: 'Aktarılacak kayıtlar',
    file: 'Dosya',
    fileHint: 'CSV veya XLSX; en fazla 25 MB ve 100.000 satır',
    chooseFile: 'Dosya seçin',
    template: 'Şablon',
    recent: 'Aktarımlarınız',
    none: 'Son yedi gündeki aktarımlarınız burada listelenir.',
    uploaded: 'Yüklenme',
    rows: 'Satırlar',
    kinds: {
      bins: 'Kart aralıkları',
      destinations: 'Destinasyonlar',
      places: 'Mekânlar',
      products: 'Ürünler',
      rates: 'Fiyatlar',
      mappings: 'İş ortağı eşleştirmeleri',
      agents: 'Acenteler',
      bookings: 'İş ortağı rezervasyonları',
      reservations: 'Kendi rezervasyonlarınız',
      subscribers: 'Aboneler',
      payouts: 'Bankanın toplu ödemeye yanıtı',
    },
    keys: {
      bins: 'Bir satır, ilk haneleri aynı olan aralığı günceller.',
      destinations:
        'Bir satır, kodu aynı olan destinasyonu; kod yoksa aynı üst kayıt altında adı aynı olanı günceller.',
      places:
        'Bir satır, aynı destinasyonda adı aynı olan mekânı günceller. Yeni bir mekân için kategori gerekir.',
      products: 'Bir satır, kodu aynı olan ürünü günceller. Yeni ürünler taslak olur.',
      rates:
        'Bir satır; ürünü, sözleşmesi, paketi, misafir tipi ve koşulları aynı olan fiyatı günceller.',
      mappings: 'Bir satır; iş ortağı, türü ve kodu aynı olan eşleştirmeyi günceller.',
      agents:
        'Bir satır, adı aynı olan acenteyi günceller. Yeni bir acente için komisyon gerekir. Ürünlerini kodlarıyla sıralayın veya tümü için * yazın.',
      bookings:
        'İş ortağının kendi kodlarını kullanın, misafirleri “2 ADT, 1 CHD” biçiminde yazın. Referansı kayıtlı olan satır o rezervasyonu değiştirir; durumu “İptal” ise iptal eder. Net fiyat, iş ortağının rezervasyonun tamamı için ödeyeceği tutardır.',
      reservations:
        'Kervan dışında aldığınız geçmiş ve gelecek rezervasyonlar içindir. Anlaşılan fiyat ve ödenen tutar korunur, misafirlere ileti gitmez. Bir referans yalnızca bir kez kaydedilir.',
      subscribers: 'Kayıtlı bir adres olduğu gibi kalır. Yeni abonelerden e-postayla onay istenir.',
      payouts:
        'Her satır, referansını taşıdığı ödemeyi ödendi veya ödenmedi olarak işaretler. Aynı yanıt yeniden aktarılırsa hiçbir şey değişmez.',
    },
    statuses: {
      MATCHING: 'Sütunları eşleştirin',
      PREVIEWING: 'Denetleniyor',
      PREVIEWED: 'Henüz aktarılmadı',
      IMPORTING: 'Aktarılıyor',
      DONE: 'Aktarıldı',
      FAILED: 'Durdu',
    },
    columns: {
      title: 'Sütunlar',
      description: 'Boş hücre, kayıtlı değeri değiştirmez.',
      matched: (some, all) => `Dosyadaki ${all} sütunun ${some} tanesi eşleşti.`,
      ignored: (names) => `Yok sayılan: ${names}`,
      change: 'Değiştir',
      notInFile: 'Dosyada yok',
      numbered: (column) => `${column}. sütun`,
      sample: (text) => `İlk değer: ${text}`,
      fixed: (field) => `${field}: tüm satırlar için tek değer`,
      fixedHint: 'Tüm satırlar için tek değer',
      preview: 'Önizle',
    },
    question: (column, example, row) =>
      `${column}: ${row}. satırdaki “${example}” ne anlama geliyor?`,
    decimal: (number) => `${number} (işaret ondalık ayırıcı)`,
    whole: (number) => `${number} (işaret binlik ayırıcı)`,
    preview: 'Önizleme',
    nothingSaved: 'Henüz hiçbir şey kaydedilmedi.',
    result: 'Sonuç',
    progress: (done, all) => `${done} / ${all} satır`,
    planned: {
      CREATED: 'Eklenecek',
      UPDATED: 'Güncellenecek',
      UNCHANGED: 'Değişmeyecek',
      REFUSED: 'Reddedildi',
    },
    outcomes: {
      CREATED: 'Eklendi',
      UPDATED: 'Güncellendi',
      UNCHANGED: 'Değişmedi',
      REFUSED: 'Reddedildi',
    },
    run: (rows) => `${rows} satırı aktar`,
    refusedRows: 'Reddedilen satırlar',
    fixAdvice: 'Reddedilen satırları indirin, düzeltin ve o dosyayı aktarın.',
    waitAdvice: (rows) =>
      `Bugünkü e-posta sınırı ${rows} satıra yetmiyor. Aynı dosyayı yarın aktarın; kimse iki kez eklenmez.`,
    fixOthersAdvice: 'Reddedilen diğer satırların önce düzeltilmesi gerekiyor.',
    fileAlone: (name) => `${name} (bu dosyadan aktarılan kayıtlar silinmez)`,
    toRecords: 'Listeyi aç',
    another: 'Başka bir dosya aktar',
    stopped:
      'Aktarım bitmeden durdu. Ulaştığı satırlar kaydedildi. Kalanlarla devam etmek için yeniden önizleyin.',
    row: 'Satır',
    cells: 'Hücreler',
    empty: '(boş)',
    allChannels: 'Tüm kanallar',
    changeTerms: 'Aktarım, sözleşme koşullarını değiştirebilsin',
    changeTermsHint:
      'Bu durumda bir satırdaki bitiş tarihi, vergi oranı, öncelik veya kanal, dosyada olmayanlar dahil sözleşmenin tüm fiyatları için geçerli olur.',
  },
});
