import type { MarkOutcome } from '../../crew';
import type { Language } from '../../language';

export type Trouble = Exclude<MarkOutcome, 'MERGED'>;

/** The crew's page, the board and the bell share these words. Each follows a reservation's reference. */
export const TROUBLE_WORDS: Record<Language, Record<Trouble, string>> = {
  en: {
    SCANNED_TWICE: 'Checked in on two devices. The voucher may have been copied.',
    OTHER_MARK_KEPT: 'Someone else had marked these guests differently, and that mark was kept.',
    GUEST_CANCELLED: 'The crew checked in a guest who had been taken off the reservation.',
    CANCELLED: 'The reservation had been cancelled, so the crew’s mark was not applied.',
    MOVED: 'The reservation had moved to another departure, so the crew’s mark was not applied.',
    WRONG_TIME: 'The voucher is for another time, so the crew’s mark was not applied.',
    LINK_ENDED: 'The crew’s link had ended, so its mark was not applied.',
    TAKEN_OFF: 'The driver or guide had been taken off the run, so their mark was not applied.',
    NOT_YOURS: 'Not on your runs, so nobody was checked in.',
    TOO_MANY: 'This reservation has been marked too often, so the mark was not applied.',
  },
  tr: {
    SCANNED_TWICE: 'İki ayrı cihazda okutuldu. Bilet kopyalanmış olabilir.',
    OTHER_MARK_KEPT: 'Bu misafirleri başka biri farklı işaretlemişti; o işaret korundu.',
    GUEST_CANCELLED: 'Ekip, rezervasyondan çıkarılmış bir misafiri geldi olarak işaretledi.',
    CANCELLED: 'Rezervasyon iptal edilmişti; ekibin işareti uygulanmadı.',
    MOVED: 'Rezervasyon başka bir kalkışa alınmıştı; ekibin işareti uygulanmadı.',
    WRONG_TIME: 'Bilet başka bir saate ait; ekibin işareti uygulanmadı.',
    LINK_ENDED: 'Ekibin bağlantısı sona ermişti; işareti uygulanmadı.',
    TAKEN_OFF: 'Şoför veya rehber seferden alınmıştı; işareti uygulanmadı.',
    NOT_YOURS: 'Seferlerinizde yok; kimse geldi olarak işaretlenmedi.',
    TOO_MANY: 'Bu rezervasyon çok fazla kez işaretlendi; işaret uygulanmadı.',
  },
};
