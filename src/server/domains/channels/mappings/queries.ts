import { and, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import {
  type MappableRecord,
  type Mapping,
  type MappingKind,
  type MappingQuery,
  PART_KINDS,
} from '../../../../shared/channels/mappings/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { type MappingRow, mappings, partners } from '../../../schema/partners';
import { recordsOf } from './records';

/** The least similarity for a suggestion, on pg_trgm's scale from 0 to 1. */
const CLOSE_ENOUGH = 0.4;

const parent = alias(mappings, 'parent');

function isReadable(tx: Transaction): SQL | undefined {
  const own = owned(tx, mappings.organizationId);
  return own && or(own, isNull(mappings.organizationId));
}

function candidates(tx: Transaction, kinds: readonly MappingKind[]): SQL {
  return sql`${recordsOf(tx, kinds)} where record.kind = ${mappings.kind}
    and (record.organization_id is null or record.organization_id = ${mappings.organizationId})
    and (record.product_id is null or record.product_id = ${parent.recordId})`;
}

const AS_JSON = sql`jsonb_build_object('id', record.id, 'name', record.name, 'detail', record.detail)`;

function recordOf(tx: Transaction, kinds: readonly MappingKind[]): SQL<MappableRecord | null> {
  return sql`(select ${AS_JSON} from ${candidates(tx, kinds)} and record.id = ${mappings.recordId})`;
}

/** Two records that are equally close, as two districts named Merkez are, give no suggestion. */
function suggestionOf(tx: Transaction, kinds: readonly MappingKind[]): SQL<MappableRecord | null> {
  return sql`(
    select (array_agg(found))[1] from (
      select ${AS_JSON} as found, (
        select max(case when fold(each) = fold(${mappings.name}) then 2 else similarity(fold(each), fold(${mappings.name})) end)
        from unnest(record.names) each
      ) as score
      from ${candidates(tx, kinds)} order by score desc nulls last fetch first 1 row with ties
    ) closest where score >= ${CLOSE_ENOUGH} having count(*) = 1
  )`;
}

function selectMappings(
  tx: Transaction,
  kinds: readonly MappingKind[],
  where: SQL | undefined,
  suggests: boolean,
): Rows<Mapping> {
  const { id, kind, organizationId, code, name, version } = mappings;
  const mapped = recordOf(tx, kinds);
  return tx.db
    .select({
      ...{ id, kind, organizationId, code, name, version },
      partner: { id: partners.id, name: partners.name, code: partners.code },
      parent: { id: parent.id, code: parent.code },
      record: mapped,
      suggestion: sql<MappableRecord | null>`case when ${suggests} and ${mapped} is null then ${suggestionOf(tx, kinds)} end`,
    })
    .from(mappings)
    .innerJoin(partners, eq(partners.id, mappings.partnerId))
    .leftJoin(parent, eq(parent.id, mappings.parentId))
    .where(and(isReadable(tx), inArray(kind, [...kinds]), where));
}

export async function listMappings(tx: Transaction, query: MappingQuery): Promise<Page<Mapping>> {
  const kinds = query.kind === 'PRODUCT' ? (['PRODUCT', ...PART_KINDS] as const) : [query.kind];
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${mappings.code}, ${mappings.name}, ${parent.code}, ${parent.name}))`,
      query.q,
    ),
    filter(mappings.partnerId, query.partnerId),
    filter(mappings.organizationId, query.organizationId),
    filter(sql`(${recordOf(tx, kinds)} is null)`, query.unmapped),
  );
  // Sorts a product's packages and guest types directly after the product.
  const grouped = (key: 'code' | 'name'): SQL =>
    sql`(${alphabetical(sql`coalesce(${parent[key]}, ${mappings[key]})`)}, coalesce(${parent.id}, ${mappings.id}),
      array_position('{PRODUCT,PACKAGE,GUEST_TYPE}', ${mappings.kind}), ${mappings[key]})`;
  const page = await listPage(tx, selectMappings(tx, kinds, where, false), {
    query,
    sorts: { code: grouped('code'), name: grouped('name') },
    id: mappings.id,
  });
  // A suggestion compares a mapping with every record, so suggestions are made only for the rows of
  // this page.
  const suggested = await selectMappings(
    tx,
    kinds,
    inArray(
      mappings.id,
      page.items.map(({ id }) => id),
    ),
    true,
  );
  return {
    ...page,
    items: page.items.map((item) => suggested.find(({ id }) => id === item.id) ?? item),
  };
}

export async function findMapping(tx: Transaction, id: string): Promise<MappingRow> {
  return found(
    await tx.db
      .select()
      .from(mappings)
      .where(and(eq(mappings.id, id), isReadable(tx))),
  );
}

export async function getMapping(tx: Transaction, id: string): Promise<Mapping> {
  return found(
    await selectMappings(tx, [(await findMapping(tx, id)).kind], eq(mappings.id, id), true),
  );
}
