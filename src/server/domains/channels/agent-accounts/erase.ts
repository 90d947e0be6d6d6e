import { sql } from 'drizzle-orm';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { accountDisputes, accountEntries } from '../../../schema/agent-accounts';

const holderName = sql`coalesce((select name from agents where id = stored.debtor_id),
  (select name from partners where id = stored.debtor_id))`;

function accountOf(idColumns: string): TypedTexts['record'] {
  const id = sql.raw(`coalesce(${idColumns})`);
  const link = sql`'/agents/accounts/' || ${id} || '?currency=' || stored.currency`;
  return mentionOf('AGENT_ACCOUNT', id, holderName, link);
}

export const accountTexts: TypedTexts[] = [
  {
    table: accountEntries,
    columns: ['reference', 'note'],
    record: accountOf('stored.agent_id, stored.connection_id'),
  },
  {
    table: accountDisputes,
    columns: ['reason', 'answer'],
    reservation: 'reservation_id',
    record: accountOf('stored.debtor_id'),
  },
];
