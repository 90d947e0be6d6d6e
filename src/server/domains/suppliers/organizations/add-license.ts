import { eq } from 'drizzle-orm';
import { MAX_LICENSES } from '../../../../shared/suppliers/organizations/enums';
import type { Organization } from '../../../../shared/suppliers/organizations/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { conflict } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { organizations } from '../../../schema/organizations';
import { aboutOrganization, licensesOf, lockOrganization, storeLicenses } from './record';

const alreadyExpired = fixedMessage('license_already_expired', {
  en: 'This licence has expired, so approving it would allow nothing. Correct its date, or reject it.',
  tr: 'Bu belgenin süresi dolmuş; onaylamak bir şey sağlamaz. Tarihini düzeltin veya reddedin.',
});

const tooManyLicenses = fixedMessage('too_many_licenses', {
  en: `An organization has at most ${MAX_LICENSES} licences. Remove one from its details first.`,
  tr: `Bir kuruluşun en fazla ${MAX_LICENSES} belgesi olabilir. Önce kuruluş bilgilerinden birini kaldırın.`,
});

/**
 * Adds an approved licence. If the licence is already valid, it replaces the licences that it
 * renews.
 */
export async function addApprovedLicense(
  tx: Transaction,
  organizationId: string,
  license: Organization['licenses'][number],
): Promise<void> {
  const today = todayOf(tx);
  const lastDay = ({ expirationDate }: typeof license): string => expirationDate ?? '9999';
  if (lastDay(license) < today) throw conflict(alreadyExpired);

  const row = await lockOrganization(tx, organizationId);
  const before = await licensesOf(tx, organizationId);
  const isSame = ({ type, number }: typeof license): boolean =>
    type === license.type && number === license.number;
  // An older scan of a licence that the organization already holds must not shorten that licence.
  if (
    before.some(
      (held) => isSame(held) && held.issueDate <= today && lastDay(held) >= lastDay(license),
    )
  )
    return;

  const isRenewed = (held: typeof license): boolean =>
    license.issueDate <= today &&
    held.type === license.type &&
    (lastDay(held) < today || (isSame(held) && lastDay(held) <= lastDay(license)));
  const kept = before.filter((held) => !isRenewed(held));
  const after = [...kept, license];
  if (after.length > MAX_LICENSES) throw conflict(tooManyLicenses);

  await storeLicenses(tx, organizationId, after);
  await tx.db
    .update(organizations)
    .set(edited(tx, row))
    .where(eq(organizations.id, organizationId));
  await recordHistory(tx, aboutOrganization(row), {
    action: 'update',
    before: { licenses: before },
    after: { licenses: after },
  });
}
