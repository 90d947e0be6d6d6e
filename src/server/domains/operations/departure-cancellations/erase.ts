import { sql } from 'drizzle-orm';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { departureCancellations } from '../../../schema/departure-cancellations';

export const cancellationTexts: TypedTexts = {
  table: departureCancellations,
  columns: ['message'],
  record: mentionOf(
    'DEPARTURE_CANCELLATION',
    sql`stored.id`,
    sql`author_name`,
    sql`'/departure-cancellations/' || stored.id`,
  ),
};
