import { and, eq } from 'drizzle-orm';
import { sumOf } from '../../../shared/money';
import type { Details, Trip } from '../../domains/channels/reselling/bookings';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { isUuid, type Traveller } from '../../domains/channels/reselling/options';
import { isSoldThrough } from '../../schema/partners';
import { packages, products } from '../../schema/products';
import type { BookingRequest } from './requests';

/** Reads a booking or an amendment. Viator's product code is a product's id, and its option code a package's. */

type Named = BookingRequest['Traveller'][number];

function nameOf({ GivenName, Surname }: Named): string {
  return [GivenName, Surname].filter(Boolean).join(' ');
}

/** Those whom the mix counts but the list does not name come too. */
function partyIn({ Traveller: named, TravellerMix: mix }: BookingRequest): Traveller[] {
  const counts = Object.entries(mix ?? {});
  const unnamed = counts.flatMap(([band, count]) => {
    const category = band.toUpperCase();
    const length = count - named.filter(({ AgeBand }) => AgeBand === category).length;
    return Array.from({ length }, () => ({ category }));
  });
  const missing = sumOf(counts.map(([, count]) => count)) - named.length;
  return [
    ...named.map((each) => ({
      category: each.AgeBand,
      name: nameOf(each),
      reference: each.TravellerIdentifier,
    })),
    ...unnamed.slice(0, Math.max(0, missing)),
  ];
}

function detailsIn(request: BookingRequest): Details {
  const { Traveller: named, ContactDetail: contact, Amount, CurrencyCode } = request;
  const lead = named.find(({ LeadTraveller }) => LeadTraveller) ?? named[0];
  const reachedAt = contact?.ContactType === 'NOT_CONTACTABLE' ? null : contact?.ContactValue;
  const isAddress = reachedAt?.includes('@');
  return {
    name: lead && nameOf(lead),
    email: request.ContactEmail || (isAddress ? reachedAt : null),
    phone: isAddress ? null : reachedAt,
    language: request.TourOptions?.Language?.LanguageCode,
    hotel: request.PickupPoint,
    answers: request.RequiredInfo?.Question.map((each) => ({
      question: each.QuestionText,
      answer: each.QuestionAnswer,
    })),
    comment: [request.SpecialRequirement, request.SupplierNote].filter(Boolean).join('\n'),
    price:
      typeof Amount === 'number' && CurrencyCode
        ? { amount: Math.round(Amount * 100), currency: CurrencyCode, is: 'NET' }
        : undefined,
  };
}

interface Codes {
  /** Empty where the codes name no package. */
  packageId: string;
  isProductSold: boolean;
}

/** With no option code, a product's only option is meant. One that was withdrawn still has its bookings. */
async function lookUpCodes(
  { context, connection }: Reseller,
  { SupplierProductCode: productId, TourOptions }: BookingRequest,
): Promise<Codes> {
  if (!isUuid(productId)) return { packageId: '', isProductSold: false };
  const all = await context.reading(({ db }) =>
    db
      .select({ id: packages.id, status: packages.status, soldAs: products.id })
      .from(packages)
      .leftJoin(products, and(eq(products.id, packages.productId), isSoldThrough(connection)))
      .where(
        and(
          eq(packages.organizationId, connection.organizationId),
          eq(packages.productId, productId),
          eq(packages.type, 'PRIMARY'),
        ),
      ),
  );
  const code = TourOptions?.SupplierOptionCode?.toLowerCase();
  const [only, ...others] = all.filter(({ id, status }) =>
    code ? id === code : status === 'PUBLISHED' || all.length === 1,
  );
  return {
    packageId: only && others.length === 0 ? only.id : '',
    isProductSold: all.some(({ soldAs }) => soldAs),
  };
}

export interface Order {
  reference: string;
  trip: Trip;
  details: Details;
  isProductSold: boolean;
}

export async function orderIn(reseller: Reseller, request: BookingRequest): Promise<Order> {
  const { packageId, isProductSold } = await lookUpCodes(reseller, request);
  const time = request.TourOptions?.TourDepartureTime ?? null;
  return {
    reference: request.BookingReference,
    trip: { packageId, date: request.TravelDate, time, party: partyIn(request) },
    details: detailsIn(request),
    isProductSold,
  };
}
