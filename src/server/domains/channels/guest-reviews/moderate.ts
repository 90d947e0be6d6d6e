import { eq } from 'drizzle-orm';
import type { ActionInput } from '../../../../shared/api';
import {
  type GuestReviewAction,
  guestReviewStates,
} from '../../../../shared/channels/guest-reviews/states';
import { isRequired } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { checkVersion, conflict, invalidAt } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { guestReviews } from '../../../schema/guest-reviews';
import { notify } from '../../messaging/notifications/notify';
import { addToRating, takeFromRating } from './ratings';
import { aboutGuestReview, type LockedReview, lockGuestReview, pageOfGuestReview } from './record';

const news = defineMessage<{ reference: string }>;

const NEWS = {
  hide: news('guest_review_hidden', {
    en: ({ reference }) => `The platform has hidden the review of ${reference}`,
    tr: ({ reference }) => `Platform, ${reference} değerlendirmesini gizledi`,
  }),
  show: news('guest_review_shown', {
    en: ({ reference }) => `The review of ${reference} is shown again`,
    tr: ({ reference }) => `${reference} değerlendirmesi yeniden yayında`,
  }),
  hideAnswer: news('review_answer_hidden', {
    en: ({ reference }) => `The platform has hidden your answer to the review of ${reference}`,
    tr: ({ reference }) => `Platform, ${reference} değerlendirmesine verdiğiniz yanıtı gizledi`,
  }),
  showAnswer: news('review_answer_shown', {
    en: ({ reference }) => `Your answer to the review of ${reference} is no longer hidden`,
    tr: ({ reference }) => `${reference} değerlendirmesine verdiğiniz yanıt artık gizli değil`,
  }),
};

const noShownAnswer = fixedMessage('no_shown_answer', {
  en: 'This review has no answer, or its answer is hidden already.',
  tr: 'Bu değerlendirmenin yanıtı yok veya yanıt zaten gizli.',
});
const noHiddenAnswer = fixedMessage('no_hidden_answer', {
  en: 'This review has no hidden answer.',
  tr: 'Bu değerlendirmenin gizlenmiş bir yanıtı yok.',
});

function tellSupplier(tx: Transaction, row: LockedReview, what: keyof typeof NEWS): Promise<void> {
  return notify(tx, NEWS[what]({ reference: row.reference }), {
    audience: 'ORGANIZATION',
    organizationId: row.organizationId,
    subject: 'GuestReview',
    link: pageOfGuestReview(row),
  });
}

export const guestReviewMachine: Machine<LockedReview, GuestReviewAction> = {
  subject: 'GuestReview',
  states: guestReviewStates,
  table: guestReviews,
  lock: lockGuestReview,
  about: aboutGuestReview,
  prepare: (_tx, _row, action, reason) => ({ hiddenReason: action === 'hide' ? reason : null }),
  async effects(tx, row, action) {
    await (action === 'hide' ? takeFromRating : addToRating)(tx, row);
    await tellSupplier(tx, row, action);
  },
};

export async function moderateAnswer(
  tx: Transaction,
  id: string,
  action: GuestReviewAction,
  { reason = null, version }: ActionInput,
): Promise<void> {
  const row = await lockGuestReview(tx, id);
  const hides = action === 'hide';
  if (hides && !row.shownAnswer) throw conflict(noShownAnswer);
  if (!hides && !row.answerHiddenReason) throw conflict(noHiddenAnswer);
  checkVersion(row, { version });
  if (hides && !reason) throw invalidAt('reason', isRequired);
  await tx.db
    .update(guestReviews)
    .set({ answerHiddenReason: hides ? reason : null, updatedAt: tx.now })
    .where(eq(guestReviews.id, id));
  await recordHistory(tx, aboutGuestReview(row), { action: `${action}Answer`, reason });
  await tellSupplier(tx, row, `${action}Answer`);
}
