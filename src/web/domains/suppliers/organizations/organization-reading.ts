import type { Schemas } from '../../../api/client';
import type { Facts } from '../../../kit/reading/baseline';
import { shownOf } from '../../../kit/reading/shown-of';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useOrganizationWording } from './organization-history';

type Organization = Schemas['Organization'];
type License = Record<keyof Organization['licenses'][number], string | null>;

/** Each licence is a fact of its own, so that approving its document can mark it alone as read. */
export function licenseFacts(licenses: License[]): Facts {
  const facts: Record<string, License[]> = {};
  for (const { type, number, issueAuthority, issueDate, expirationDate } of licenses) {
    const license = { type, number, issueAuthority, issueDate, expirationDate };
    (facts[`licenses.${type}.${number}`] ??= []).push(license);
  }
  return facts;
}

/** The application, as a reviewer reads it. */
export function useOrganizationReading(organization: Organization): Reading | undefined {
  const shown = shownOf(organization, [
    'name',
    'legalTitle',
    'country',
    'city',
    'website',
    'organizationType',
    'companyType',
    'taxOffice',
    'taxNumber',
    'iban',
    'manager',
    'registrant',
  ]);
  const facts = { ...shown.facts, ...licenseFacts(organization.licenses) };
  return useReading({ ...shown, facts }, useOrganizationWording().fields);
}
