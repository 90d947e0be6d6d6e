import { and, desc, eq, isNull, or } from 'drizzle-orm';
import type { Feed, MappingKind } from '../../../../shared/channels/mappings/schemas';
import { GUEST_TYPE_NAMES } from '../../../../shared/offer/products/enums';
import type { Transaction } from '../../../platform/context';
import { categories, categoryName } from '../../../schema/categories';
import { destinations } from '../../../schema/destinations';
import {
  type ConnectionRow,
  isSoldThrough,
  type MappingRow,
  mappings,
} from '../../../schema/partners';
import { guestTypes, packages, products } from '../../../schema/products';
import { tagsOf } from '../../offer/products/queries';

/** A connection's products in its partner's own codes. */

type Coded = Pick<MappingRow, 'code' | 'name'>;
type Node = { id: string; parentId: string | null; name: string };

/** A category or a destination with no code takes the code of its nearest ancestor that has one. */
function nearest(
  nodes: Map<string, Node>,
  id: string | null | undefined,
  codeOf: (id: string) => Coded | undefined,
): Coded | undefined {
  return id ? (codeOf(id) ?? nearest(nodes, nodes.get(id)?.parentId, codeOf)) : undefined;
}

export async function feedOf(tx: Transaction, connection: ConnectionRow): Promise<Feed> {
  const { db, language } = tx;
  const { organizationId, partnerId } = connection;
  const offered = await db
    .select()
    .from(products)
    .where(isSoldThrough(connection))
    .orderBy(products.code);
  const codes = await db
    .select()
    .from(mappings)
    .where(
      and(
        eq(mappings.partnerId, partnerId),
        or(isNull(mappings.organizationId), eq(mappings.organizationId, organizationId)),
      ),
    )
    .orderBy(desc(mappings.code));
  // Of several codes for one record, the first counts.
  const byRecord = new Map(codes.map((row) => [`${row.parentId} ${row.recordId}`, row]));
  const byId = (nodes: Node[]): Map<string, Node> => new Map(nodes.map((node) => [node.id, node]));
  const trees = {
    CATEGORY: byId(
      await db
        .select({ id: categories.id, parentId: categories.parentId, name: categoryName(language) })
        .from(categories),
    ),
    DESTINATION: byId(
      await db
        .select({ id: destinations.id, parentId: destinations.parentId, name: destinations.name })
        .from(destinations),
    ),
  };
  const allPackages = await db
    .select()
    .from(packages)
    .where(
      and(
        eq(packages.organizationId, organizationId),
        eq(packages.type, 'PRIMARY'),
        eq(packages.status, 'PUBLISHED'),
      ),
    )
    .orderBy(packages.ordinal);
  const allTypes = await db
    .select()
    .from(guestTypes)
    .where(eq(guestTypes.organizationId, organizationId))
    .orderBy(desc(guestTypes.minAge));

  const result: Feed = { products: [], leftOut: [] };
  for (const { id: productId, name: title, categoryId, destinationId } of offered) {
    const own = byRecord.get(`null ${productId}`);
    const missing: Pick<Feed['leftOut'][number], 'kind' | 'name'>[] = own
      ? []
      : [{ kind: 'PRODUCT', name: title }];
    function coded(
      kind: MappingKind,
      records: { id: string; name: string }[],
      parentId: string | null,
    ): (Coded & { id: string })[] {
      return records.flatMap(({ id, name }) => {
        const row = byRecord.get(`${parentId} ${id}`);
        if (!row) missing.push({ kind, name });
        return row ? { id, code: row.code, name: row.name } : [];
      });
    }
    function placed(kind: keyof typeof trees, id: string | null): Coded | null {
      const row = nearest(trees[kind], id, (each) => byRecord.get(`null ${each}`));
      if (id && !row) missing.push({ kind, name: trees[kind].get(id)?.name ?? '' });
      return row ? { code: row.code, name: row.name } : null;
    }
    const [category, destination] = [
      placed('CATEGORY', categoryId),
      placed('DESTINATION', destinationId),
    ];
    const isUnplaced = missing.length > 0;
    const tags = coded('TAG', await tagsOf(tx, productId), null);
    const ofProduct = <Row extends { productId: string }>(rows: Row[]): Row[] =>
      own ? rows.filter((row) => row.productId === productId) : [];
    const options = coded('PACKAGE', ofProduct(allPackages), own?.id ?? null);
    const units = coded(
      'GUEST_TYPE',
      ofProduct(allTypes).map(({ id, type }) => ({ id, name: GUEST_TYPE_NAMES[language][type] })),
      own?.id ?? null,
    );

    const drops = {
      PRODUCT: true,
      CATEGORY: true,
      DESTINATION: true,
      TAG: false,
      PACKAGE: options.length === 0,
      GUEST_TYPE: units.length === 0,
    };
    result.leftOut.push(
      ...missing.map((each) => ({ productId, title, ...each, dropsProduct: drops[each.kind] })),
    );
    if (!own || isUnplaced || drops.PACKAGE || drops.GUEST_TYPE) continue;
    result.products.push({
      code: own.code,
      name: own.name,
      productId,
      title,
      category,
      destination,
      tags: tags.map(({ id, ...tag }) => tag),
      options: options.map(({ id, ...option }) => ({ ...option, optionId: id })),
      units: units.map(({ id, ...unit }) => ({ ...unit, unitId: id })),
    });
  }
  return result;
}
