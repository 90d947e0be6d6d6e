import { eq } from 'drizzle-orm';
import { entryStates, type EntryAction } from '../../../../shared/catalogue/dictionaries/states';
import {
  planFields,
  type PlanFields,
  type PlanInput,
} from '../../../../shared/suppliers/plans/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  lockRow,
  type RecordKind,
  updateLocked,
  updateRecord,
} from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { conflict, conflictAt, onConstraint, refuseIfUsed } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { lockTable } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import { plans, type PlanRow } from '../../../schema/plans';

const nameTaken = fixedMessage('name_taken', {
  en: 'Another package has this name.',
  tr: 'Bu adda başka bir paket var.',
});
const needsDefault = fixedMessage('default_package', {
  en: 'New organizations get this package. Make another one the default first.',
  tr: 'Yeni kuruluşlar bu paketle başlıyor. Önce başka bir paketi varsayılan yapın.',
});
const typeInUse = fixedMessage('package_type_in_use', {
  en: 'The type cannot change once an organization has had this package.',
  tr: 'Bir kuruluşa verilmiş paketin türü değiştirilemez.',
});
export const planArchived = fixedMessage('package_archived', {
  en: 'This package is archived.',
  tr: 'Bu paket arşivlenmiş.',
});

const refuseTakenName = onConstraint('plans_name_taken', () => conflictAt('name', nameTaken));

function aboutPlan({ id, name }: PlanRow): HistorySubject {
  return { subject: 'Plan', id, name, organizationId: null };
}

function snapshot(
  _tx: Transaction,
  { name, description, type, price, currency, period, limits, isDefault }: PlanRow,
): Snapshot {
  return {
    name,
    description,
    type,
    price: { amount: price, currency },
    period,
    ...limits,
    isDefault,
  };
}

/** The table's lock ensures that exactly one plan is the default. */
async function lockPlan(tx: Transaction, id: string): Promise<PlanRow> {
  await lockTable(tx, plans);
  return lockRow(tx, plans, id);
}

const planKind: RecordKind<typeof plans> = {
  table: plans,
  lock: lockPlan,
  about: aboutPlan,
  snapshot,
  constraints: [refuseTakenName],
};

async function unsetDefault(tx: Transaction): Promise<void> {
  for (const row of await tx.db.select().from(plans).where(eq(plans.isDefault, true)))
    await updateLocked(tx, planKind, row, { isDefault: false });
}

export async function createPlan(tx: Transaction, input: PlanFields): Promise<string> {
  await lockTable(tx, plans);
  if (input.isDefault) await unsetDefault(tx);
  return (await createRecord(tx, planKind, { ...input, status: entryStates.initial })).id;
}

export async function updatePlan(tx: Transaction, id: string, input: PlanInput): Promise<void> {
  await updateRecord(tx, planKind, id, input, async (row) => {
    if (row.isDefault && !input.isDefault) throw conflictAt('isDefault', needsDefault);
    if (input.type !== row.type && (await findUses(tx, 'Plan', id)).length > 0)
      throw conflictAt('type', typeInUse);
    if (input.isDefault && !row.isDefault) {
      if (row.status === 'ARCHIVED') throw conflictAt('isDefault', planArchived);
      await unsetDefault(tx);
    }
    return input;
  });
}

export async function deletePlan(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, planKind, id, async (row) => {
    if (row.isDefault) throw conflict(needsDefault);
    refuseIfUsed(await findUses(tx, 'Plan', id));
  });
}

export const planMachine: Machine<PlanRow, EntryAction> = {
  subject: 'Plan',
  states: entryStates,
  table: plans,
  lock: lockPlan,
  about: aboutPlan,
  prepare(_tx, { isDefault }) {
    if (isDefault) throw conflict(needsDefault);
    return {};
  },
};

export async function addUnlimitedPlan(tx: Transaction): Promise<void> {
  await createPlan(
    tx,
    planFields.parse({
      name: 'Unlimited',
      type: 'PRIMARY',
      price: 0,
      currency: 'TRY',
      period: 'MONTHLY',
      isDefault: true,
    }),
  );
}
