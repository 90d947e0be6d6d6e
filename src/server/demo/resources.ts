import { inArray } from 'drizzle-orm';
import type { z } from 'zod';
import { newResourceInput } from '../../shared/offer/resources/schemas';
import { productMedia } from '../domains/offer/products/media';
import { addNeed } from '../domains/offer/resources/edit-need';
import { createResource } from '../domains/offer/resources/edit-resource';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { users } from '../schema/accounts';
import type { Catalogue } from './catalogue';
import type { Cast } from './organizations';
import { addPictures } from './pictures';
import { publish } from './products';
import type { Stage } from './stage';
import type { Tour } from './tours';

type Fields = Partial<Record<keyof z.input<typeof newResourceInput>, unknown>>;

const FLIGHT = {
  owner: 'supplier',
  destination: 'GOREME',
  category: 'BALLOONS',
  basics: { transferIncluded: true },
  guides: [{ type: 'HOST', languages: ['en', 'tr'] }],
  durationMinutes: 180,
  currency: 'EUR',
  meetAt: 'LAUNCH',
  pickUpAt: { STONE_HOTEL: 60, CAVE_HOTEL: 40 },
  stops: [['LAUNCH', 30]],
} satisfies Partial<Tour>;

const SUNRISE: Tour = {
  ...FLIGHT,
  code: 'SUNRISE',
  name: 'Shared sunrise flight',
  guestTypes: [{ type: 'ADULT', minAge: 12 }],
  packages: [
    { name: 'Shared basket', code: 'SHARED', rates: [{ guestType: 'ADULT', amount: 220 }] },
  ],
  quota: { startTimes: ['05:30'], capacity: 80 },
  scenes: [['balloons', 'dawn', 'Four balloons at dawn']],
};

const CHARTER: Tour = {
  ...FLIGHT,
  code: 'CHARTER',
  name: 'Private balloon charter',
  guestTypes: [{ type: 'ADULT', minAge: 12, strategy: 'PER_GROUP' }],
  packages: [
    {
      name: 'Whole basket',
      code: 'WHOLE',
      rates: [{ label: 'Basket', groupSize: 20, amount: 3600 }],
    },
  ],
  quota: { startTimes: ['05:30'], strategy: 'PER_UNIT', capacity: 4 },
  scenes: [['balloons', 'dusk', 'One balloon over the valley']],
};

const FOUR = [1, 2, 3, 4];

/** The identity numbers are made up. */
const DRIVERS = [
  ['Kemal', 'MALE', '99999999990'],
  ['Derya', 'FEMALE', '99999999822'],
  ['Murat', 'MALE', '99999999754'],
  ['Hasan', 'MALE', '99999999686'],
] as const;

const GUIDES = [
  ['Görkem', 'MALE', '99999999518', ['en', 'tr']],
  ['Elif', 'FEMALE', '99999999440', ['de', 'en', 'ru', 'tr']],
] as const;

function person(firstName: string, sex: string, identityNumber: string): Fields {
  return {
    name: `${firstName} Demo`,
    firstName,
    lastName: 'Demo',
    sex,
    nationality: 'TR',
    identityNumber,
  };
}

async function addAll(tx: Transaction, all: Fields[]): Promise<string[]> {
  const ids = [];
  for (const fields of all) ids.push(await createResource(tx, newResourceInput.parse(fields)));
  return ids;
}

export interface DemoResources {
  sunriseId: string;
  charterId: string;
  baskets: string[];
  buses: string[];
  drivers: string[];
  guides: string[];
}

/** Gives the ids of the two flights' packages, and of the resources. */
export async function seedResources(
  stage: Stage,
  cast: Cast,
  catalogue: Catalogue,
): Promise<DemoResources> {
  const owner = stage.as(cast.supplier, stage.at(-62));
  const { flights, ...ids } = await owner.transaction(async (tx) => {
    const baskets = await addAll(
      tx,
      FOUR.map((number) => ({
        kind: 'BASKET',
        name: `Basket ${number}`,
        capacity: 20,
        maxWeight: 1700,
      })),
    );
    const buses = await addAll(
      tx,
      FOUR.map((number) => ({
        kind: 'VEHICLE',
        name: `Bus ${number}`,
        capacity: 16,
        plate: `50 DEM 0${number}`,
      })),
    );
    const crewUsers = await tx.db
      .select({ id: users.id, name: users.name })
      .from(users)
      .where(inArray(users.staffRole, ['GUIDE', 'DRIVER']));
    const userNamed = (name: string): string | undefined =>
      crewUsers.find((user) => user.name === `${name} Demo`)?.id;
    const drivers = await addAll(
      tx,
      DRIVERS.map(([name, sex, number]) => ({
        ...person(name, sex, number),
        kind: 'DRIVER',
        languages: ['tr'],
        userId: userNamed(name),
      })),
    );
    const guides = await addAll(
      tx,
      GUIDES.map(([name, sex, number, languages], index) => ({
        ...person(name, sex, number),
        kind: 'GUIDE',
        languages: [...languages],
        ...(index === 0
          ? { userId: userNamed(name) }
          : { absences: [{ kind: 'DAY_OFF', startDate: stage.day(5), endDate: stage.day(6) }] }),
      })),
    );

    const published = [
      await publish(tx, stage, catalogue, SUNRISE),
      await publish(tx, stage, catalogue, CHARTER),
    ] as const;
    const [sunriseId, charterId] = [found(published[0].primaryIds), found(published[1].primaryIds)];
    const flight = { resourceIds: baskets.toSorted(), minutes: 120, turnaroundMinutes: 60 };
    await addNeed(tx, { ...flight, packageId: sunriseId, isShared: true });
    await addNeed(tx, { ...flight, packageId: charterId, isShared: false });
    return { flights: published, sunriseId, charterId, baskets, buses, drivers, guides };
  });
  for (const { productId, scenes } of flights)
    await addPictures(owner, productMedia, productId, scenes);
  return ids;
}
