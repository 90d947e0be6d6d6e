import { and, eq, gte, inArray, isNull, sql } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import { plainText } from '../../../shared/content/words';
import { country, sortedSet } from '../../../shared/fields';
import type { Guide } from '../../../shared/offer/products/guides';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { listOptions } from '../../domains/channels/reselling/options';
import { findOrganization } from '../../domains/suppliers/organizations/record';
import type { Transaction } from '../../platform/context';
import { todayOf } from '../../platform/today';
import { lineage } from '../../platform/trees';
import { flatMapYielding } from '../../platform/yield-to-requests';
import { destinations } from '../../schema/destinations';
import { type PackageRow, type ProductRow, products } from '../../schema/products';
import { quotaContracts, quotaPackages } from '../../schema/quota';

interface Place {
  CountryCode: string;
  DestinationCode: string;
  DestinationName: string;
}

const GUIDANCE: Partial<Record<Guide['type'], string>> = {
  AUDIO_GUIDE: 'AUDIO',
  WRITTEN_GUIDE: 'WRITTEN',
};

/** A product with no destination, or none under a country, is where its supplier is. */
async function placesOf(
  tx: Transaction,
  organizationId: string,
): Promise<(destinationId: string | null) => Place> {
  const supplier = await findOrganization(tx, organizationId);
  const inUse = tx.db
    .select({ id: products.destinationId })
    .from(products)
    .where(eq(products.organizationId, organizationId));
  const countries = lineage(
    destinations,
    destinations.id,
    ({ type, code }) => sql`case when ${type} = 'COUNTRY' then ${code} end`,
  );
  const rows = await tx.db
    .select({
      id: destinations.id,
      code: destinations.code,
      name: destinations.name,
      countries: sql<(string | null)[]>`to_json(${countries})`,
    })
    .from(destinations)
    .where(inArray(destinations.id, inUse));

  const CountryCode = supplier.country;
  const home = { CountryCode, DestinationCode: supplier.city, DestinationName: supplier.city };
  const byId = new Map<string | null, Place>(
    rows.map(({ id, code, name, countries: above }) => [
      id,
      {
        CountryCode: country.safeParse(above.find(Boolean)).data ?? CountryCode,
        DestinationCode: code,
        DestinationName: name,
      },
    ]),
  );
  return (destinationId) => byId.get(destinationId) ?? home;
}

/** By package, from the contracts that have not ended. */
async function startTimesOf(
  tx: Transaction,
  organizationId: string,
): Promise<Map<string, string[]>> {
  const rows = await tx.db
    .select({
      packageId: quotaPackages.packageId,
      times: sql<string[][]>`json_agg(${quotaContracts.startTimes})`,
    })
    .from(quotaContracts)
    .innerJoin(quotaPackages, eq(quotaPackages.quotaContractId, quotaContracts.id))
    .where(
      and(
        eq(quotaContracts.organizationId, organizationId),
        gte(quotaContracts.endDate, todayOf(tx)),
        isNull(quotaContracts.openingHours),
      ),
    )
    .groupBy(quotaPackages.packageId);
  return new Map(
    await flatMapYielding(rows, ({ packageId, times }) => [
      [packageId, sortedSet(times.flat())] as const,
    ]),
  );
}

/** Viator takes two-letter codes only. */
function languagesOf({ guides }: ProductRow): object[] {
  const codes = sortedSet(guides.flatMap(({ languages }) => languages));
  return codes
    .filter((code) => code.length === 2)
    .map((LanguageCode) => ({
      LanguageCode,
      LanguageOption: sortedSet(
        guides
          .filter(({ languages }) => languages.includes(LanguageCode))
          .map(({ type }) => GUIDANCE[type] ?? 'GUIDE'),
      ),
    }));
}

/** Viator lists an option once for each of its start times. */
function tourOptionsOf({ id, name }: PackageRow, times: readonly string[] = []): object[] {
  const option = { productOptionId: id, SupplierOptionCode: id, SupplierOptionName: name };
  return times.length > 0
    ? times.map((time) => ({ ...option, TourDepartureTime: `${time}:00` }))
    : [option];
}

export async function listTours({ context, connection }: Reseller): Promise<object> {
  const { options, placeOf, startTimes } = await context.reading(async (tx) => ({
    options: await listOptions(tx, connection),
    placeOf: await placesOf(tx, connection.organizationId),
    startTimes: await startTimesOf(tx, connection.organizationId),
  }));
  const optionsOf = new Map<string, object[]>();
  const Tour = await flatMapYielding(options, ({ product, package: sold }) => {
    const TourOption = tourOptionsOf(sold, startTimes.get(sold.id));
    const earlier = optionsOf.get(product.id);
    earlier?.push(...TourOption);
    if (earlier) return [];
    optionsOf.set(product.id, TourOption);
    const description =
      textIn(product, 'summary', 'EN') ?? plainText(textIn(product, 'fullDescription', 'EN') ?? '');
    return [
      {
        SupplierProductCode: product.id,
        SupplierProductName: product.name,
        ...placeOf(product.destinationId),
        TourDescription: description || product.name,
        Language: languagesOf(product),
        TourOption,
      },
    ];
  });
  return { Tour };
}
