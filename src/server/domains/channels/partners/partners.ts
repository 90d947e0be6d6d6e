import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import {
  type Partner,
  partnerFields,
  type PartnerFields,
  type PartnerQuery,
} from '../../../../shared/channels/partners/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  fieldsIn,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { conflict, conflictAt, found, invalidAt, onConstraint } from '../../../platform/refusal';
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

const partnerKind: RecordKind<typeof partners> = {
  table: partners,
  lock: async (tx, id) =>
    found(await tx.db.select().from(partners).where(eq(partners.id, id)).for('no key update')),
  about: ({ id, name }) => ({ subject: 'Partner', id, name, organizationId: null }),
  snapshot: (_tx, row) => fieldsIn(partnerFields, row),
  constraints: [refuseTakenCode],
};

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

export function createPartner(tx: Transaction, input: PartnerFields): Promise<PartnerRow> {
  return createRecord(tx, partnerKind, input);
}

export async function updatePartner(
  tx: Transaction,
  id: string,
  input: PartnerFields & { version: number },
): Promise<void> {
  await updateRecord(tx, partnerKind, id, input, () => input);
}

export async function deletePartner(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, partnerKind, id, async () => {
    if ((await tx.db.$count(connections, eq(connections.partnerId, id))) > 0)
      throw conflict(isConnected);
  });
}
