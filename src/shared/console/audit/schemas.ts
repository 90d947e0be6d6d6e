import { z } from 'zod';
import { historyEntry, listFields, named } from '../../api';
import * as field from '../../fields';
import type { Subject } from '../../permissions';

/** The kinds of record that keep a history. */
export const AUDITED = [
  'Admin',
  'Agreement',
  'ApiKey',
  'Bank',
  'Connection',
  'Mapping',
  'Partner',
  'Bin',
  'Category',
  'Contact',
  'Destination',
  'Document',
  'Event',
  'ExchangeRate',
  'FeaturedCategory',
  'GuestType',
  'LicenseRule',
  'Listing',
  'Media',
  'Organization',
  'Package',
  'Page',
  'Place',
  'PlaceCategory',
  'Plan',
  'PriceContract',
  'Product',
  'ProductSet',
  'QuotaContract',
  'Reservation',
  'Staff',
  'StandardTerms',
  'Statement',
  'Tag',
  'Template',
  'Terminal',
  'Website',
] as const satisfies Subject[];
export type Audited = (typeof AUDITED)[number];

export const auditQuery = z.strictObject({
  ...listFields(['at'], '-at'),
  subject: z.enum(AUDITED).optional(),
  organizationId: field.id.optional(),
  from: field.localDate
    .optional()
    .describe('In the platform’s time zone, as `to` is; both are included'),
  to: field.localDate.optional(),
});
export type AuditQuery = z.output<typeof auditQuery>;

export const auditEntry = historyEntry
  .extend({
    subjectId: field.id,
    organization: named.nullable(),
    product: named.nullable().describe('The product that the record is, or is a part of'),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.output<typeof auditEntry>;
