import { eq, getTableColumns } from 'drizzle-orm';
import type { Itinerary, ItineraryFields } from '../../../../shared/offer/products/route';
import { localeOf } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { places } from '../../../schema/places';
import { itineraryStops, type ProductRow } from '../../../schema/products';
import { checkPlaces } from '../../catalogue/places/choose-place';
import { editSection } from './edit-sections';
import { placeColumns } from './points';
import { keyOf, partsOf } from './record';

export async function itineraryOf(
  tx: Transaction,
  product: ProductRow,
  locale = localeOf(tx.language),
): Promise<Itinerary> {
  const stops = await tx.db
    .select({ ...getTableColumns(itineraryStops), place: placeColumns(locale) })
    .from(itineraryStops)
    .innerJoin(places, eq(places.id, itineraryStops.placeId))
    .where(partsOf(itineraryStops, keyOf(product)))
    .orderBy(itineraryStops.ordinal);
  return { stops, version: product.version };
}

export function updateItinerary(
  tx: Transaction,
  id: string,
  input: ItineraryFields & { version: number },
): Promise<void> {
  return editSection(tx, id, input, {
    async store(row) {
      const key = keyOf(row);
      const stops = input.stops.map((stop, index) => ({
        ...stop,
        ...key,
        ordinal: index + 1,
        path: `stops.${index}.placeId`,
      }));
      const former = await tx.db
        .delete(itineraryStops)
        .where(partsOf(itineraryStops, key))
        .returning();
      await checkPlaces(tx, key.organizationId, stops, former);
      if (stops.length > 0) await tx.db.insert(itineraryStops).values(stops);
      return {};
    },
    snapshot: async (row) => ({
      stops: (await itineraryOf(tx, row)).stops.map(
        ({ place, ticket, admission, durationMinutes, passBy, optional }) => ({
          place: place.name,
          ticket,
          admission,
          durationMinutes,
          passBy,
          optional,
        }),
      ),
    }),
  });
}
