import { isDeepStrictEqual } from 'node:util';
import { and, eq, gte, inArray, isNull, max, or } from 'drizzle-orm';
import type { NetPrice } from '../../../../shared/offer/pricing/selling-terms';
import type { Channel } from '../../../../shared/channels';
import { formatMoney } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { invalid } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { priceContracts, rates } from '../../../schema/pricing';

const aboveRetail = defineMessage<{ retail: number; currency: Currency }>('net_above_retail', {
  en: ({ retail, currency }) =>
    `A net price cannot be above the retail price, which is at most ${formatMoney(retail, currency, 'en')}.`,
  tr: ({ retail, currency }) =>
    `Net fiyat, en fazla ${formatMoney(retail, currency, 'tr')} olan satış fiyatını aşamaz.`,
});

function withoutSeason({ from, to, ...price }: NetPrice): NetPrice {
  return price;
}

/**
 * Refuses a net price above the highest rate that the channel can still be quoted for it. One that is
 * already stored passes, so that a lowered rate does not block other edits of the terms.
 */
export async function checkNetPrices(
  tx: Transaction,
  channel: Channel,
  netPrices: NetPrice[],
  stored: NetPrice[],
): Promise<void> {
  if (netPrices.length === 0) return;
  const key = {
    packageId: rates.packageId,
    guestType: rates.guestType,
    groupSize: rates.groupSize,
    currency: priceContracts.currency,
  };
  const highest = await tx.db
    .select({ ...key, retail: max(rates.amount).mapWith(Number) })
    .from(rates)
    .innerJoin(priceContracts, eq(priceContracts.id, rates.priceContractId))
    .where(
      and(
        inArray(
          rates.packageId,
          netPrices.map(({ packageId }) => packageId),
        ),
        or(isNull(priceContracts.channel), eq(priceContracts.channel, channel)),
        gte(priceContracts.endDate, todayOf(tx)),
      ),
    )
    .groupBy(...Object.values(key));

  const findings = netPrices.flatMap((price, index) => {
    const rate = highest.find(
      ({ packageId, currency, guestType, groupSize }) =>
        packageId === price.packageId &&
        currency === price.currency &&
        (groupSize ? groupSize === price.groupSize : guestType === price.guestType),
    );
    if (!rate || price.amount <= rate.retail) return [];
    if (stored.some((each) => isDeepStrictEqual(withoutSeason(each), withoutSeason(price))))
      return [];
    return {
      path: `netPrices.${index}.amount`,
      message: aboveRetail({ retail: rate.retail, currency: rate.currency }),
    };
  });
  if (findings.length > 0) throw invalid(findings);
}
