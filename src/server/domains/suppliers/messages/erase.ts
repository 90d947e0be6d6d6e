import { sql } from 'drizzle-orm';
import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { messages } from '../../../schema/messages';

export const threadTexts: TypedTexts = {
  table: messages,
  columns: ['data'],
  isOrganizations: sql`side = 'ORGANIZATION'`,
};
