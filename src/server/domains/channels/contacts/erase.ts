import { sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { recordHistory } from '../../../platform/history';
import { type ContactRow, contacts } from '../../../schema/websites';
import { aboutContact } from './queries';

const record = mentionOf(
  'CONTACT',
  sql`stored.id`,
  sql`email`,
  sql`concat('/contacts/', case when is_contact_us then 'basic' else 'subscription' end, '?contact=', stored.id)`,
);

export const contactTexts: TypedTexts[] = [
  { table: contacts, columns: ['name', 'phone_number'], isInUse: sql`true`, record },
  { table: contacts, columns: ['message', 'answers'], where: sql`is_contact_us`, record },
];

export async function eraseContacts(
  tx: Transaction,
  which: SQL | undefined,
): Promise<ContactRow[]> {
  const rows = await tx.db.delete(contacts).where(which).returning();
  for (const row of rows) await recordHistory(tx, aboutContact(row), { action: 'erase' });
  return rows;
}
