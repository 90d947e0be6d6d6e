import { defineTexts } from '../language';

export const formTexts = defineTexts({
  en: {
    unsaved: 'Unsaved changes',
    leaveTitle: 'Discard your changes?',
    leaveWarning: 'What you changed here has not been saved.',
    stay: 'Keep editing',
    leave: 'Discard changes',
    staleTitle: 'Someone else changed this record after you opened it',
    staleAdvice:
      'What you typed is still here. Load their version and lose it, or save yours over theirs.',
    loadNewer: 'Load their version',
    overwrite: 'Save mine over it',
  },
  tr: {
    unsaved: 'Kaydedilmemiş değişiklikler var',
    leaveTitle: 'Değişiklikler silinsin mi?',
    leaveWarning: 'Burada yaptığınız değişiklikler henüz kaydedilmedi.',
    stay: 'Düzenlemeye devam et',
    leave: 'Kaydetmeden çık',
    staleTitle: 'Siz açtıktan sonra bu kaydı başka biri değiştirdi',
    staleAdvice:
      'Yazdıklarınız duruyor. Bunlardan vazgeçip güncel kaydı yükleyebilir ya da kendi değişikliklerinizi üzerine kaydedebilirsiniz.',
    loadNewer: 'Güncel kaydı yükle',
    overwrite: 'Üzerine kaydet',
  },
});
