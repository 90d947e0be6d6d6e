import { isDeepStrictEqual } from 'node:util';
import { MAX_LICENSES } from '../../../../shared/suppliers/organizations/enums';
import type { Organization } from '../../../../shared/suppliers/organizations/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { updateWithEntry } from '../../../platform/edit-record';
import { conflict } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import type { OrganizationRow } from '../../../schema/organizations';
import { licensesOf, lockOrganization, organizationKind, storeLicenses } from './record';

export type License = Organization['licenses'][number];

const alreadyExpired = fixedMessage('license_already_expired', {
  en: 'This licence has expired, so approving it would allow nothing. Correct its date, or reject it.',
  tr: 'Bu belgenin süresi dolmuş; onaylamak bir şey sağlamaz. Tarihini düzeltin veya reddedin.',
});

const tooManyLicenses = fixedMessage('too_many_licenses', {
  en: `An organization has at most ${MAX_LICENSES} licences. Remove one from its details first.`,
  tr: `Bir kuruluşun en fazla ${MAX_LICENSES} belgesi olabilir. Önce kuruluş bilgilerinden birini kaldırın.`,
});

function lastDay({ expirationDate }: License): string {
  return expirationDate ?? '9999';
}

function isSameLicense(one: License, other: License): boolean {
  return one.type === other.type && one.number === other.number;
}

/** If the licence is already valid, it replaces the licences that it renews. */
function withLicense(all: License[], license: License, today: string): License[] {
  const isSame = (held: License): boolean => isSameLicense(held, license);
  // An older scan of a licence that the organization already holds must not shorten that licence.
  const covers = (held: License): boolean =>
    isSame(held) &&
    (held.issueDate <= today || held.issueDate <= license.issueDate) &&
    lastDay(held) >= lastDay(license);
  if (all.some(covers)) return all;

  const isRenewed = (held: License): boolean =>
    license.issueDate <= today &&
    held.type === license.type &&
    (lastDay(held) < today || (isSame(held) && lastDay(held) <= lastDay(license)));
  return [...all.filter((held) => !isRenewed(held)), license];
}

async function replaceLicenses(
  tx: Transaction,
  row: OrganizationRow,
  before: License[],
  after: License[],
): Promise<void> {
  if (isDeepStrictEqual(before, after)) return;
  if (after.length > MAX_LICENSES) throw conflict(tooManyLicenses);

  await storeLicenses(tx, row.id, after);
  const entry = { action: 'update', before: { licenses: before }, after: { licenses: after } };
  await updateWithEntry(tx, organizationKind, row, {}, entry);
}

export async function addApprovedLicense(
  tx: Transaction,
  organizationId: string,
  license: License,
): Promise<void> {
  const today = todayOf(tx);
  if (lastDay(license) < today) throw conflict(alreadyExpired);

  const row = await lockOrganization(tx, organizationId);
  const before = await licensesOf(tx, organizationId);
  await replaceLicenses(tx, row, before, withLicense(before, license, today));
}

interface Correction {
  /** Null if the document was not a licence. */
  wrong: License | null;
  /** Null if the document is not a licence after all. */
  right: License | null;
  /** The licences of the organization's other approved documents. */
  others: License[];
}

/** Unlike an approval, a correction can shorten a licence, or end it. */
export async function correctLicense(
  tx: Transaction,
  organizationId: string,
  { wrong, right, others }: Correction,
): Promise<void> {
  const today = todayOf(tx);
  const row = await lockOrganization(tx, organizationId);
  const before = await licensesOf(tx, organizationId);

  const isSame = (other: License): boolean => wrong !== null && isSameLicense(other, wrong);
  // An admin has removed the licence from the organization, and a correction does not bring it back.
  if (wrong && !before.some(isSame)) return;

  const wrongDay = wrong ? lastDay(wrong) : '';
  const corrected = before.flatMap((held) =>
    isSame(held) && lastDay(held) === wrongDay ? (right ?? []) : held,
  );
  // A renewal that ends before the wrong date added nothing when it was approved, and counts now.
  const renewals = others.filter((other) => isSame(other) && lastDay(other) < wrongDay);
  const after = [...(right ? [right] : []), ...renewals]
    .filter((license) => lastDay(license) >= today)
    .reduce((all, license) => withLicense(all, license, today), corrected);
  await replaceLicenses(tx, row, before, after);
}
