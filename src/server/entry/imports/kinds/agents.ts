import { and, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import {
  agentFields,
  type AgentFields,
  type CreditLimit,
} from '../../../../shared/channels/agents/schemas';
import type { Values } from '../../../../shared/console/imports/kinds';
import { isRequired } from '../../../../shared/field-messages';
import { amount } from '../../../../shared/fields';
import { formatMoney } from '../../../../shared/format';
import { inE164, phoneIn } from '../../../../shared/phone';
import { fold } from '../../../../shared/text';
import { createAgent, updateAgent } from '../../../domains/channels/agents/edit-agent';
import { withoutDeleted } from '../../../domains/channels/selling-terms/terms';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { invalidAt } from '../../../platform/refusal';
import { type AgentRow, agents } from '../../../schema/agents';
import { products } from '../../../schema/products';
import { changesBy } from '../changes';
import {
  type Applied,
  byRules,
  differs,
  type ExportedRow,
  type Importer,
  overlaid,
  rowByRow,
} from '../importer';
import { keepingZeros } from '../leading-zeros';
import { choose, ownerOf, textFor } from '../look-up';

/** A row gives an agent's details and its usual terms. Net prices and seasons stay as they are. */

type Cells = Values<'agents'>;

/** A cell of products that stands for every published one. An export writes the first. */
const EVERY_PRODUCT = ['*', 'all', 'tumu', 'hepsi'];

const cellRules = z.object({ creditLimit: amount.optional() });

export async function findAgentByName(
  tx: Transaction,
  organizationId: string,
  name: string,
): Promise<AgentRow | undefined> {
  const [row] = await tx.db
    .select()
    .from(agents)
    .where(
      and(eq(agents.organizationId, organizationId), sql`fold(${agents.name}) = fold(${name})`),
    );
  return row;
}

async function productIdsIn(
  tx: Transaction,
  organizationId: string,
  text: string,
  stored: string[] | null | undefined,
): Promise<string[] | null> {
  if (EVERY_PRODUCT.includes(fold(text))) return null;
  const own = await tx.db
    .select({ id: products.id, code: products.code, name: products.name })
    .from(products)
    .where(eq(products.organizationId, organizationId));
  const choices = own.map((row) => ({ ...row, names: [row.name] }));
  const names = text.split(/[,;|]/).flatMap((part) => part.trim() || []);
  const ids = new Set(names.map((name) => choose(choices, 'products', name).id));
  // Their order means nothing, and so is no change.
  return stored?.length === ids.size && stored.every((id) => ids.has(id)) ? stored : [...ids];
}

/** The row's limit replaces the one in its currency. */
function limitsWith(stored: CreditLimit[], { creditLimit, currency }: Cells): CreditLimit[] {
  if (creditLimit === undefined) return stored;
  if (!currency) throw invalidAt('currency', isRequired);
  const limit = { currency, amount: creditLimit };
  const index = stored.findIndex((each) => each.currency === currency);
  return index < 0 ? [...stored, limit] : stored.with(index, limit);
}

async function inputOf(
  tx: Transaction,
  organizationId: string,
  values: Cells,
  stored?: AgentRow,
): Promise<AgentFields> {
  const { products: sold, creditLimit, currency, organization, phone, ...cells } = values;
  byRules(cellRules, values);
  if (!stored && cells.commissionRate === undefined) throw invalidAt('commissionRate', isRequired);
  const {
    id,
    version,
    createdAt,
    updatedAt,
    organizationId: owner,
    ...before
  } = stored ?? ({} as Partial<AgentRow>);
  return byRules(
    agentFields,
    overlaid<object>(before, {
      ...cells,
      // The name found the agent, whatever its case and accents.
      name: stored?.name ?? cells.name,
      taxNumber: keepingZeros(cells.taxNumber, stored?.taxNumber),
      phone: phoneIn(phone ?? stored?.phone ?? ''),
      productIds: sold && (await productIdsIn(tx, organizationId, sold, stored?.productIds)),
      creditLimits: limitsWith(stored?.creditLimits ?? [], values),
    }),
  );
}

/** A row has room for one credit limit: that in `currency`, or else the first. */
async function rowsOf(
  tx: Transaction,
  ids: string[],
  currency?: string,
): Promise<ExportedRow<'agents'>[]> {
  const selected = await tx.db
    .select()
    .from(agents)
    .where(inArray(agents.id, ids))
    .orderBy(inOrderOf(agents.id, ids));
  const productIds = [...new Set(selected.flatMap((row) => row.productIds ?? []))];
  const coded = await tx.db
    .select({ id: products.id, code: products.code })
    .from(products)
    .where(inArray(products.id, productIds))
    .orderBy(products.code);
  const rows = [];
  for (const row of selected) {
    const limit = row.creditLimits.find((each) => !currency || each.currency === currency);
    const sold = coded.filter(({ id }) => row.productIds?.includes(id));
    rows.push({
      ...row,
      products: row.productIds ? sold.map(({ code }) => code).join(', ') : EVERY_PRODUCT[0],
      creditLimit: limit?.amount,
      currency: limit?.currency,
      creditLimits: row.creditLimits
        .map((each) => formatMoney(each.amount, each.currency, tx.language))
        .join('; '),
      organization: await textFor(tx, 'organization', row.organizationId),
    });
  }
  return rows;
}

async function apply(tx: Transaction, values: Cells): Promise<Applied> {
  const organizationId = await ownerOf(tx, values.organization);
  const found = await findAgentByName(tx, organizationId, values.name);
  const stored = found && (await withoutDeleted(tx, found));
  const input = await inputOf(tx, organizationId, values, stored);
  if (!stored) {
    await createAgent(tx, { ...input, organizationId });
    return { outcome: 'CREATED' };
  }
  if (!differs({ ...input, phone: input.phone && inE164(input.phone) }, stored))
    return { outcome: 'UNCHANGED' };
  const changes = await changesBy(
    tx,
    'agents',
    () => rowsOf(tx, [stored.id], values.currency),
    () => updateAgent(tx, stored.id, { ...input, version: stored.version }),
  );
  return { outcome: 'UPDATED', changes };
}

export const agentImporter: Importer<'agents'> = {
  keyOf: ({ name, organization }) => [name, organization],
  example: {
    name: 'Example Hotel Desk',
    email: 'desk@example.com',
    locale: 'EN',
    commissionRate: 2000,
    creditLimit: 500_000,
    currency: 'EUR',
    active: true,
  },
  apply: rowByRow<'agents'>(apply),
  exportRows: (tx, ids) => rowsOf(tx, ids),
};
