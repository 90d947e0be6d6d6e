import { and, eq, inArray } from 'drizzle-orm';
import type { ReviewKind } from '../../../../shared/console/review-desk/rules';
import type {
  ReviewReason,
  ReviewReasonInput,
} from '../../../../shared/console/review-desk/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { conflict, found } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { reviewReasons } from '../../../schema/review-desk';
import { allowedKinds } from './reviewers';

const MOST_REASONS = 30;

const tooManyReasons = fixedMessage('too_many_reasons', {
  en: `A kind of review can have ${MOST_REASONS} saved reasons. Delete one first.`,
  tr: `Bir inceleme türü için en fazla ${MOST_REASONS} gerekçe saklanabilir. Önce birini silin.`,
});

export function listReasons(tx: Transaction, kind: ReviewKind): Promise<ReviewReason[]> {
  return tx.db
    .select()
    .from(reviewReasons)
    .where(inArray(reviewReasons.kind, allowedKinds(tx, kind)))
    .orderBy(alphabetical(reviewReasons.text));
}

/** Saving a reason that is there already gives that one. */
export async function saveReason(tx: Transaction, input: ReviewReasonInput): Promise<ReviewReason> {
  await lockTable(tx, reviewReasons);
  const saved = await listReasons(tx, input.kind);
  const same = saved.find(({ text }) => text === input.text);
  if (same) return same;
  if (saved.length >= MOST_REASONS) throw conflict(tooManyReasons);
  return found(await tx.db.insert(reviewReasons).values(input).returning());
}

export async function deleteReason(tx: Transaction, id: string): Promise<void> {
  found(
    await tx.db
      .delete(reviewReasons)
      .where(and(eq(reviewReasons.id, id), inArray(reviewReasons.kind, allowedKinds(tx))))
      .returning(),
  );
}
