import { newPriceContractInput } from '../../shared/offer/pricing/schemas';
import { bookingRuleFields } from '../../shared/offer/products/booking-rules';
import { newGuestTypeInput } from '../../shared/offer/products/guest-types';
import { newPackageInput } from '../../shared/offer/products/packages';
import { itineraryFields, pointFields } from '../../shared/offer/products/route';
import { newProductInput } from '../../shared/offer/products/schemas';
import { departureChangeInput, newQuotaContractInput } from '../../shared/offer/quota/schemas';
import { nameContent } from '../domains/catalogue/dictionaries/name-content';
import { listingMachine, submitProduct } from '../domains/offer/listings/machine';
import { addPriceContract } from '../domains/offer/pricing/edit-contract';
import { createProduct } from '../domains/offer/products/edit-product';
import {
  updateBookingRules,
  updateContent,
  updateGuides,
} from '../domains/offer/products/edit-sections';
import { addGuestType } from '../domains/offer/products/guest-types';
import { updateItinerary } from '../domains/offer/products/itinerary';
import { packageMachine, productMachine } from '../domains/offer/products/machines';
import { productMedia } from '../domains/offer/products/media';
import { addPackage } from '../domains/offer/products/packages';
import { updatePoints } from '../domains/offer/products/points';
import { changeDepartures } from '../domains/offer/quota/change-departures';
import { addQuotaContract } from '../domains/offer/quota/edit-contract';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import type { Catalogue } from './catalogue';
import type { Cast } from './organizations';
import { addPictures } from './pictures';
import type { Stage } from './stage';
import { PACKAGE_NAMES, TOUR_TEXTS } from './tour-texts';
import { TOURS, type Tour } from './tours';

export interface TourOnSale extends Tour {
  productId: string;
  primaryIds: string[];
}

const REJECTION = 'Please say in the name whether the entrance ticket is included.';

const SEASONS = [
  { name: 'Regular season', from: -40, to: 400, priority: 0, percent: 100 },
  { name: 'Holiday week', from: 45, to: 51, priority: 10, percent: 140 },
];

function draft(
  tx: Transaction,
  catalogue: Catalogue,
  tour: Pick<Tour, 'name' | 'code' | 'category' | 'destination' | 'tags' | 'basics'>,
  multiplePackages = false,
): Promise<string> {
  const input = newProductInput.parse({
    ...tour.basics,
    name: tour.name,
    code: tour.code,
    categoryId: catalogue.category(tour.category),
    destinationId: catalogue.destination(tour.destination),
    tagIds: tour.tags?.map(catalogue.tag),
    multiplePackages,
  });
  return createProduct(tx, input);
}

async function describe(
  tx: Transaction,
  { place }: Catalogue,
  id: string,
  tour: Tour,
): Promise<void> {
  const { meetAt, pickUpAt, endAt, guides = [], rules = {}, stops = [] } = tour;
  const withPickUp = meetAt ? 'MEETING_POINT_OR_PICK_UP' : 'PICK_UP';
  const points = pointFields.parse({
    transferType: pickUpAt ? withPickUp : 'MEETING_POINT',
    endPlaceId: endAt && place(endAt),
    meetingPoints: meetAt ? [{ placeId: place(meetAt), minutesBefore: 15 }] : [],
    pickUpPlaces: Object.entries(pickUpAt ?? {}).map(([key, minutesBefore]) => ({
      placeId: place(key),
      minutesBefore,
    })),
  });
  const route = itineraryFields.parse({
    stops: stops.map(([key, durationMinutes, more]) => ({
      placeId: place(key),
      durationMinutes,
      passBy: !durationMinutes,
      ...more,
    })),
  });

  let version = 0;
  await updateContent(tx, id, {
    contentLanguage: 'EN',
    content: TOUR_TEXTS[tour.code] ?? {},
    version: ++version,
  });
  await updateGuides(tx, id, { guides, version: ++version });
  await updateBookingRules(tx, id, { ...bookingRuleFields.parse(rules), version: ++version });
  await updatePoints(tx, id, { ...points, version: ++version });
  await updateItinerary(tx, id, { ...route, version: version + 1 });
}

