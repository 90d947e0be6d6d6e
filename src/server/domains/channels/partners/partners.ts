import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  Partner,
  PartnerFields,
  PartnerQuery,
} from '../../../../shared/channels/partners/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { created, edited } from '../../../platform/records';
import {
  checkVersion,
  conflict,
  conflictAt,
  found,
  invalidAt,
  onConstraint,
} from '../../../platform/refusal';
import { connections, type PartnerRow, partners } from '../../../schema/partners';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another partner has this code.',
  tr: 'Bu kodu başka bir iş ortağı kullanıyor.',
});
const isConnected = fixedMessage('in_use', {
  en: 'A supplier has connected this partner, so it cannot be deleted. Switch it off instead.',
  tr: 'Bu iş ortağı bir tedarikçiye bağlı olduğu için silinemez. Bunun yerine kapatın.',
});
const refuseTakenCode = onConstraint('partners_code_taken', () => conflictAt('code', codeTaken));

function record(
  tx: Transaction,
  action: string,
  { id, name }: PartnerRow,
  rows: { before?: PartnerRow; after?: PartnerRow },
): Promise<void> {
  const [before, after] = [rows.before, rows.after].map(
    (row) => row && { name: row.name, code: row.code, note: row.note, active: row.active },
  );
  return recordHistory(
    tx,
    { subject: 'Partner', id, name, organizationId: null },
    { action, before, after },
  );
}

export function listPartners(tx: Transaction, query: PartnerQuery): Promise<Page<Partner>> {
  const rows = tx.db
    .select()
    .from(partners)
    .where(
      and(
        matching(sql`fold(${partners.name} || ' ' || ${partners.code})`, query.q),
        filter(partners.active, query.active),
      ),
    );
  return listPage(tx, rows, {
    query,
    sorts: { name: alphabetical(partners.name), code: partners.code },
    id: partners.id,
  });
}

export async function getPartner(tx: Transaction, id: string): Promise<Partner> {
  return found(await tx.db.select().from(partners).where(eq(partners.id, id)));
}

/** The partner that a form has chosen. */
export async function chosenPartner(tx: Transaction, id: string): Promise<Partner> {
  const [row] = await tx.db.select().from(partners).where(eq(partners.id, id));
  if (!row) throw invalidAt('partnerId', pleaseSelect);
  return row;
}

export async function createPartner(tx: Transaction, input: PartnerFields): Promise<PartnerRow> {
  const after = found(
    await tx.db
      .insert(partners)
      .values({ ...input, ...created(tx) })
      .returning()
      .catch(refuseTakenCode),
  );
  await record(tx, 'create', after, { after });
  return after;
}

export async function updatePartner(
  tx: Transaction,
  id: string,
  input: PartnerFields & { version: number },
): Promise<PartnerRow> {
  const before = found(
    await tx.db.select().from(partners).where(eq(partners.id, id)).for('no key update'),
  );
  checkVersion(before, input);
  const after = found(
    await tx.db
      .update(partners)
      .set({ ...input, ...edited(tx, before) })
      .where(eq(partners.id, id))
      .returning()
      .catch(refuseTakenCode),
  );
  await record(tx, 'update', after, { before, after });
  return after;
}

export async function deletePartner(tx: Transaction, id: string): Promise<void> {
  if ((await tx.db.$count(connections, eq(connections.partnerId, id))) > 0)
    throw conflict(isConnected);
  const before = found(await tx.db.delete(partners).where(eq(partners.id, id)).returning());
  await record(tx, 'delete', before, { before });
}
