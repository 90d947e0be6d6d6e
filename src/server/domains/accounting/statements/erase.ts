import { sql } from 'drizzle-orm';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { statementAdjustments } from '../../../schema/ledger';

const statementId = sql`(select id from statements
  where (organization_id, currency, month) = (stored.organization_id, stored.currency, stored.month))`;

export const adjustmentTexts: TypedTexts = {
  table: statementAdjustments,
  columns: ['reason'],
  record: mentionOf(
    'STATEMENT',
    statementId,
    sql`stored.month || ' ' || stored.currency`,
    sql`'/payments/statements/' || ${statementId}`,
  ),
};
