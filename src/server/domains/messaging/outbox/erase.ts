import { sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { outbox } from '../../../schema/outbox';

/** Typed text is in an answer, in a message to a departure, and where a message repeats its reservation's reason. */
export function messagesRepeating(reservationIds: string[]): TypedTexts {
  return {
    table: outbox,
    columns: ['subject', 'body', 'body_once_sent'],
    reservation: 'reservation_id',
    where: sql`(kind in ('enquiry_answer', 'reservation_message') or reservation_id = any (${uuidArray(reservationIds)}))`,
  };
}

/** Returns how many messages were deleted. */
export async function eraseMessages({ db }: Transaction, which: SQL | undefined): Promise<number> {
  return (await db.delete(outbox).where(which).returning({ id: outbox.id })).length;
}
