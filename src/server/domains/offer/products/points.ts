import { eq, type SQL } from 'drizzle-orm';
import type { PointFields, Points } from '../../../../shared/offer/products/route';
import { localeOf, type Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { places } from '../../../schema/places';
import { routePoints, type ProductRow } from '../../../schema/products';
import { publishedDestination } from '../../catalogue/dictionaries/published-destination';
import { checkPlaces } from '../../catalogue/places/choose-place';
import { editSection } from './edit-sections';
import { keyOf, partsOf, type ProductKey } from './record';

export function placeColumns(locale: Locale): {
  id: typeof places.id;
  name: SQL<string>;
  position: typeof places.position;
} {
  return { id: places.id, name: translated(places, 'name', locale), position: places.position };
}

export async function pointsOf(
  tx: Transaction,
  product: ProductRow,
  locale = localeOf(tx.language),
): Promise<Points> {
  const rows = await tx.db
    .select({
      kind: routePoints.kind,
      minutesBefore: routePoints.minutesBefore,
      place: placeColumns(locale),
    })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(partsOf(routePoints, keyOf(product)))
    .orderBy(routePoints.ordinal);
  const [pickUpDestination = null] = product.pickUpDestinationId
    ? await tx.db
        .select({ id: destinations.id, name: destinations.name })
        .from(destinations)
        .where(eq(destinations.id, product.pickUpDestinationId))
    : [];

  return {
    transferType: product.transferType,
    meetingPoints: rows.filter(({ kind }) => kind === 'MEETING'),
    pickUpPlaces: rows.filter(({ kind }) => kind === 'PICK_UP'),
    pickUpDestination,
    endPlace: rows.find(({ kind }) => kind === 'END')?.place ?? null,
    version: product.version,
  };
}

async function storePoints(
  tx: Transaction,
  key: ProductKey,
  { meetingPoints, pickUpPlaces, endPlaceId }: PointFields,
): Promise<void> {
  const wanted = [
    ...meetingPoints.map((each, index) => ({
      ...each,
      kind: 'MEETING' as const,
      path: `meetingPoints.${index}.placeId`,
    })),
    ...pickUpPlaces.map((each, index) => ({
      ...each,
      kind: 'PICK_UP' as const,
      path: `pickUpPlaces.${index}.placeId`,
    })),
    ...(endPlaceId
      ? [{ placeId: endPlaceId, minutesBefore: 0, kind: 'END' as const, path: 'endPlaceId' }]
      : []),
  ];
  const former = await tx.db.delete(routePoints).where(partsOf(routePoints, key)).returning();
  await checkPlaces(tx, key.organizationId, wanted, former);
  if (wanted.length > 0)
    await tx.db
      .insert(routePoints)
      .values(wanted.map((each, ordinal) => ({ ...each, ...key, ordinal })));
}

export async function updatePoints(
  tx: Transaction,
  id: string,
  input: PointFields & { version: number },
): Promise<void> {
  const { transferType, pickUpDestinationId } = input;
  if (pickUpDestinationId)
    await publishedDestination(tx, pickUpDestinationId, 'pickUpDestinationId');
  const described = (all: Points['meetingPoints']): object[] =>
    all.map(({ place, minutesBefore }) => ({ place: place.name, minutesBefore }));

  await editSection(tx, id, input, {
    async store(row) {
      await storePoints(tx, keyOf(row), input);
      return { transferType, pickUpDestinationId };
    },
    async snapshot(row) {
      const stored = await pointsOf(tx, row);
      return {
        transferType: stored.transferType,
        meetingPoints: described(stored.meetingPoints),
        pickUpPlaces: described(stored.pickUpPlaces),
        pickUpDestination: stored.pickUpDestination?.name,
        endPlace: stored.endPlace?.name,
      };
    },
  });
}
