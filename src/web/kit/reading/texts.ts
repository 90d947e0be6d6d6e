import { defineTexts } from '../language';

export const readingTexts = defineTexts({
  en: {
    changed: 'This has changed since you opened it',
    before: 'Before',
    now: 'Now',
    otherFields: 'Details that are not listed here have changed. Go back and read them first.',
    haveRead: 'I have read the changes',
  },
  tr: {
    changed: 'Siz açtıktan sonra değişiklik yapıldı',
    before: 'Önce',
    now: 'Şimdi',
    otherFields: 'Burada listelenmeyen bilgiler değişti. Geri dönüp önce onları okuyun.',
    haveRead: 'Değişiklikleri okudum',
  },
});
