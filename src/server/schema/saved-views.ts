import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { VIEW_LISTS } from '../../shared/features/saved-views/schemas';

export const savedViews = pgTable('saved_views', {
  id: uuid().primaryKey().defaultRandom(),
  organizationId: uuid(),
  userId: uuid().notNull(),
  list: text({ enum: VIEW_LISTS }).notNull(),
  name: text().notNull(),
  query: text().notNull(),
});
