/** A change is first decided, so that it can be previewed, and then stored. */
import { randomUUID } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { localDateAt } from '../../../../shared/dates';
import type { SubscriptionChoice } from '../../../../shared/suppliers/plans/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt, found, invalidAt } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import type { OrganizationRow } from '../../../schema/organizations';
import { plans, type SubscriptionRow, subscriptions } from '../../../schema/plans';
import { chargePlansOf } from './charges';
import { planArchived } from '../../suppliers/plans/edit-plan';
import { plansOf } from '../../suppliers/plans/limits';

const onlyOnePrimary = fixedMessage('one_primary_package', {
  en: 'An organization has one primary package.',
  tr: 'Bir kuruluşun tek bir ana paketi olur.',
});
const primaryStays = fixedMessage('primary_package_stays', {
  en: 'A primary package is not ended, but replaced by another.',
  tr: 'Ana paket sonlandırılmaz; yerine başka bir ana paket verilir.',
});
const alreadyHeld = fixedMessage('package_already_held', {
  en: 'The organization already has this package.',
  tr: 'Kuruluş bu pakete zaten sahip.',
});
const changeItsQuantity = fixedMessage('package_already_held', {
  en: 'The organization already has this package. To give more or fewer, change its quantity.',
  tr: 'Kuruluş bu pakete zaten sahip. Artırmak veya azaltmak için adedini değiştirin.',
});
const givenToday = fixedMessage('package_already_held', {
  en: 'This package was already given today. For another quantity, end it and give it again.',
  tr: 'Bu paket bugün zaten verildi. Farklı bir adet için sonlandırıp yeniden verin.',
});
const sameQuantity = fixedMessage('same_quantity', {
  en: 'This is its present quantity.',
  tr: 'Paketin adedi zaten bu.',
});
const paidOnce = fixedMessage('package_paid_once', {
  en: 'The quantity of a package that is paid once cannot change. Give it again for more.',
  tr: 'Tek seferlik bir paketin adedi değiştirilemez. Daha fazlası için yeniden verin.',
});

export interface SubscriptionEdit {
  /** Absent for a new subscription. */
  before?: SubscriptionRow;
  after: SubscriptionRow;
}

export interface PackageChange {
  /** The package that is given, changed or ended. */
  planId: string;
  /**
   * The edit that ends a subscription comes before the one that starts another, because an
   * organization has one primary package at a time.
   */
  edits: SubscriptionEdit[];
}

type Subscriber = Pick<OrganizationRow, 'id' | 'status'>;
type Terms = Pick<
  SubscriptionRow,
  'planId' | 'type' | 'price' | 'currency' | 'period' | 'quantity'
>;

/**
 * A banned organization counts as once approved: only an approved organization can be banned, and
 * it never becomes an applicant again.
 */
export function wasApproved({ status }: Subscriber): boolean {
  return status === 'APPROVED' || status === 'BANNED';
}

function subscriptionsOf({ db }: Transaction, { id }: Subscriber): Promise<SubscriptionRow[]> {
  return db
    .select()
    .from(subscriptions)
    .where(eq(subscriptions.organizationId, id))
    .orderBy(subscriptions.startedAt, subscriptions.id);
}

function isToday(tx: Transaction, moment: Date | null): boolean {
  return moment !== null && localDateAt(moment, tx.settings.timeZone) === todayOf(tx);
}

/** An add-on or a service that is paid once is bought anew each time that it is given. */
function isPurchase({ type, period }: Terms): boolean {
  return type !== 'PRIMARY' && period === 'ONCE';
}

function ending(tx: Transaction, before: SubscriptionRow): SubscriptionEdit {
  return { before, after: { ...before, endedAt: tx.now } };
}

/**
 * If the same package was taken away today, its subscription is reopened, so that the organization
 * keeps its price and its billing periods.
 */
