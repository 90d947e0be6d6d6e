import { and, eq, gte } from 'drizzle-orm';
import { addDays, localDateAt } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { maySell } from '../../../../shared/offer/pricing/net-price';
import type { AllotmentFields } from '../../../../shared/offer/quota/allotment-schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { conflict, conflictAt, invalidAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { type AllotmentRow, allotments } from '../../../schema/allotments';
import { packages, type ProductRow, products } from '../../../schema/products';
import { findPart, lockPart, lockProduct, readProduct } from '../products/record';
import { readAgent } from './allotment-queries';
import { allottedPoolsOf, checkCapacity, DAYS_ALLOTTED_AHEAD } from './allotted-pools';
import { planAnnouncements } from './announce-releases';
import { keptSeatsChanged } from './domain-events';

/** An allotment changes under its product's lock, as a quota contract does. */

const MOST_ALLOTMENTS = 200;

const notAPrimary = fixedMessage('unknown_package', {
  en: 'Choose a primary package of one of your products',
  tr: 'Ürünlerinizden birinin ana paketini seçin',
});
const otherProduct = fixedMessage('allotment_keeps_its_product', {
  en: 'An allotment cannot move to another product. Add a new one instead.',
  tr: 'Bir tahsis başka bir ürüne taşınamaz. Bunun yerine yenisini ekleyin.',
});
const agentCannotSell = fixedMessage('agent_may_not_sell', {
  en: 'This agent is switched off or may not sell this product, so no seats can be kept for it.',
  tr: 'Bu acente kapalı veya bu ürünü satamıyor; bu yüzden ona yer ayrılamaz.',
});
const tooFarAhead = fixedMessage('allotment_too_far_ahead', {
  en: 'An allotment can reach at most three years ahead',
  tr: 'Bir tahsis en fazla üç yıl ileriye uzanabilir',
});
const tooMany = fixedMessage('too_many_allotments', {
  en: `A product and an agent can each have at most ${MOST_ALLOTMENTS} allotments that have not ended.`,
  tr: `Bir ürünün veya acentenin sona ermemiş en fazla ${MOST_ALLOTMENTS} tahsisi olabilir.`,
});
const keepsNothing = fixedMessage('allotment_keeps_nothing', {
  en: 'This would keep no seats. On these days and times, the package has no open departure with a capacity whose release is still to come.',
  tr: 'Bu tahsis hiç yer ayırmaz. Paketin bu gün ve saatlerde açık, kapasiteli ve serbest bırakma zamanı gelmemiş bir kalkışı yok.',
});

/** `name` is the product's, by which the agent's history tells its allotments apart. */
function allotmentKind(name: string): RecordKind<typeof allotments> {
  return {
    table: allotments,
    lock: async (tx, id) => (await lockPart(tx, allotments, id)).row,
    about: ({ id, organizationId, agentId }) => ({
      subject: 'Allotment',
      id,
      name,
      organizationId,
      rootId: agentId,
    }),
    async snapshot(tx, row) {
      const { startDate, endDate, weekdays, startTimes, skippedDates, seats, releaseHours } = row;
      return {
        agent: (await readAgent(tx, row.agentId)).name,
        package: (await findPart(tx, packages, row.packageId)).name,
        ...{ startDate, endDate, weekdays, startTimes, skippedDates, seats, releaseHours },
      };
    },
  };
}

async function productOfPrimary(
  tx: Transaction,
  organizationId: string,
  packageId: string,
): Promise<string> {
  const [primary] = await tx.db
    .select({ productId: packages.productId })
    .from(packages)
    .where(
      and(
        eq(packages.id, packageId),
        eq(packages.organizationId, organizationId),
        eq(packages.type, 'PRIMARY'),
      ),
    );
  if (!primary) throw invalidAt('packageId', notAPrimary);
  return primary.productId;
}

function checkReach(tx: Transaction, { timeZone }: ProductRow, { endDate }: AllotmentFields): void {
  if (endDate > addDays(localDateAt(tx.now, timeZone), DAYS_ALLOTTED_AHEAD))
    throw invalidAt('endDate', tooFarAhead);
}

