import { z } from 'zod';
import { historyEntry, listFields, named } from '../../api';
import * as field from '../../fields';
import { type Subject, SUBJECTS } from '../../permissions';

const WITHOUT_HISTORY = [
  'all',
  'AclDemo',
  'Announcement',
  'Audit',
  'Dashboard',
  'DepartureCancellation',
  'Diagnostics',
  'Drawer',
  'Import',
  'Launch',
  'Ledger',
  'Manifest',
  'Message',
  'Note',
  'Option',
  'OrganizationData',
  'Outbox',
  'Payment',
  'PersonalData',
  'PriceOverride',
  'Quality',
  'Quote',
  'ReviewDesk',
  'Transaction',
  'Translation',
  'WalkUp',
] as const satisfies Subject[];

/** The kinds of record that keep a history. A new subject is one, unless it is listed above. */
export type Audited = Exclude<Subject, (typeof WITHOUT_HISTORY)[number]>;
export const AUDITED = SUBJECTS.filter(
  (subject): subject is Audited => !WITHOUT_HISTORY.some((each) => each === subject),
);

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
