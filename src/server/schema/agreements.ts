import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { date, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Acceptance, Terms } from '../../shared/suppliers/agreements/schemas';
import { AGREEMENT_STATUSES } from '../../shared/suppliers/agreements/states';
import { versionedColumns } from './columns';

export const standardTerms = pgTable('standard_terms', {
  ...versionedColumns,
  terms: jsonb().$type<Terms>().notNull(),
});

export const agreements = pgTable('agreements', {
  ...versionedColumns,
  organizationId: uuid().notNull(),
  number: integer().notNull(),
  startDate: date().notNull(),
  endDate: date(),
  terms: jsonb().$type<Terms>().notNull(),
  status: text({ enum: AGREEMENT_STATUSES }).notNull(),
  statusReason: text(),
  inForceFrom: date(),
  acceptance: jsonb().$type<Acceptance>(),
});
export type AgreementRow = typeof agreements.$inferSelect;

/** Picks the one agreement, if any, that an organization has in force on a day. */
export function inForceOn(organizationId: string | SQLWrapper, day: string): SQL {
  return sql`${agreements.organizationId} = ${organizationId}
    and ${agreements.inForceFrom} = (
      select max(in_force_from) from agreements begun
      where begun.organization_id = ${organizationId} and begun.in_force_from <= ${day})
    and (${agreements.endDate} is null or ${agreements.endDate} >= ${day})`;
}
