import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  DESTINATION_STATUSES,
  DESTINATION_TYPES,
} from '../../shared/features/destinations/schemas';
import { searchColumn, versionedColumns } from './columns';

export const destinations = pgTable('destinations', {
  ...versionedColumns,
  ...searchColumn,
  parentId: uuid(),
  name: text().notNull(),
  type: text({ enum: DESTINATION_TYPES }).notNull(),
  code: text().notNull(),
  timeZone: text().notNull(),
  status: text({ enum: DESTINATION_STATUSES }).notNull(),
});
