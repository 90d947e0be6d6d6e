import { eq } from 'drizzle-orm';
import { MAX_LICENSES } from '../../../shared/features/organizations/enums';
import type { Organization } from '../../../shared/features/organizations/schemas';
import { fixedMessage } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { edited } from '../../platform/records';
import { conflict } from '../../platform/refusal';
import { todayOf } from '../../platform/today';
import { organizations } from '../../schema/organizations';
import { aboutOrganization, licensesOf, lockOrganization, storeLicenses } from './record';

const tooManyLicenses = fixedMessage('too_many_licenses', {
  en: `An organization has at most ${MAX_LICENSES} licences. Remove one from its details first.`,
  tr: `Bir kuruluşun en fazla ${MAX_LICENSES} belgesi olabilir. Önce kuruluş bilgilerinden birini kaldırın.`,
});

/** Adds a licence that was approved. Once it is valid, it replaces those that it renews. */
export async function holdLicense(
  tx: Transaction,
  organizationId: string,
  license: Organization['licenses'][number],
): Promise<void> {
  const today = todayOf(tx);
  if ((license.expirationDate ?? today) < today) return;

  const row = await lockOrganization(tx, organizationId);
  const before = await licensesOf(tx, organizationId);
  const kept = before.filter(({ type, number, issueDate, expirationDate }) => {
    if (type !== license.type) return true;
    if (number === license.number && issueDate === license.issueDate) return false;
    return (
      license.issueDate > today || (number !== license.number && (expirationDate ?? today) >= today)
    );
  });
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
