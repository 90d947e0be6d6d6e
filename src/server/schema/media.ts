import { sql, type SQL } from 'drizzle-orm';
import { integer, pgTable, text, timestamp, uuid, type PgColumn } from 'drizzle-orm/pg-core';
import {
  IMAGE_FORMATS,
  imageUrl,
  MEDIA_KINDS,
  MEDIA_TYPES,
} from '../../shared/catalogue/media/schemas';
import { MOMENT, versionedColumns } from './columns';

export const mediaFiles = pgTable('media_files', {
  id: uuid().primaryKey().defaultRandom(),
  createdAt: timestamp(MOMENT).notNull(),
});

const ownerColumns = {
  productId: uuid(),
  destinationId: uuid(),
  eventId: uuid(),
  websiteId: uuid(),
};
export type OwnerColumn = keyof typeof ownerColumns;

export const media = pgTable('media', {
  ...versionedColumns,
  ...ownerColumns,
  organizationId: uuid(),
  ownerId: uuid()
    .notNull()
    .generatedAlwaysAs(sql``),
  kind: text({ enum: MEDIA_KINDS }).notNull(),
  type: text({ enum: MEDIA_TYPES }).notNull(),
  ordinal: integer().notNull(),
  name: text().notNull(),
  alt: text(),
  fileId: uuid(),
  format: text({ enum: IMAGE_FORMATS }),
  width: integer(),
  height: integer(),
  videoUrl: text(),
  bytes: integer(),
});
export type MediaRow = typeof media.$inferSelect;

/** For a list's select: the address of a record's main image or else its first, or null. */
export function thumbnailOf(ownerId: PgColumn): SQL<string | null> {
  // Nested, because Drizzle drops the table's name from a column that a select mentions directly.
  const isOwn = sql`shown.owner_id = ${ownerId}`;
  return sql`(
    select shown.file_id from media shown where ${isOwn} and shown.kind = 'IMAGE'
    order by shown.type = 'MAIN' desc, shown.type = 'ICON', shown.ordinal limit 1
  )`.mapWith((fileId: string): string | null => imageUrl(fileId, 'thumbnail'));
}
