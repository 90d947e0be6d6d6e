import { and, eq, sql } from 'drizzle-orm';
import {
  isSharedKind,
  type MappingFields,
  type MappingKind,
  type NewMappingInput,
} from '../../../../shared/channels/mappings/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { conflictAt, forbidden, found, invalidAt, onConstraint } from '../../../platform/refusal';
import { type MappingRow, mappings } from '../../../schema/partners';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { chosenPartner } from '../partners/partners';
import { findMapping } from './queries';
import { isWithin, record, recordsOf } from './records';

const codeTaken = fixedMessage('code_taken', {
  en: 'This partner’s code is listed already.',
  tr: 'İş ortağının bu kodu zaten listede.',
});
const refuseTakenCode = onConstraint('mappings_code_taken', () => conflictAt('code', codeTaken));

function aboutMapping({ id, code, name, organizationId }: MappingRow): HistorySubject {
  return { subject: 'Mapping', id, name: `${code} ${name}`, organizationId };
}

function checkMayMap(tx: Transaction, kind: MappingKind): void {
  if (isSharedKind(kind) && tx.actor.ability.cannot('update', 'Partner')) throw forbidden();
}

type Choice = Pick<MappingRow, 'kind' | 'organizationId' | 'parentId' | 'recordId'>;

async function chosenRecord(
  tx: Transaction,
  { kind, organizationId, parentId, recordId }: Choice,
): Promise<{ name: string; organizationId: string | null } | undefined> {
  if (!recordId) return undefined;
  const productId = parentId && (await findMapping(tx, parentId)).recordId;
  const [row] = await tx.db
    .select({ name: record.name, organizationId: sql<string | null>`record.organization_id` })
    .from(recordsOf(tx, [kind]))
    .where(and(eq(record.id, recordId), isWithin(kind, organizationId, productId)));
  return row;
}

async function snapshot(tx: Transaction, row: MappingRow): Promise<Snapshot> {
  return { code: row.code, name: row.name, record: (await chosenRecord(tx, row))?.name };
}

async function checkRecord(tx: Transaction, choice: Choice): Promise<void> {
  if (choice.recordId && !(await chosenRecord(tx, choice)))
    throw invalidAt('recordId', pleaseSelect);
}

async function ownerOf(
  tx: Transaction,
  input: NewMappingInput,
): Promise<Pick<MappingRow, 'organizationId' | 'parentId'>> {
  if (isSharedKind(input.kind)) return { organizationId: null, parentId: null };
  if (input.kind === 'PRODUCT') {
    const named =
      input.organizationId ??
      organizationIdOf(tx) ??
      (await chosenRecord(tx, { ...input, parentId: null }))?.organizationId;
    return { organizationId: await chosenOrganization(tx, named), parentId: null };
  }
  const parent = input.parentId ? await findMapping(tx, input.parentId) : undefined;
  if (parent?.kind !== 'PRODUCT' || parent.partnerId !== input.partnerId)
    throw invalidAt('parentId', pleaseSelect);
  return { organizationId: parent.organizationId, parentId: parent.id };
}

async function lockMapping(tx: Transaction, id: string): Promise<MappingRow> {
  checkMayMap(tx, (await findMapping(tx, id)).kind);
  return found(await tx.db.select().from(mappings).where(eq(mappings.id, id)).for('no key update'));
}

const mappingKind: RecordKind<typeof mappings> = {
  table: mappings,
  lock: lockMapping,
  about: aboutMapping,
  snapshot,
  constraints: [refuseTakenCode],
};

export async function createMapping(tx: Transaction, input: NewMappingInput): Promise<string> {
  checkMayMap(tx, input.kind);
  await chosenPartner(tx, input.partnerId);
  const columns = { ...input, ...(await ownerOf(tx, input)) };
  await checkRecord(tx, columns);
  return (await createRecord(tx, mappingKind, columns)).id;
}

export async function updateMapping(
  tx: Transaction,
  id: string,
  input: Partial<MappingFields & { version: number }>,
): Promise<void> {
  await updateRecord(tx, mappingKind, id, input, async (row) => {
    await checkRecord(tx, { ...row, ...input });
    return input;
  });
}

export async function deleteMapping(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, mappingKind, id);
}
