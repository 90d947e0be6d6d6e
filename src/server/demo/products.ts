import { eq } from 'drizzle-orm';
import { newPriceContractInput } from '../../shared/features/pricing/schemas';
import { newGuestTypeInput } from '../../shared/features/products/guest-types';
import { newPackageInput } from '../../shared/features/products/packages';
import { newProductInput } from '../../shared/features/products/schemas';
import { newQuotaContractInput } from '../../shared/features/quota/schemas';
import { listingMachine, submitProduct } from '../features/listings/machine';
import { addPriceContract } from '../features/pricing/edit-contract';
import { createProduct } from '../features/products/edit-product';
import { addGuestType } from '../features/products/guest-types';
import { packageMachine, productMachine } from '../features/products/machines';
import { addPackage } from '../features/products/packages';
import { addQuotaContract } from '../features/quota/edit-contract';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import { categories } from '../schema/categories';
import { destinationId } from './destinations';
import type { Cast } from './organizations';
import type { Stage } from './stage';
import { TOURS, type Tour } from './tours';

export interface TourOnSale extends Tour {
  productId: string;
  packageIds: string[];
}

const REJECTION = 'Please say in the name whether the entrance ticket is included.';

async function draft(
  tx: Transaction,
  tour: Pick<Tour, 'name' | 'code' | 'category' | 'destination'>,
  multiplePackages = false,
): Promise<string> {
  const category = found(
    await tx.db.select().from(categories).where(eq(categories.code, tour.category)),
  );
  return createProduct(
    tx,
    newProductInput.parse({
      name: tour.name,
      code: tour.code,
      categoryId: category.id,
      destinationId: await destinationId(tx, tour.destination),
      multiplePackages,
    }),
  );
}

async function addPrices(tx: Transaction, stage: Stage, tour: TourOnSale): Promise<void> {
  const seasons = [
    { name: 'Regular season', from: -40, to: 400, priority: 0, percent: 100 },
    { name: 'Holiday week', from: 45, to: 51, priority: 10, percent: 140 },
  ];
  for (const { name, from, to, priority, percent } of seasons) {
    const contract = newPriceContractInput.parse({
      name,
      priority,
      startDate: stage.day(from),
      endDate: stage.day(to),
      currency: tour.currency,
      taxRate: 2000,
      rates: tour.packages.flatMap(({ prices }, index) =>
        Object.entries(prices).map(([guestType, price]) => ({
          packageId: tour.packageIds[index],
          guestType,
          amount: Math.round(price * percent),
        })),
      ),
    });
    await addPriceContract(tx, tour.productId, contract);
  }
}

async function publish(tx: Transaction, stage: Stage, tour: Tour): Promise<TourOnSale> {
  const { durationMinutes, startTimes, capacity } = tour;
  const sharedQuota = tour.packages.length > 1;
  const productId = await draft(tx, tour, sharedQuota);
  for (const guestType of tour.guestTypes) {
    await addGuestType(tx, productId, newGuestTypeInput.parse(guestType));
  }

  const packageIds: string[] = [];
  for (const [ordinal, { name, code }] of tour.packages.entries()) {
    const fields = newPackageInput.parse({ name, code, ordinal, durationMinutes, sharedQuota });
    const id = await addPackage(tx, productId, fields);
    await runAction(tx, packageMachine, id, 'publish');
    packageIds.push(id);
  }

  const onSale = { ...tour, productId, packageIds };
  await addPrices(tx, stage, onSale);
  const quota = newQuotaContractInput.parse({
    name: 'Daily departures',
    startDate: stage.day(-40),
    endDate: stage.day(400),
    packageIds,
    startTimes,
    capacity,
    cutoffMinutes: 30,
  });
  await addQuotaContract(tx, productId, quota);
  await runAction(tx, productMachine, productId, 'publish');
  return onSale;
}

export async function seedProducts(stage: Stage, cast: Cast): Promise<TourOnSale[]> {
  const published: TourOnSale[] = [];
  for (const [index, tour] of TOURS.entries()) {
    const owner = cast[tour.owner];
    const onSale = await stage
      .as(owner, stage.at(index - 48))
      .transaction((tx) => publish(tx, stage, tour));
    published.push(onSale);
    if (!tour.review) continue;

    const day = tour.review.includes('show') ? index - 46 : index - 9;
    const listingId = await stage
      .as(owner, stage.at(day))
      .transaction((tx) => submitProduct(tx, onSale.productId));
    for (const action of tour.review) {
      const reason = action === 'reject' ? REJECTION : null;
      await stage
        .as(cast.admin, stage.at(day + 1))
        .transaction((tx) => runAction(tx, listingMachine, listingId, action, { reason }));
    }
  }

  await stage.as(cast.supplier, stage.at(-1, '16:20')).transaction((tx) =>
    draft(tx, {
      name: 'Ihlara Valley day hike',
      code: 'IHLARA',
      category: 'NATURE_AND_WILDLIFE',
      destination: 'TR-68',
    }),
  );
  return published;
}