function starting(
  tx: Transaction,
  subscriber: Subscriber,
  rows: SubscriptionRow[],
  terms: Terms,
): SubscriptionEdit {
  const { planId, type, price, currency, period, quantity } = terms;
  const before = rows.find(
    (row) =>
      row.planId === planId &&
      row.quantity === quantity &&
      isToday(tx, row.endedAt) &&
      row.credited === null &&
      // A subscription that began today has no earlier price to keep.
      row.billedFrom !== null &&
      !isToday(tx, row.billedFrom) &&
      !isPurchase(row),
  );
  if (before) return { before, after: { ...before, endedAt: null } };
  return {
    after: {
      id: randomUUID(),
      organizationId: subscriber.id,
      ...{ planId, type, price, currency, period, quantity },
      startedAt: tx.now,
      endedAt: null,
      billedFrom: wasApproved(subscriber) ? tx.now : null,
      periodsCharged: 0,
      credited: null,
    },
  };
}

export async function decideToGive(
  tx: Transaction,
  subscriber: Subscriber,
  { packageId: planId, quantity }: SubscriptionChoice,
): Promise<PackageChange> {
  const [plan] = await tx.db.select().from(plans).where(eq(plans.id, planId)).for('share');
  if (!plan) throw invalidAt('packageId', pleaseSelect);
  const isPrimary = plan.type === 'PRIMARY';
  if (isPrimary && quantity > 1) throw invalidAt('quantity', onlyOnePrimary);

  const rows = await subscriptionsOf(tx, subscriber);
  const start = starting(tx, subscriber, rows, { ...plan, planId, quantity });
  // An archived package can still be given back on the day that it was taken away.
  if (plan.status !== 'ACTIVE' && !start.before) throw invalidAt('packageId', planArchived);
  const held = rows.filter(({ endedAt }) => !endedAt);
  for (const row of held.filter((each) => each.planId === planId)) {
    if (!isPurchase(row))
      throw conflictAt('packageId', isPrimary ? alreadyHeld : changeItsQuantity);
    if (isToday(tx, row.startedAt)) throw conflictAt('packageId', givenToday);
  }
  const replaced = held.filter(({ type }) => isPrimary && type === 'PRIMARY');
  return {
    planId,
    edits: [...replaced.map((row) => ending(tx, row)), start],
  };
}

/**
 * A quantity of 0 ends the subscription. Any other quantity starts a new period, at the price that
 * the organization already pays.
 */
export async function decideQuantity(
  tx: Transaction,
  subscriber: Subscriber,
  id: string,
  quantity: number,
): Promise<PackageChange> {
  const rows = await subscriptionsOf(tx, subscriber);
  const row = found(rows.filter((each) => each.id === id && !each.endedAt));
  if (row.type === 'PRIMARY') throw conflict(quantity === 0 ? primaryStays : onlyOnePrimary);
  const edits = [ending(tx, row)];
  if (quantity > 0) {
    if (isPurchase(row)) throw conflictAt('quantity', paidOnce);
    if (quantity === row.quantity) throw conflictAt('quantity', sameQuantity);
    edits.push(starting(tx, subscriber, rows, { ...row, quantity }));
  }
  return { planId: row.planId, edits };
}

/** The caller locked the organization before the change was decided. */
export async function storeChange({ db }: Transaction, { edits }: PackageChange): Promise<void> {
  for (const { before, after } of edits) {
    await (before
      ? db
          .update(subscriptions)
          .set({ endedAt: after.endedAt })
          .where(eq(subscriptions.id, before.id))
      : db.insert(subscriptions).values(after));
  }
}

/**
 * On approval, the packages that an applicant was given begin to be charged. An organization with
 * no primary package gets the default one, and keeps it even if the default changes later.
 */
export async function startBilling(tx: Transaction, organizationId: string): Promise<void> {
  // Credits whatever the organization was charged as an applicant, before its periods are counted
  // again from today.
  await chargePlansOf(tx, organizationId);
  await tx.db
    .update(subscriptions)
    .set({ billedFrom: tx.now })
    .where(and(eq(subscriptions.organizationId, organizationId), isNull(subscriptions.endedAt)));

  const { primary, items } = await plansOf(tx, organizationId);
  if (items.some(({ type }) => type === 'PRIMARY')) return;
  const choice = { packageId: primary.id, quantity: 1 };
  await storeChange(tx, await decideToGive(tx, { id: organizationId, status: 'APPROVED' }, choice));
}
