import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { OrganizationInput } from '../../../shared/features/organizations/edit-schema';
import { fixedMessage } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { edited } from '../../platform/records';
import { checkVersion, conflict } from '../../platform/refusal';
import { organizations, type OrganizationRow } from '../../schema/organizations';
import {
  aboutOrganization,
  cityOf,
  licensesOf,
  lockOrganization,
  snapshotOf,
  storeLicenses,
} from './record';

const onlyAnAdmin = fixedMessage('locked_after_approval', {
  en: 'After approval, only the platform can change this.',
  tr: 'Onaydan sonra bu bilgiyi yalnızca platform değiştirebilir.',
});

/** What an approval vouched for cannot be changed by the organization afterwards. */
export function lockedFields({ actor }: Transaction, { status }: OrganizationRow): string[] {
  const reviewed = status === 'APPROVED' || status === 'BANNED';
  return reviewed && actor.ability.cannot('approve', 'Organization')
    ? ['legalTitle', 'country', 'organizationType', 'companyType', 'taxNumber', 'licenses']
    : [];
}

export async function updateOrganization(
  tx: Transaction,
  id: string,
  { licenses, ...input }: OrganizationInput,
): Promise<void> {
  const row = await lockOrganization(tx, id);
  checkVersion(row, input);
  const changes = { ...input, ...edited(tx, row), city: cityOf(input) };
  const before = snapshotOf(row, await licensesOf(tx, id));
  const after = snapshotOf({ ...row, ...changes }, licenses);

  const refused = lockedFields(tx, row)
    .filter((field) => !isDeepStrictEqual(before[field], after[field]))
    .map((path) => ({ path, message: onlyAnAdmin }));
  if (refused.length > 0) throw conflict(onlyAnAdmin, refused);

  await tx.db.update(organizations).set(changes).where(eq(organizations.id, id));
  if (!isDeepStrictEqual(before.licenses, licenses)) await storeLicenses(tx, id, licenses);
  await recordHistory(tx, aboutOrganization({ ...row, ...changes }), {
    action: 'update',
    before,
    after,
  });
}
