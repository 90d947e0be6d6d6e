import { defineMessage, fixedMessage } from '../../../../shared/message';
import { contactDetailsIn } from '../../../../shared/offer/listings/contact-details';
import type { Transaction } from '../../../platform/context';
import { updateWithEntry } from '../../../platform/edit-record';
import { checkVersion, conflict, invalidAt } from '../../../platform/refusal';
import { notify } from '../../messaging/notifications/notify';
import { guestReviewKind, lockGuestReview, pageOfGuestReview } from './record';

const guestErased = fixedMessage('review_erased', {
  en: 'This guest’s data has been erased, so the review takes no answer.',
  tr: 'Bu misafirin verileri silindiği için değerlendirmeye yanıt yazılamaz.',
});
const hasContactDetail = defineMessage<{ detail: string }>('answer_has_contact_detail', {
  en: ({ detail }) => `An answer on the marketplace cannot give contact details: “${detail}”`,
  tr: ({ detail }) => `Pazar yerindeki bir yanıtta iletişim bilgisi verilemez: “${detail}”`,
});
const hiddenAnswerEdited = defineMessage<{ reference: string }>('hidden_answer_edited', {
  en: ({ reference }) => `The hidden answer to the review of ${reference} has been rewritten`,
  tr: ({ reference }) => `${reference} değerlendirmesinin gizlenen yanıtı yeniden yazıldı`,
});

/** Writes, changes or, given null, removes the supplier's answer. One that an admin hid stays hidden. */
export async function setAnswer(
  tx: Transaction,
  id: string,
  { answer, version }: { answer: string | null; version?: number },
): Promise<void> {
  const row = await lockGuestReview(tx, id);
  checkVersion(row, { version });
  if (answer === row.answer) return;
  if (row.erasedAt) throw conflict(guestErased);
  const [detail] = answer && row.onMarketplace ? contactDetailsIn(answer) : [];
  if (detail) throw invalidAt('answer', hasContactDetail({ detail: detail.text }));

  const columns = { answer, answeredAt: answer ? tx.now : null };
  const action = answer ? (row.answer ? 'editAnswer' : 'answer') : 'removeAnswer';
  await updateWithEntry(tx, guestReviewKind, row, columns, { action });
  if (answer && row.answerHiddenReason)
    await notify(tx, hiddenAnswerEdited({ reference: row.reference }), {
      audience: 'ADMINS',
      organizationId: row.organizationId,
      subject: 'GuestReview',
      link: pageOfGuestReview(row),
    });
}
