import { eq, isNull, or, type SQL } from 'drizzle-orm';
import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { placeContent } from '../../shared/catalogue/places/schemas';
import type { Position } from '../../shared/fields';
import { contentColumn } from './content';
import { entryColumns } from './dictionaries';

export const places = pgTable('places', {
  ...entryColumns,
  content: contentColumn<typeof placeContent>(),
  organizationId: uuid(),
  categoryId: uuid().notNull(),
  destinationId: uuid().notNull(),
  address: text(),
  position: jsonb().$type<Position>(),
});
export type PlaceRow = typeof places.$inferSelect;

/** A filter for the shared places and one organization's own. */
export function usableBy(organizationId: string | null | undefined): SQL | undefined {
  return organizationId
    ? or(isNull(places.organizationId), eq(places.organizationId, organizationId))
    : undefined;
}