export async function publish(
  tx: Transaction,
  stage: Stage,
  catalogue: Catalogue,
  tour: Tour,
): Promise<TourOnSale> {
  const hasSeveral = tour.packages.filter(({ type }) => !type).length > 1;
  const productId = await draft(tx, catalogue, tour, hasSeveral);
  await describe(tx, catalogue, productId, tour);
  for (const guestType of tour.guestTypes)
    await addGuestType(tx, productId, newGuestTypeInput.parse(guestType));

  const primaryIds: string[] = [];
  const allRates: { packageId: string; amount: number }[] = [];
  for (const [ordinal, { rates: own, ...fields }] of tour.packages.entries()) {
    const asPrimary = !fields.type && {
      durationMinutes: tour.durationMinutes,
      sharedQuota: hasSeveral,
    };
    const packageId = await addPackage(
      tx,
      productId,
      newPackageInput.parse({
        ...fields,
        ...nameContent({ EN: fields.name, ...PACKAGE_NAMES[fields.name] }),
        ordinal,
        ...asPrimary,
      }),
    );
    await runAction(tx, packageMachine, packageId, 'publish');
    if (asPrimary) primaryIds.push(packageId);
    allRates.push(...own.map((rate) => ({ ...rate, packageId })));
  }

  for (const { from, to, percent, ...season } of SEASONS) {
    const contract = newPriceContractInput.parse({
      ...{
        ...season,
        startDate: stage.day(from),
        endDate: stage.day(to),
        currency: tour.currency,
        taxRate: 2000,
      },
      rates: allRates.map((rate) => ({ ...rate, amount: Math.round(rate.amount * percent) })),
    });
    await addPriceContract(tx, productId, contract);
  }
  const season = { name: 'Daily departures', startDate: stage.day(-40), endDate: stage.day(400) };
  await addQuotaContract(
    tx,
    productId,
    newQuotaContractInput.parse({
      ...season,
      ...tour.quota,
      packageIds: primaryIds,
      cutoffMinutes: 30,
    }),
  );
  await runAction(tx, productMachine, productId, 'publish');
  return { ...tour, productId, primaryIds };
}

async function review(stage: Stage, cast: Cast, tour: TourOnSale, day: number): Promise<void> {
  const listingId = await stage
    .as(cast[tour.owner], stage.at(day))
    .transaction((tx) => submitProduct(tx, tour.productId));
  for (const action of tour.review ?? []) {
    const reason = action === 'reject' ? REJECTION : null;
    await stage
      .as(cast.admin, stage.at(day + 1))
      .transaction((tx) => runAction(tx, listingMachine, listingId, action, { reason }));
  }
}

function wayBackOf({ meetAt, ...transfer }: Tour): Tour {
  return {
    ...transfer,
    code: 'TOAIRPORT',
    name: 'Private ride from your hotel to the airport',
    pickUpAt: {},
    endAt: meetAt,
    stops: [['UCHISAR'], ['AIRPORT', 15]],
  };
}

export async function seedProducts(
  stage: Stage,
  cast: Cast,
  catalogue: Catalogue,
): Promise<TourOnSale[]> {
  const published: TourOnSale[] = [];
  for (const [index, tour] of TOURS.entries()) {
    const owner = stage.as(cast[tour.owner], stage.at(index - 70));
    const onSale = await owner.transaction((tx) => publish(tx, stage, catalogue, tour));
    await addPictures(owner, productMedia, onSale.productId, tour.scenes);
    if (tour.review)
      await review(stage, cast, onSale, tour.review.includes('show') ? index - 67 : index - 10);
    published.push(onSale);
  }

  // The transfer's return trip is not on the marketplace, and has no reservations.
  const supplier = stage.as(cast.supplier, stage.at(-30));
  const back = wayBackOf(found(TOURS.filter(({ code }) => code === 'TRANSFER')));
  const { productId } = await supplier.transaction((tx) => publish(tx, stage, catalogue, back));
  await addPictures(supplier, productMedia, productId, back.scenes);

  await stage.as(cast.supplier, stage.at(-1, '16:20')).transaction(async (tx) => {
    await draft(tx, catalogue, {
      name: 'Ihlara Valley day hike',
      code: 'IHLARA',
      category: 'NATURE_AND_WILDLIFE',
      destination: 'TR-68',
    });
    const workshop = found(published.filter(({ code }) => code === 'POTTERY'));
    await changeDepartures(
      tx,
      workshop.productId,
      departureChangeInput.parse({ change: 'CLOSE', from: stage.day(3), to: stage.day(3) }),
    );
  });
  return published;
}
