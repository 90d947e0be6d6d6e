import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { type Figure, FIGURES, THRESHOLDS } from '../../../../shared/console/quality/rules';
import type {
  CountedBooking,
  CountedQuery,
  Quality,
  QualityQuery,
} from '../../../../shared/console/quality/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { productRatings } from '../../../schema/guest-reviews';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { findOrganization } from '../../suppliers/organizations/record';
import { conditionsOf, isRecent } from './figures';

type Part = 'among' | 'against';

const columnOf = (figure: Figure, part: Part): SQL => sql.raw(`"${figure}_${part}"`);

function countOf(figure: Figure, part: Part): SQL<number> {
  return sql<number>`coalesce(counts.${columnOf(figure, part)}, 0)`;
}

function rateOf(count: SQL, figure: Figure): SQL<number | null> {
  return sql`round(10000.0 * ${count} / nullif(${countOf(figure, 'among')}, 0))::int`;
}

const ANSWERED = sql<number>`(${countOf('requests', 'among')} - ${countOf('requests', 'against')})`;

const RATES = {
  cancellationRate: rateOf(countOf('cancellations', 'against'), 'cancellations'),
  answerRate: rateOf(ANSWERED, 'requests'),
  noShowRate: rateOf(countOf('noShows', 'against'), 'noShows'),
};

const RATING = sql<number | null>`round(rated.sum::numeric / nullif(rated.count, 0), 1)::float8`;
const RATING_COUNT = sql<number>`coalesce(rated.count, 0)::int`;

/** By the rounded rates, so that a flag always agrees with the figure beside it. */
const FLAGS = sql<Figure[]>`array_remove(array[
  case when ${RATES.cancellationRate} > ${THRESHOLDS.cancellations} then 'cancellations' end,
  case when ${RATES.answerRate} < ${THRESHOLDS.requests} then 'requests' end,
  case when ${RATES.noShowRate} > ${THRESHOLDS.noShows} then 'noShows' end
], null)`;

function selectQuality(tx: Transaction, where: SQL | undefined, id?: string): Rows<Quality> {
  const counts = FIGURES.flatMap((figure) =>
    (['among', 'against'] as const).map(
      (part) =>
        sql`(count(*) filter (where ${conditionsOf(tx, figure)[part]}))::int as ${columnOf(figure, part)}`,
    ),
  );
  return tx.db
    .select({
      id: organizations.id,
      name: organizations.name,
      confirmedBookings: countOf('cancellations', 'among'),
      supplierCancellations: countOf('cancellations', 'against'),
      requestsDue: countOf('requests', 'among'),
      requestsAnswered: ANSWERED,
      departedBookings: countOf('noShows', 'among'),
      noShowBookings: countOf('noShows', 'against'),
      ...RATES,
      rating: RATING,
      ratingCount: RATING_COUNT,
      flags: sql<Figure[]>`to_jsonb(${FLAGS})`,
    })
    .from(organizations)
    .leftJoin(
      sql`(
        select organization_id, ${sql.join(counts, sql`, `)}
        from ${reservations} where ${isRecent(tx, id)} group by organization_id
      ) counts`,
      sql`counts.organization_id = ${organizations.id}`,
    )
    .leftJoin(
      sql`(
        select organization_id, sum(count) as count, sum(sum) as sum
        from ${productRatings} where on_marketplace group by organization_id
      ) rated`,
      sql`rated.organization_id = ${organizations.id}`,
    )
    .where(and(owned(tx, organizations.id), filter(organizations.id, id), where));
}

/** The approved organizations that match. */
export function selectSuppliers(
  tx: Transaction,
  { q, organizationType, flagged }: Pick<QualityQuery, 'q' | 'organizationType' | 'flagged'>,
): Rows<Quality> {
  return selectQuality(
    tx,
    and(
      eq(organizations.status, 'APPROVED'),
      matching(organizations.searchText, q),
      filter(organizations.organizationType, organizationType),
      filter(sql`(cardinality(${FLAGS}) > 0)`, flagged),
    ),
  );
}

export function listQuality(tx: Transaction, query: QualityQuery): Promise<Page<Quality>> {
  return listPage(tx, selectSuppliers(tx, query), {
    query,
    sorts: {
      name: alphabetical(organizations.name),
      confirmedBookings: countOf('cancellations', 'among'),
      ...RATES,
      rating: RATING,
    },
    id: organizations.id,
    nullsLast: true,
  });
}

export async function getQuality(tx: Transaction, id: string): Promise<Quality> {
  return found(await selectQuality(tx, undefined, id));
}

export async function listCounted(
  tx: Transaction,
  id: string,
  query: CountedQuery,
): Promise<Page<CountedBooking>> {
  await findOrganization(tx, id);
  const rows = tx.db
    .select({
      id: reservations.id,
      reference: reservations.reference,
      product: { id: products.id, name: products.name },
      date: reservations.date,
      time: reservations.time,
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(
      and(
        isRecent(tx, id),
        conditionsOf(tx, query.figure).against,
        matching(sql`fold(${reservations.reference} || ' ' || ${products.name})`, query.q),
      ),
    );
  return listPage(tx, rows, { query, sorts: { date: reservations.startsAt }, id: reservations.id });
}
