import { inArray, sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { ERASED } from '../../../platform/erasure/mentions';
import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { cardTransactions } from '../../../schema/cards';

export const cardTexts: TypedTexts = {
  table: cardTransactions,
  columns: ['reference'],
  reservation: 'reservation_id',
};

/** The bank's own number for a card transaction stays, since a later refund needs it. */
export async function eraseCardDetails(
  { db }: Transaction,
  reservationIds: string[],
): Promise<void> {
  const { reference, reservationId, isSettledByHand } = cardTransactions;
  // A typed reference that has a digit and no space is taken for the bank's number.
  const isTypedWords = sql`${isSettledByHand} and (${reference} ~ '\\s' or ${reference} !~ '\\d')`;
  await db
    .update(cardTransactions)
    .set({
      firstDigits: null,
      lastDigits: null,
      answer: null,
      reference: sql`case when ${isTypedWords} then ${ERASED} else ${reference} end`,
    })
    .where(inArray(reservationId, reservationIds));
}
