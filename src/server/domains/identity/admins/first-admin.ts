import type { z } from 'zod';
import type { firstAdminInput } from '../../../../shared/identity/accounts/schemas';
import type { InvitationInput } from '../../../../shared/identity/admins/schemas';
import type { Context, Transaction } from '../../../platform/context';
import { updateLocked } from '../../../platform/edit-record';
import { recordHistory } from '../../../platform/history';
import type { Caller } from '../../../platform/http/caller';
import { conflict } from '../../../platform/refusal';
import { shutAccount } from '../accounts/change-password';
import { deadLink, dropLinks, makeLink, readLink } from '../accounts/password-links';
import { hashPassword } from '../accounts/passwords';
import { aboutAdmin } from '../accounts/user-history';
import { createUser, emailTaken, userAt } from '../accounts/users';
import { adminKind } from './duties';
import { lockActiveOwners } from './queries';

/** A link that makes the first admin, for as long as no owner can sign in. */
export async function offerFirstAdmin(tx: Transaction): Promise<string | undefined> {
  if ((await lockActiveOwners(tx)).length > 0) return undefined;
  return (await makeLink(tx, 'FIRST_ADMIN', null)).url;
}

export async function createFirstAdmin(
  context: Context,
  { token, password, ...person }: z.output<typeof firstAdminInput>,
  caller: Caller,
): Promise<void> {
  if ((await readLink(context, token, caller)).purpose !== 'FIRST_ADMIN') throw deadLink();
  const passwordHash = await hashPassword(password);

  await context.unrestricted(async (tx) => {
    if ((await lockActiveOwners(tx)).length > 0) throw deadLink();
    await dropLinks(tx, null);
    const user = await createUser(
      tx,
      { ...person, role: 'admin', duties: ['owner'], language: tx.language },
      passwordHash,
    );
    await recordHistory(tx, aboutAdmin(user), { action: 'create' });
  });
}

/**
 * For an operator at the command line: makes an admin, or lets one back in, and gives a link. An
 * admin who comes back keeps their duties, and becomes an owner only if no owner can sign in.
 */
export async function admitAdmin(
  tx: Transaction,
  input: InvitationInput,
): Promise<{ url: string; isNew: boolean }> {
  const owners = await lockActiveOwners(tx);
  const known = await userAt(tx, input.email);
  if (known && known.role !== 'admin') throw conflict(emailTaken);
  const user = known ?? (await createUser(tx, { ...input, role: 'admin' }, null));

  // The account may have been taken over, so every existing way into it is closed first.
  await shutAccount(tx, user);
  if (owners.length === 0 && !user.duties.includes('owner'))
    await updateLocked(tx, adminKind, user, { duties: ['owner'] });
  await recordHistory(tx, aboutAdmin(user), { action: known ? 'restore' : 'create' });
  return { url: (await makeLink(tx, 'RESET', user.id)).url, isNew: !known };
}
