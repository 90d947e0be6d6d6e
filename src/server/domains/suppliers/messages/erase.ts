import { sql } from 'drizzle-orm';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { messages } from '../../../schema/messages';

export const threadTexts: TypedTexts = {
  table: messages,
  columns: ['data'],
  isOrganizations: sql`side = 'ORGANIZATION'`,
  record: mentionOf(
    'THREAD',
    sql`stored.organization_id`,
    sql`(select name from organizations where organizations.id = stored.organization_id)`,
    sql`concat('/organizations/', stored.organization_id, '/messages')`,
  ),
};
