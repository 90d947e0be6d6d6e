import { eq, inArray, sql } from 'drizzle-orm';
import { country } from '../../../../shared/fields';
import type { Transaction } from '../../../platform/context';
import { lineage } from '../../../platform/trees';
import { type DestinationRow, destinations } from '../../../schema/destinations';
import { type ProductRow, products } from '../../../schema/products';
import { findOrganization } from '../../suppliers/organizations/record';

/** Where a product takes place, for a reseller's catalogue. */
interface Whereabouts {
  /** Of its destination. */
  code: string;
  name: string;
  /** The city that the destination lies in, or else the destination itself. */
  city: string;
  /** ISO 3166-1 alpha-2. */
  country: string;
}

type Step = Pick<DestinationRow, 'type' | 'code' | 'name'>;

/** A product with no destination, or none under a country, is where its supplier is. */
export async function whereaboutsOf(
  tx: Transaction,
  organizationId: string,
): Promise<(product: Pick<ProductRow, 'destinationId'>) => Whereabouts> {
  const { city, country: home } = await findOrganization(tx, organizationId);
  const inUse = tx.db
    .select({ id: products.destinationId })
    .from(products)
    .where(eq(products.organizationId, organizationId));
  const steps = lineage(
    destinations,
    destinations.id,
    ({ type, code, name }) =>
      sql`jsonb_build_object('type', ${type}, 'code', ${code}, 'name', ${name})`,
  );
  const rows = await tx.db
    .select({
      id: destinations.id,
      code: destinations.code,
      name: destinations.name,
      path: sql<Step[]>`to_json(${steps})`,
    })
    .from(destinations)
    .where(inArray(destinations.id, inUse));

  const byId = new Map<string | null, Whereabouts>(
    rows.map(({ id, code, name, path }) => [
      id,
      {
        code,
        name,
        city: path.findLast(({ type }) => type === 'CITY')?.name ?? name,
        country: country.safeParse(path.find(({ type }) => type === 'COUNTRY')?.code).data ?? home,
      },
    ]),
  );
  return ({ destinationId }) =>
    byId.get(destinationId) ?? { code: city, name: city, city, country: home };
}
