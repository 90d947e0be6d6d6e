import { eq } from 'drizzle-orm';
import { reservationInput } from '../../shared/booking/reservations/schemas';
import { newPlaceInput } from '../../shared/catalogue/places/schemas';
import type { Locale } from '../../shared/language';
import { pointFields } from '../../shared/offer/products/route';
import { book } from '../domains/booking/reservations/book';
import { tellOfPickUps } from '../domains/booking/reservations/planned-pick-up';
import { createPlace } from '../domains/catalogue/places/edit-place';
import { updatePoints } from '../domains/offer/products/points';
import { readProduct } from '../domains/offer/products/record';
import { applyProposal, previewProposal } from '../domains/operations/runs/proposal';
import { previewPublication, publishPlan } from '../domains/operations/runs/publish';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { places } from '../schema/places';
import { packages } from '../schema/products';
import type { Catalogue } from './catalogue';
import type { Cast } from './organizations';
import type { Stage } from './stage';

const HOTELS: [name: string, latitude: number, longitude: number, minutesBefore: number][] = [
  ['Demo Vineyard Inn', 38.6338, 34.9052, 60],
  ['Demo Riverside Hotel', 38.7172, 34.8461, 60],
  ['Demo Potters’ House', 38.7205, 34.8512, 60],
  ['Demo Castle Suites', 38.6299, 34.8057, 50],
  ['Demo Pigeon Valley Hotel', 38.6268, 34.8091, 50],
  ['Demo Terrace Rooms', 38.6432, 34.8301, 40],
];

/** A stop is one of the flight's places, by its number, or a hotel that the guest typed. */
type Booking = [name: string, locale: Locale, guests: number, stop: number | string];

const TODAY: Booking[] = [
  ['Selin', 'TR', 4, 0],
  ['Jonas', 'DE', 4, 0],
  ['Ольга', 'RU', 3, 2],
  ['Harper', 'EN', 5, 1],
  ['Burak', 'TR', 3, 7],
];

/** 53 guests in 17 parties, at 9 hotels. */
const TOMORROW: Booking[] = [
  ['Amelia', 'EN', 5, 0],
  ['Kerem', 'TR', 2, 0],
  ['Greta', 'DE', 4, 2],
  ['Noah', 'EN', 2, 2],
  ['Дмитрий', 'RU', 5, 3],
  ['Felix', 'DE', 3, 3],
  ['Мария', 'RU', 2, 4],
  ['Hanna', 'DE', 4, 4],
  ['Zeynep', 'TR', 4, 5],
  ['Jack', 'EN', 2, 5],
  ['Mei', 'EN', 3, 6],
  ['Kasia', 'PL', 2, 6],
  ['Emre', 'TR', 5, 1],
  ['Olivia', 'EN', 2, 1],
  ['Mateo', 'EN', 4, 7],
  ['Defne', 'TR', 1, 7],
  ['Chloé', 'EN', 3, 'Demo Family Pension'],
];

/** Gives the flight more hotels to call at, and returns all its pick-up places. */
async function addHotels(
  tx: Transaction,
  { place }: Catalogue,
  packageId: string,
): Promise<string[]> {
  const { categoryId, destinationId } = found(
    await tx.db
      .select()
      .from(places)
      .where(eq(places.id, place('CAVE_HOTEL'))),
  );
  const pickUpPlaces = [
    { placeId: place('STONE_HOTEL'), minutesBefore: 60 },
    { placeId: place('CAVE_HOTEL'), minutesBefore: 40 },
  ];
  for (const [name, latitude, longitude, minutesBefore] of HOTELS) {
    const input = newPlaceInput.parse({
      contentLanguage: 'EN',
      content: { EN: { name } },
      categoryId,
      destinationId,
      position: { latitude, longitude },
    });
    pickUpPlaces.push({ placeId: await createPlace(tx, input), minutesBefore });
  }
  const { productId } = found(
    await tx.db.select().from(packages).where(eq(packages.id, packageId)),
  );
  const points = pointFields.parse({
    transferType: 'MEETING_POINT_OR_PICK_UP',
    meetingPoints: [{ placeId: place('LAUNCH'), minutesBefore: 15 }],
    pickUpPlaces,
  });
  await updatePoints(tx, productId, {
    ...points,
    version: (await readProduct(tx, productId)).version,
  });
  return pickUpPlaces.map(({ placeId }) => placeId);
}

/** Today's sunrise flight has a published plan, and tomorrow's is waiting for one. */
export async function seedRuns(
  stage: Stage,
  { supplier }: Cast,
  catalogue: Catalogue,
  packageId: string,
): Promise<void> {
  const stops = await stage
    .as(supplier, stage.at(-61))
    .transaction((tx) => addHotels(tx, catalogue, packageId));
  const parties = [...TODAY, ...TOMORROW];
  for (const [number, [name, locale, size, stop]] of parties.entries()) {
    const input = reservationInput.parse({
      packageId,
      date: stage.day(number < TODAY.length ? 0 : 1),
      time: '05:30',
      ...(typeof stop === 'string' ? { hotel: stop } : { pickUpPlaceId: stops[stop] }),
      room: String(101 + ((number * 7) % 23)),
      guests: Array.from({ length: size }, (_, index) => ({
        type: 'ADULT',
        name: index === 0 ? `${name} Demo` : null,
        weight: 54 + ((number * 11 + index * 17) % 42),
      })),
      locale,
      contact: { name: `${name} Demo`, email: `flyer${number + 1}@demo.test` },
      confirm: true,
    });
    await stage
      .as(supplier, stage.soldAt(number, parties.length))
      .transaction((tx) => book(tx, { channel: 'DESK' }, input));
  }

  const evening = stage.as(supplier, stage.at(-1, '18:30'));
  const scope = {
    date: stage.day(0),
    departsAt: stage.at(0, '05:30').toISOString(),
    replace: false,
  };
  const { fingerprint } = await previewProposal(evening, scope);
  await applyProposal(evening, { ...scope, fingerprint });
  const reservationIds = await evening.transaction(async (tx) => {
    const shown = await previewPublication(tx, scope);
    await publishPlan(tx, { ...scope, fingerprint: shown.fingerprint });
    return shown.parties.map(({ id }) => id);
  });
  await tellOfPickUps.run(evening, { reservationIds }, { isLast: false });
}
