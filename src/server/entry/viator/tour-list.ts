import { and, eq, gte, isNull, sql } from 'drizzle-orm';
import { textIn } from '../../../shared/content/fields';
import { plainText } from '../../../shared/content/words';
import { sortedSet } from '../../../shared/fields';
import type { Guide } from '../../../shared/offer/products/guides';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { listOptions } from '../../domains/channels/reselling/options';
import { whereaboutsOf } from '../../domains/channels/reselling/whereabouts';
import type { Transaction } from '../../platform/context';
import { todayOf } from '../../platform/today';
import { flatMapYielding } from '../../platform/yield-to-requests';
import type { PackageRow, ProductRow } from '../../schema/products';
import { quotaContracts, quotaPackages } from '../../schema/quota';

const GUIDANCE: Partial<Record<Guide['type'], string>> = {
  AUDIO_GUIDE: 'AUDIO',
  WRITTEN_GUIDE: 'WRITTEN',
};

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
    placeOf: await whereaboutsOf(tx, connection.organizationId),
    startTimes: await startTimesOf(tx, connection.organizationId),
  }));
  const optionsOf = new Map<string, object[]>();
  const Tour = await flatMapYielding(options, ({ product, package: sold }) => {
    const TourOption = tourOptionsOf(sold, startTimes.get(sold.id));
    const earlier = optionsOf.get(product.id);
    earlier?.push(...TourOption);
    if (earlier) return [];
    optionsOf.set(product.id, TourOption);
    const place = placeOf(product);
    const description =
      textIn(product, 'summary', 'EN') ?? plainText(textIn(product, 'fullDescription', 'EN') ?? '');
    return [
      {
        SupplierProductCode: product.id,
        SupplierProductName: product.name,
        CountryCode: place.country,
        DestinationCode: place.code,
        DestinationName: place.name,
        TourDescription: description || product.name,
        Language: languagesOf(product),
        TourOption,
      },
    ];
  });
  return { Tour };
}