/** Ends a creation or an edit, once the row is written. */
async function takeEffect(
  tx: Transaction,
  product: ProductRow,
  row: AllotmentRow,
  { mustKeepSeats }: { mustKeepSeats: boolean },
): Promise<void> {
  for (const column of ['productId', 'agentId'] as const) {
    const current = and(eq(allotments[column], row[column]), gte(allotments.endDate, todayOf(tx)));
    if ((await tx.db.$count(allotments, current)) > MOST_ALLOTMENTS) throw conflict(tooMany);
  }
  const allotted = await allottedPoolsOf(tx, product);
  const pools = allotted?.pools.filter((pool) => allotted.isIn(row.id, pool)) ?? [];
  if (mustKeepSeats && pools.length === 0) throw conflict(keepsNothing);
  if (allotted) await checkCapacity({ ...allotted, pools });
  await planAnnouncements(tx, row);
  await tx.emit(keptSeatsChanged, row);
}

export async function addAllotment(
  tx: Transaction,
  agentId: string,
  fields: AllotmentFields,
): Promise<string> {
  const agent = await readAgent(tx, agentId);
  const { organizationId } = agent;
  const productId = await productOfPrimary(tx, organizationId, fields.packageId);
  const product = await lockProduct(tx, productId);
  if (!agent.active || !maySell(agent, productId)) throw conflictAt('packageId', agentCannotSell);
  checkReach(tx, product, fields);
  const columns = { ...fields, organizationId, productId, agentId };
  const row = await createRecord(tx, allotmentKind(product.name), columns);
  await takeEffect(tx, product, row, { mustKeepSeats: true });
  return row.id;
}

async function productOf(tx: Transaction, id: string): Promise<ProductRow> {
  return readProduct(tx, (await findPart(tx, allotments, id)).productId);
}

export async function updateAllotment(
  tx: Transaction,
  id: string,
  input: AllotmentFields & { version: number },
): Promise<void> {
  const product = await productOf(tx, id);
  const kind = allotmentKind(product.name);
  const { before, after } = await updateRecord(tx, kind, id, input, async (row) => {
    if ((await productOfPrimary(tx, row.organizationId, input.packageId)) !== row.productId)
      throw invalidAt('packageId', otherProduct);
    checkReach(tx, product, input);
    return input;
  });
  // An edit may end an allotment, or give its seats back early.
  await takeEffect(tx, product, after, { mustKeepSeats: false });
  if (before.startDate < after.startDate || before.endDate > after.endDate)
    await tx.emit(keptSeatsChanged, before);
}

export async function deleteAllotment(tx: Transaction, id: string): Promise<void> {
  const { name } = await productOf(tx, id);
  await deleteRecord(tx, allotmentKind(name), id, (row) => tx.emit(keptSeatsChanged, row));
}

/**
 * Runs a change that suspends, resumes or removes an agent's allotments. Their products are locked
 * first, since a booking locks its product before its agent.
 */
export async function changingAllottedAgent(
  tx: Transaction,
  agentId: string,
  change: () => Promise<unknown>,
): Promise<void> {
  const rows = await tx.db
    .select({ row: allotments, product: products })
    .from(allotments)
    .innerJoin(products, eq(products.id, allotments.productId))
    .where(
      and(
        owned(tx, allotments.organizationId),
        eq(allotments.agentId, agentId),
        gte(allotments.endDate, addDays(todayOf(tx), -1)),
      ),
    )
    .orderBy(products.id)
    .for('update', { of: products });
  await change();

  for (const product of new Map(rows.map((each) => [each.product.id, each.product])).values()) {
    const allotted = await allottedPoolsOf(tx, product);
    if (!allotted) continue;
    const pools = allotted.pools.filter((pool) =>
      allotted.allottedIn(pool).some(({ agent }) => agent.id === agentId),
    );
    await checkCapacity({ ...allotted, pools });
  }
  for (const { row } of rows) await tx.emit(keptSeatsChanged, row);
}
