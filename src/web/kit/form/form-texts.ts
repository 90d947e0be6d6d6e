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
    unknownTitle: 'It is not known whether this went through',
    unknownAdvice:
      'You can safely try again. Kervan first finds out what became of this attempt, and does nothing twice.',
    doneTitle: 'Your earlier attempt went through',
    doneAdvice:
      'Its reply was lost, but it was carried out as you first sent it. What is on this form now has not been sent.',
    openEarlier: 'See what was saved',
    sendAsWell: 'Send this as well',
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
    unknownTitle: 'İşlemin gerçekleşip gerçekleşmediği bilinmiyor',
    unknownAdvice:
      'Güvenle yeniden deneyebilirsiniz. Kervan önce bu denemenin sonucunu öğrenir ve hiçbir işlemi iki kez yapmaz.',
    doneTitle: 'Önceki denemeniz gerçekleşmiş',
    doneAdvice:
      'Yanıtı ulaşmadı, ancak işlem ilk gönderdiğiniz haliyle yapıldı. Şu an bu formda olanlar gönderilmedi.',
    openEarlier: 'Kaydedileni gör',
    sendAsWell: 'Bunu da gönder',
  },
});
