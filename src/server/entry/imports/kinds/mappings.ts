import { and, eq, inArray, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Values } from '../../../../shared/console/imports/kinds';
import {
  isPartKind,
  isSharedKind,
  mappingFields,
} from '../../../../shared/channels/mappings/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { createMapping, updateMapping } from '../../../domains/channels/mappings/edit-mapping';
import { getMapping } from '../../../domains/channels/mappings/queries';
import { isWithin, record, recordsOf } from '../../../domains/channels/mappings/records';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { destinations } from '../../../schema/destinations';
import { type MappingRow, mappings } from '../../../schema/partners';
import { changesBy } from '../changes';
import { type Applied, byRules, differs, type Importer, overlaid, rowByRow } from '../importer';
import { choose, destinationIdOf, idOf, optionsOf, ownerOf, textFor, unknown } from '../look-up';

type Scope = Pick<MappingRow, 'partnerId' | 'kind' | 'organizationId' | 'parentId'>;

/** A partner's code in a spreadsheet may have lost its case. */
export async function findCode(
  tx: Transaction,
  { partnerId, kind, organizationId, parentId }: Scope,
  code: string,
): Promise<MappingRow | undefined> {
  const [row] = await tx.db
    .select()
    .from(mappings)
    .where(
      and(
        eq(mappings.partnerId, partnerId),
        eq(mappings.kind, kind),
        sql`lower(${mappings.code}) = lower(${code})`,
        sql`(${mappings.organizationId}, ${mappings.parentId}) is not distinct from (${organizationId}::uuid, ${parentId}::uuid)`,
      ),
    )
    .orderBy(sql`${mappings.code} <> ${code}`);
  return row;
}

async function recordIdOf(
  tx: Transaction,
  { kind, organizationId }: Scope,
  productId: string | null | undefined,
  text: string,
  current?: string | null,
): Promise<string | undefined> {
  if (kind === 'DESTINATION') return destinationIdOf(tx, 'record', text, current);
  if (kind === 'CATEGORY' || kind === 'TAG')
    return idOf(tx, kind === 'TAG' ? 'tag' : 'category', 'record', text, current);
  const rows = await tx.db
    .select({
      id: record.id,
      code: record.detail,
      names: sql<(string | null)[]>`to_jsonb(record.names)`,
    })
    .from(recordsOf(tx, [kind]))
    .where(isWithin(kind, organizationId, productId));
  return choose(
    rows.map((row) => ({ ...row, names: row.names.flatMap((name) => name ?? []) })),
    'record',
    text,
    current,
  ).id;
}

async function apply(tx: Transaction, values: Values<'mappings'>): Promise<Applied> {
  const { kind, code, productCode } = values;
  const ofPartner = {
    partnerId: choose(await optionsOf(tx, 'partner'), 'partner', values.partner).id,
    organizationId: isSharedKind(kind) ? null : await ownerOf(tx, values.organization),
  };
  const parent =
    isPartKind(kind) && productCode
      ? await findCode(tx, { ...ofPartner, kind: 'PRODUCT', parentId: null }, productCode)
      : undefined;
  if (isPartKind(kind) && !parent)
    throw productCode ? unknown('productCode', productCode) : invalidAt('productCode', isRequired);
  const scope = { ...ofPartner, kind, parentId: parent?.id ?? null };
  const stored = await findCode(tx, scope, code);
  const recordId =
    values.record &&
    (await recordIdOf(tx, scope, parent?.recordId, values.record, stored?.recordId));
  const before = {
    code: stored?.code ?? code,
    name: stored?.name ?? code,
    recordId: stored?.recordId,
  };
  const input = byRules(mappingFields, overlaid(before, { name: values.name, recordId }));
  if (!stored)
    return createMapping(tx, { ...scope, ...input }).then(() => ({ outcome: 'CREATED' }));
  if (!differs(input, before)) return { outcome: 'UNCHANGED' };
  const changes = await changesBy(
    tx,
    'mappings',
    () => mappingImporter.exportRows(tx, [stored.id]),
    () => updateMapping(tx, stored.id, input),
  );
  return { outcome: 'UPDATED', changes };
}

export const mappingImporter: Importer<'mappings'> = {
  keyOf: ({ partner, kind, productCode, code, organization }) => [
    partner,
    kind,
    isPartKind(kind) && productCode,
    code,
    !isSharedKind(kind) && organization,
  ],
  groupOf: ({ partner, kind, productCode, code, organization }) => [
    partner,
    organization,
    isPartKind(kind) ? productCode : code,
  ],
  arrange: (rows) =>
    rows.toSorted((a, b) => Number(isPartKind(a.values.kind)) - Number(isPartKind(b.values.kind))),
  example: {
    partner: 'Example Travel',
    kind: 'PRODUCT',
    code: 'P-1001',
    name: 'Walking tour',
    record: 'EXAMPLE',
  },
  apply: rowByRow<'mappings'>(apply),

  async exportRows(tx, ids) {
    const above = alias(mappings, 'above');
    const selected = await tx.db
      .select({ row: mappings, productCode: above.code, destination: destinations.code })
      .from(mappings)
      .leftJoin(above, eq(above.id, mappings.parentId))
      .leftJoin(destinations, eq(destinations.id, mappings.recordId))
      .where(inArray(mappings.id, ids))
      .orderBy(inOrderOf(mappings.id, ids));
    const rows = [];
    for (const { row, productCode, destination } of selected) {
      const { kind, recordId } = row;
      const own = isSharedKind(kind) ? null : (await getMapping(tx, row.id)).record;
      const listed =
        kind === 'CATEGORY' || kind === 'TAG'
          ? await textFor(tx, kind === 'TAG' ? 'tag' : 'category', recordId)
          : null;
      rows.push({
        ...row,
        productCode,
        record: destination ?? listed ?? own?.detail ?? own?.name,
        partner: await textFor(tx, 'partner', row.partnerId),
        organization: await textFor(tx, 'organization', row.organizationId),
      });
    }
    return rows;
  },
};
