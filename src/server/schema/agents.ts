import { boolean, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { CreditLimit } from '../../shared/channels/agents/schemas';
import { LOCALES } from '../../shared/language';
import { versionedColumns } from './columns';
import { sellingTermsColumns } from './selling-terms';
import { tenantPolicy } from './tenant';

export const agents = pgTable(
  'agents',
  {
    ...versionedColumns,
    organizationId: uuid().notNull(),
    name: text().notNull(),
    legalTitle: text(),
    taxOffice: text(),
    taxNumber: text(),
    address: text(),
    contactName: text(),
    email: text(),
    phone: text(),
    locale: text({ enum: LOCALES }).notNull(),
    note: text(),
    ...sellingTermsColumns,
    creditLimits: jsonb().$type<CreditLimit[]>().notNull(),
    active: boolean().notNull(),
  },
  () => [tenantPolicy()],
);
export type AgentRow = typeof agents.$inferSelect;
