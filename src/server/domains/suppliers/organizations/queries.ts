import { and, eq, isNotNull, isNull, lt, ne, not, or, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  Organization,
  OrganizationItem,
  OrganizationQuery,
} from '../../../../shared/suppliers/organizations/schemas';
import { organizationStates } from '../../../../shared/suppliers/organizations/states';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { worded } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { users } from '../../../schema/accounts';
import { agreements, inForceOn } from '../../../schema/agreements';
import { organizations, type OrganizationRow } from '../../../schema/organizations';
import { plansOf } from '../plans/limits';
import { findOrganization, licensesOf } from './record';
import { reviewWarnings } from './review-warnings';
import { lockedFields } from './update-organization';

/** Bank details and commercial terms are for those who may read the agreement. */
function seesMoney({ actor }: Transaction): boolean {
  return actor.ability.can('read', 'Agreement');
}

function present(tx: Transaction, row: OrganizationRow): OrganizationRow & OrganizationItem {
  const overdue = row.reviewDueAt !== null && row.reviewDueAt < tx.now;
  return {
    ...withActions(tx, 'Organization', organizationStates, row),
    overdue,
    ...(!seesMoney(tx) && { iban: null, pendingChange: null }),
  };
}

export async function listOrganizations(
  tx: Transaction,
  query: OrganizationQuery,
): Promise<Page<OrganizationItem>> {
  const overdue = lt(organizations.reviewDueAt, tx.now);
  const rows = tx.db
    .select()
    .from(organizations)
    .where(
      and(
        owned(tx, organizations.id),
        matching(organizations.searchText, query.q),
        filter(organizations.status, query.status),
        filter(organizations.organizationType, query.organizationType),
        filter(sql`(${isNotNull(organizations.pendingChange)})`, query.changePending),
        query.overdue === true ? overdue : undefined,
        query.overdue === false ? or(isNull(organizations.reviewDueAt), not(overdue)) : undefined,
      ),
    );
  const { items, total } = await listPage(tx, rows, {
    query,
    sorts: {
      name: alphabetical(organizations.name),
      city: alphabetical(organizations.city),
      status: organizations.status,
      createdAt: organizations.createdAt,
      reviewDueAt: organizations.reviewDueAt,
    },
    id: organizations.id,
    nullsLast: true,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getOrganization(tx: Transaction, id: string): Promise<Organization> {
  const row = await findOrganization(tx, id);
  const licenses = await licensesOf(tx, id);
  const [account] = await tx.db
    .select()
    .from(users)
    .where(and(eq(users.organizationId, id), eq(users.staffRole, 'MANAGER')))
    .orderBy(ne(users.status, 'ACTIVE'), users.createdAt)
    .limit(1);
  const isReviewer = tx.actor.ability.can('approve', 'Organization');
  const warnings = isReviewer ? await reviewWarnings(tx, row, licenses) : [];

  const [contract] = await tx.db
    .select()
    .from(agreements)
    .where(inForceOn(id, todayOf(tx)));
  const { primary, items } = await plansOf(tx, id);

  return {
    ...present(tx, row),
    licenses,
    contract: contract
      ? { ...contract, startDate: contract.inForceFrom ?? contract.startDate }
      : null,
    paymentProvider: contract?.terms.paymentProvider ?? null,
    saasPackageType: primary.name,
    packageType: items.at(-1)?.type ?? 'PRIMARY',
    ...(!seesMoney(tx) && {
      contract: null,
      paymentProvider: null,
      saasPackageType: null,
      packageType: null,
    }),
    account: account ? { ...account, emailConfirmed: account.emailConfirmedAt !== null } : null,
    warnings: warnings.map((warning) => worded(warning, tx.language)),
    lockedFields: lockedFields(tx, row),
  };
}
