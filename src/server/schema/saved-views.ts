import { foreignKey, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { VIEW_LISTS } from '../../shared/console/saved-views/schemas';
import { users } from './accounts';
import { tenantPolicy } from './tenant';

export const savedViews = pgTable(
  'saved_views',
  {
    id: uuid().primaryKey().defaultRandom(),
    organizationId: uuid(),
    userId: uuid().notNull(),
    list: text({ enum: VIEW_LISTS }).notNull(),
    name: text().notNull(),
    query: text().notNull(),
  },
  ({ organizationId, userId, list, name }) => [
    tenantPolicy(),
    unique('saved_views_user_id_list_name_key').on(userId, list, name),
    foreignKey({
      name: 'saved_views_user_id_fkey',
      columns: [userId],
      foreignColumns: [users.id],
    }).onDelete('cascade'),
    foreignKey({
      name: 'saved_views_organization_id_user_id_fkey',
      columns: [organizationId, userId],
      foreignColumns: [users.organizationId, users.id],
    }).onDelete('cascade'),
  ],
);
