import { and, eq, gt, inArray, ne } from 'drizzle-orm';
import { after, MINUTE } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { NeedFields, NewNeedInput } from '../../../../shared/offer/resources/need-schemas';
import type { ResourceKind } from '../../../../shared/resource-kinds';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { conflict, conflictAt, invalidAt } from '../../../platform/refusal';
import { type PackageRow, packages } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { type NeedRow, resourceNeeds, resources } from '../../../schema/resources';
import { recordProductChange } from '../products/domain-events';
import { aboutPart, findPart, lockProduct, partsOf, type ProductKey } from '../products/record';
import { rewriteClaims } from './claims';
import { lockResources } from './fleet';
import { nameInHistory } from './edit-resource';
import { refit } from './refit';

/** A need changes under its product's lock, so that no sale is made by the old one meanwhile. */

const MOST_NEEDS = 10;

const notAPrimary = fixedMessage('unknown_package', {
  en: 'Choose a primary package of one of your products',
  tr: 'Ürünlerinizden birinin ana paketini seçin',
});
const unknownResource = fixedMessage('unknown_resource', {
  en: 'Choose among your own resources',
  tr: 'Kendi kaynaklarınız arasından seçin',
});
const mixedKinds = fixedMessage('mixed_resource_kinds', {
  en: 'These are not all of one kind. Add a need for each kind.',
  tr: 'Bunların hepsi aynı türde değil. Her tür için ayrı bir ihtiyaç ekleyin.',
});
const listedTwice = fixedMessage('resource_needed_twice', {
  en: 'Another need of this package already has one of these resources.',
  tr: 'Bu kaynaklardan biri, paketin başka bir ihtiyacında zaten var.',
});
const tooMany = fixedMessage('too_many_needs', {
  en: `A package can have at most ${MOST_NEEDS} needs.`,
  tr: `Bir paketin en fazla ${MOST_NEEDS} ihtiyacı olabilir.`,
});

async function lockFor(tx: Transaction, { productId, organizationId }: ProductKey): Promise<void> {
  await lockProduct(tx, productId);
  await lockResources(tx, organizationId);
}

/** Its history is its package's. */
function needKind(sold: PackageRow): RecordKind<typeof resourceNeeds> {
  return {
    table: resourceNeeds,
    async lock(tx, id) {
      await lockFor(tx, sold);
      return findPart(tx, resourceNeeds, id);
    },
    about: ({ id }) => aboutPart('ResourceNeed', { ...sold, id }),
    async snapshot(tx, { resourceIds, isShared, minutes, turnaroundMinutes }) {
      const listed = await tx.db.select().from(resources).where(inArray(resources.id, resourceIds));
      return { resources: listed.map(nameInHistory).sort(), isShared, minutes, turnaroundMinutes };
    },
    record: recordProductChange,
  };
}

async function packageOfNeed(tx: Transaction, id: string): Promise<PackageRow> {
  return findPart(tx, packages, (await findPart(tx, resourceNeeds, id)).packageId);
}

/** Checks a need's resources, and gives their kind. */
async function kindOf(
  tx: Transaction,
  sold: PackageRow,
  { resourceIds }: NeedFields,
  ownId?: string,
): Promise<ResourceKind> {
  const listed = await tx.db
    .select({ kind: resources.kind })
    .from(resources)
    .where(
      and(eq(resources.organizationId, sold.organizationId), inArray(resources.id, resourceIds)),
    );
  const [first] = listed;
  if (!first || listed.length < resourceIds.length) throw invalidAt('resourceIds', unknownResource);
  if (listed.some(({ kind }) => kind !== first.kind)) throw invalidAt('resourceIds', mixedKinds);

  const others = await tx.db
    .select()
    .from(resourceNeeds)
    .where(
      and(eq(resourceNeeds.packageId, sold.id), ownId ? ne(resourceNeeds.id, ownId) : undefined),
    );
  if (others.length >= MOST_NEEDS) throw conflict(tooMany);
  if (others.some((other) => other.resourceIds.some((id) => resourceIds.includes(id))))
    throw conflictAt('resourceIds', listedTwice);
  return first.kind;
}

/** Gives the package's trips that are not over what it now needs, or refuses. */
async function refitSold(tx: Transaction, sold: PackageRow, needs: NeedRow[]): Promise<void> {
  const { organizationId } = sold;
  const longest = Math.max(...needs.map((need) => need.minutes + need.turnaroundMinutes));
  await rewriteClaims(
    tx,
    organizationId,
    and(
      eq(reservations.productId, sold.productId),
      eq(reservations.packageId, sold.id),
      gt(reservations.lastEntryAt, after(tx.now, -longest * MINUTE)),
    ),
  );
  await refit(tx, { organizationId, resourceIds: needs.flatMap(({ resourceIds }) => resourceIds) });
}

export async function addNeed(tx: Transaction, input: NewNeedInput): Promise<string> {
  const [sold] = await tx.db
    .select()
    .from(packages)
    .where(
      and(
        eq(packages.id, input.packageId),
        eq(packages.type, 'PRIMARY'),
        owned(tx, packages.organizationId),
      ),
    );
  if (!sold) throw invalidAt('packageId', notAPrimary);
  await lockFor(tx, sold);
  // The lock may have waited for the package's deletion.
  const { organizationId, productId } = await findPart(tx, packages, sold.id);
  const kind = await kindOf(tx, sold, input);
  const row = await createRecord(tx, needKind(sold), { ...input, organizationId, productId, kind });
  await refitSold(tx, sold, [row]);
  return row.id;
}

export async function updateNeed(
  tx: Transaction,
  id: string,
  input: NeedFields & { version: number },
): Promise<void> {
  const sold = await packageOfNeed(tx, id);
  const edit = await updateRecord(tx, needKind(sold), id, input, async () => ({
    ...input,
    kind: await kindOf(tx, sold, input, id),
  }));
  await refitSold(tx, sold, [edit.before, edit.after]);
}

export async function deleteNeed(tx: Transaction, id: string): Promise<void> {
  const sold = await packageOfNeed(tx, id);
  const deleted: NeedRow[] = [];
  await deleteRecord(tx, needKind(sold), id, (row) => void deleted.push(row));
  await refitSold(tx, sold, deleted);
}

/** A product's copy is carried by the same resources. `copies` maps each package to its copy. */
export async function copyNeeds(
  tx: Transaction,
  from: ProductKey,
  copies: Map<string, string>,
): Promise<void> {
  const needs = await tx.db.select().from(resourceNeeds).where(partsOf(resourceNeeds, from));
  for (const { resourceIds, isShared, minutes, turnaroundMinutes, ...need } of needs) {
    const packageId = copies.get(need.packageId);
    if (packageId)
      await addNeed(tx, { packageId, resourceIds, isShared, minutes, turnaroundMinutes });
  }
}
