import { and, eq } from 'drizzle-orm';
import {
  managedStates,
  type StaffAction,
  type StaffInput,
} from '../../../../shared/suppliers/staff/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { deleteRecord, type RecordKind, updateRecord } from '../../../platform/edit-record';
import { conflict, conflictAt } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { users } from '../../../schema/accounts';
import { dropLinks, dropLinksIssuedBy } from '../../identity/accounts/password-links';
import { signOutEverywhere } from '../../identity/accounts/sessions';
import { checkPlanAllows } from '../plans/limits';
import { aboutStaff, lockStaffMember, staffSnapshot, type StaffRow } from './queries';

const lastManager = fixedMessage('last_manager', {
  en: 'This is the last manager who can sign in. Make someone else a manager first.',
  tr: 'Bu kişi giriş yapabilen son yönetici. Önce başka birini yönetici yapın.',
});

const stillActive = fixedMessage('staff_active', {
  en: 'An active member of staff cannot be deleted. Deactivate them first.',
  tr: 'Etkin bir personel silinemez. Önce devre dışı bırakın.',
});

async function isLastManager(tx: Transaction, user: StaffRow): Promise<boolean> {
  if (user.staffRole !== 'MANAGER' || user.status !== 'ACTIVE') return false;
  const managers = and(
    eq(users.organizationId, user.organizationId),
    eq(users.staffRole, 'MANAGER'),
    eq(users.status, 'ACTIVE'),
  );
  return (await tx.db.$count(users, managers)) === 1;
}

const staffKind: RecordKind<typeof users, StaffRow> = {
  table: users,
  lock: lockStaffMember,
  about: aboutStaff,
  snapshot: (_tx, user) => staffSnapshot(user),
  personal: ['phone'],
};

export const staffMachine: Machine<StaffRow, StaffAction> = {
  subject: 'Staff',
  states: managedStates,
  table: users,
  lock: lockStaffMember,
  about: aboutStaff,
  async prepare(tx, user, action) {
    if (action === 'restore') await checkPlanAllows(tx, user.organizationId, 'staff');
    if (await isLastManager(tx, user)) throw conflict(lastManager);
    return {};
  },
  async effects(tx, { id }) {
    await signOutEverywhere(tx, id);
    await dropLinks(tx, id);
    await dropLinksIssuedBy(tx, id);
  },
};

/** A new role holds from the user's next request on. */
export async function updateStaff(tx: Transaction, id: string, input: StaffInput): Promise<void> {
  await updateRecord(tx, staffKind, id, input, async (user) => {
    if (input.staffRole !== 'MANAGER' && (await isLastManager(tx, user)))
      throw conflictAt('staffRole', lastManager);

    if (input.staffRole !== 'MANAGER') await dropLinksIssuedBy(tx, id);

    const isRenamed = input.firstName !== user.firstName || input.lastName !== user.lastName;
    return { ...input, name: isRenamed ? `${input.firstName} ${input.lastName}` : user.name };
  });
}

/** Frees the e-mail address. History keeps the name. */
export async function deleteStaff(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, { ...staffKind, snapshot: () => ({}) }, id, (user) => {
    if (user.status === 'ACTIVE') throw conflict(stillActive);
  });
}
