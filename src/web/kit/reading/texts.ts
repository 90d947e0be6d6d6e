import { defineTexts } from '../language';

export const readingTexts = defineTexts({
  en: {
    changed: 'This has changed since you opened it',
    before: 'Before',
    now: 'Now',
    otherFields: 'Details that are not listed here have changed. Go back and read them first.',
    maybeOtherFields:
      'There were several edits, so details that are not listed here may have changed too.',
    haveRead: 'I have read the changes',
  },
  tr: {
    changed: 'Siz açtıktan sonra değişiklik yapıldı',
    before: 'Önce',
    now: 'Şimdi',
    otherFields: 'Burada listelenmeyen bilgiler değişti. Geri dönüp önce onları okuyun.',
    maybeOtherFields:
      'Birden fazla düzenleme yapıldı; burada listelenmeyen bilgiler de değişmiş olabilir.',
    haveRead: 'Değişiklikleri okudum',
  },
});
