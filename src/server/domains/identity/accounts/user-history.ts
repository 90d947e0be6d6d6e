import type { RecordKind } from '../../../platform/edit-record';
import { type HistorySubject, recordHistory } from '../../../platform/history';
import { conflict, onConstraint } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { emailTaken, lockUser } from './users';

/**
 * All changes to admins are on one timeline. This id names that timeline, and is not the id of a
 * record.
 */
export const ADMINS_TIMELINE = '00000000-0000-0000-0000-000000000000';

export function aboutAdmin({ id, name }: { id: string; name: string }): HistorySubject {
  return { subject: 'Admin', id, name, organizationId: null, rootId: ADMINS_TIMELINE };
}

/** What users change about themselves joins their history as an admin or as a member of staff. */
export const ownAccountKind: RecordKind<typeof users> = {
  table: users,
  lock: lockUser,
  about: ({ id, name, role, organizationId }) =>
    role === 'admin' ? aboutAdmin({ id, name }) : { subject: 'Staff', id, name, organizationId },
  snapshot: (_tx, { name, firstName, lastName, email, phone }) => ({
    name,
    firstName,
    lastName,
    email,
    phone,
  }),
  personal: ['phone'],
  constraints: [onConstraint('users_email_key', () => conflict(emailTaken))],
  async record(tx, about, happening) {
    // An agent's person is neither, and their profile is shown to nobody else.
    if (about.subject === 'Admin' || about.organizationId)
      await recordHistory(tx, about, happening);
  },
};
