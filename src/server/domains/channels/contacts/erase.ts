import { sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { recordHistory } from '../../../platform/history';
import { type ContactRow, contacts } from '../../../schema/websites';
import { aboutContact } from './queries';

export const enquiryTexts: TypedTexts = {
  table: contacts,
  columns: ['message', 'answers'],
  about: sql`concat_ws(' ; ', name, phone_number)`,
  where: sql`is_contact_us`,
};

export async function eraseContacts(
  tx: Transaction,
  which: SQL | undefined,
): Promise<ContactRow[]> {
  const rows = await tx.db.delete(contacts).where(which).returning();
  for (const row of rows) await recordHistory(tx, aboutContact(row), { action: 'erase' });
  return rows;
}
