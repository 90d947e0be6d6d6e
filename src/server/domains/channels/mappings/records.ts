import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import {
  isPartKind,
  isSharedKind,
  type MappableRecord,
  type MappingKind,
  type RecordQuery,
} from '../../../../shared/channels/mappings/schemas';
import { GUEST_TYPE_NAMES } from '../../../../shared/offer/products/enums';
import { type Language, localeOf } from '../../../../shared/language';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, listPage, matching } from '../../../platform/lists';
import { categories } from '../../../schema/categories';
import { destinations } from '../../../schema/destinations';
import { tags } from '../../../schema/dictionaries';
import { mappings } from '../../../schema/partners';
import { guestTypes, packages, products } from '../../../schema/products';

/** Kervan's records that a partner's code can stand for, of any kind, in one shape. */

export const record = {
  id: sql<string>`record.id`,
  name: sql<string>`record.name`,
  detail: sql<string | null>`record.detail`,
};

/**
 * `names` are all the record's names, in every language. Only a package or a guest type has a
 * product.
 */
function selectKind({ language }: Transaction, kind: MappingKind): SQL {
  const named = (table: string, field = 'name'): SQL =>
    sql`content_in(${sql.raw(table)}.content, ${sql.raw(table)}.content_language, ${field}, ${localeOf(language)})`;
  const every = (field: string): SQL =>
    sql`array(select value ->> ${field}::text from jsonb_each(own.content))`;
  const typeIn = (each: Language): SQL =>
    sql`${JSON.stringify(GUEST_TYPE_NAMES[each])}::text::jsonb ->> own.type`;
  const nobody = sql`null::uuid, null::uuid`;
  return {
    CATEGORY: sql`${named('own')}, ${named('above')}, ${every('name')}, ${nobody}
      from ${categories} own left join ${categories} above on above.id = own.parent_id`,
    DESTINATION: sql`own.name, above.name, array[own.name], ${nobody}
      from ${destinations} own left join ${destinations} above on above.id = own.parent_id where own.status = 'PUBLISHED'`,
    TAG: sql`${named('own')}, null::text, ${every('name')}, ${nobody} from ${tags} own`,
    PRODUCT: sql`own.name, own.code, own.name || ${every('title')}, own.organization_id, null::uuid from ${products} own where own.status <> 'ARCHIVED'`,
    PACKAGE: sql`own.name, own.code, array[own.name], own.organization_id, own.product_id from ${packages} own where own.type = 'PRIMARY'`,
    GUEST_TYPE: sql`${typeIn(language)}, null::text, array[${typeIn('en')}, ${typeIn('tr')}], own.organization_id, own.product_id from ${guestTypes} own`,
  }[kind];
}

export function recordsOf(tx: Transaction, kinds: readonly MappingKind[]): SQL {
  const selects = kinds.map((kind) => sql`select ${kind}::text, own.id, ${selectKind(tx, kind)}`);
  return sql`(${sql.join(selects, sql` union all `)}) record (kind, id, name, detail, names, organization_id, product_id)`;
}

/**
 * The records that a mapping may choose from. They must belong to the mapping's organization unless
 * they are shared, and a package or a guest type must belong to the mapping's product.
 */
export function isWithin(
  kind: MappingKind,
  organizationId: string | null | undefined,
  productId: string | null | undefined,
): SQL | undefined {
  return and(
    organizationId && !isSharedKind(kind)
      ? sql`record.organization_id = ${organizationId}`
      : undefined,
    isPartKind(kind) ? sql`record.product_id = ${productId ?? null}` : undefined,
  );
}

export async function listRecords(
  tx: Transaction,
  query: RecordQuery,
): Promise<Page<MappableRecord>> {
  const { kind, parentId, unmappedFor } = query;
  const [parent] = parentId
    ? await tx.db.select().from(mappings).where(eq(mappings.id, parentId))
    : [];
  const where = and(
    isWithin(kind, organizationIdOf(tx) ?? query.organizationId, parent?.recordId),
    matching(sql`fold(concat_ws(' ', array_to_string(record.names, ' '), record.detail))`, query.q),
    unmappedFor
      ? sql`not exists (select from ${mappings} where partner_id = ${unmappedFor} and record_id = record.id)`
      : undefined,
  );
  return listPage(
    tx,
    tx.db
      .select(record)
      .from(recordsOf(tx, [kind]))
      .where(where),
    { query, sorts: { name: alphabetical(record.name) }, id: record.id },
  );
}
