import { defineTexts } from '../language';

export const bulkTexts = defineTexts({
  en: {
    selection: 'Selected rows',
    tick: (name: string) => `Select ${name}`,
    tickAll: 'Select all on this page',
    tickNone: 'Clear the selection',
    ticked: (count: string) => `${count} selected`,
    export: 'Export the selection',
    tooManyToExport: (most: number) => `Up to ${most} selected rows can be exported.`,
    skipped: (count: number) =>
      count === 1
        ? 'One more selected row does not allow this, and stays as it is.'
        : `${count} more selected rows do not allow this, and stay as they are.`,
    back: 'Go back',
    stop: 'Stop',
    progress: (done: number, count: number) => `${done} of ${count} done`,
    done: 'Done',
    failed: 'Needs a look',
    andMore: 'and more',
    notTried: 'Not tried',
    changed: 'It has changed since you selected it. Look at it again.',
    unknown: 'No answer came, so it may have been done. Look at it before you try again.',
    deletion: 'This cannot be undone. A record that is still in use is not deleted.',
  },
  tr: {
    selection: 'Seçili satırlar',
    tick: (name) => `Seç: ${name}`,
    tickAll: 'Bu sayfadakileri seç',
    tickNone: 'Seçimi temizle',
    ticked: (count) => `${count} satır seçili`,
    export: 'Seçimi dışa aktar',
    tooManyToExport: (most) => `En çok ${most} seçili satır dışa aktarılabilir.`,
    skipped: (count) => `Seçili diğer ${count} satır bu işleme uygun değil; olduğu gibi kalır.`,
    back: 'Vazgeç',
    stop: 'Durdur',
    progress: (done, count) => `${count} satırdan ${done} tanesi tamamlandı`,
    done: 'Tamamlandı',
    failed: 'İnceleyin',
    andMore: 've diğerleri',
    notTried: 'Denenmedi',
    changed: 'Siz seçtikten sonra değişti. Yeniden inceleyin.',
    unknown: 'Yanıt gelmedi; işlem yapılmış olabilir. Yeniden denemeden önce kaydı inceleyin.',
    deletion: 'Bu işlem geri alınamaz. Kullanımda olan kayıtlar silinmez.',
  },
});
