import { and, eq } from 'drizzle-orm';
import type { Organization } from '../../../../shared/suppliers/organizations/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { fold } from '../../../../shared/text';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { NamedKind } from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { found, invalidAt } from '../../../platform/refusal';
import { licenses, type OrganizationRow, organizations } from '../../../schema/organizations';
import { regionsOf } from '../../catalogue/countries/countries';

type Licenses = Organization['licenses'];

const notAProvince = fixedMessage('not_a_province', {
  en: 'Please select one of the 81 provinces',
  tr: 'Lütfen 81 ilden birini seçiniz',
});

export async function findOrganization(tx: Transaction, id: string): Promise<OrganizationRow> {
  return found(
    await tx.db
      .select()
      .from(organizations)
      .where(and(eq(organizations.id, id), owned(tx, organizations.id))),
  );
}

export async function lockOrganization(tx: Transaction, id: string): Promise<OrganizationRow> {
  return found(
    await tx.db
      .select()
      .from(organizations)
      .where(and(eq(organizations.id, id), owned(tx, organizations.id)))
      .for('update'),
  );
}

export function aboutOrganization({ id, name }: OrganizationRow): HistorySubject {
  return { subject: 'Organization', id, name, organizationId: id };
}

export const organizationKind: NamedKind<typeof organizations> = {
  table: organizations,
  about: aboutOrganization,
};

export function snapshotOf(row: OrganizationRow, held: Licenses): Snapshot {
  return {
    name: row.name,
    legalTitle: row.legalTitle,
    country: row.country,
    city: row.city,
    website: row.website,
    replyEmail: row.replyEmail,
    organizationType: row.organizationType,
    companyType: row.companyType,
    taxOffice: row.taxOffice,
    taxNumber: row.taxNumber,
    iban: row.iban,
    licenses: held,
    manager: row.manager,
    registrant: row.registrant,
  };
}

/** Checks the country, and gives the city as it is spelled: `istanbul` becomes İstanbul. */
export function cityOf({ country, city }: { country: string; city: string }, prefix = ''): string {
  const regions = regionsOf(country);
  if (!regions) throw invalidAt(`${prefix}country`, pleaseSelect);
  const region = regions.find((name) => fold(name) === fold(city));
  if (!region && country === 'TR') throw invalidAt(`${prefix}city`, notAProvince);
  return region ?? city;
}

export function licensesOf(tx: Transaction, organizationId: string): Promise<Licenses> {
  return tx.db
    .select({
      type: licenses.type,
      number: licenses.number,
      issueAuthority: licenses.issueAuthority,
      issueDate: licenses.issueDate,
      expirationDate: licenses.expirationDate,
    })
    .from(licenses)
    .where(eq(licenses.organizationId, organizationId))
    .orderBy(licenses.ordinal);
}

export async function storeLicenses(
  tx: Transaction,
  organizationId: string,
  held: Licenses,
): Promise<void> {
  await tx.db.delete(licenses).where(eq(licenses.organizationId, organizationId));
  if (held.length === 0) return;
  await tx.db
    .insert(licenses)
    .values(held.map((license, ordinal) => ({ ...license, organizationId, ordinal })));
}

/** The organization that an admin names, or else the caller's own. */
export async function chosenOrganization(
  tx: Transaction,
  named: string | null | undefined,
): Promise<string> {
  const id = named ?? organizationIdOf(tx);
  if (!id) throw invalidAt('organizationId', pleaseSelect);
  return (await findOrganization(tx, id)).id;
}
