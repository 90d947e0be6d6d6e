import type { DateRange } from '../../../../shared/dates';
import { dayKinds } from '../../../../shared/offer/availability/day-kinds';
import { assessSale, type Sale } from '../../../../shared/offer/availability/on-sale';
import type { PartyGuest } from '../../../../shared/offer/availability/party';
import type { DepartureKey } from '../../../../shared/offer/quota/rules';
import type { ConnectionRow } from '../../../schema/partners';
import type { StoredOffer } from '../../offer/availability/offer';

/** How a departure stands for a reseller, before any protocol words it. */

export function assessForPartner(
  offer: StoredOffer,
  { packageId, date, time, openingDate }: DepartureKey & { openingDate?: string | null },
  now: Date,
  guests?: PartyGuest[],
): Sale {
  const request = { packageId, date, time, openingDate, channel: 'PARTNER' as const, guests };
  return assessSale(offer, request, now, offer.takenIn);
}

/** The codes of the reasons that keep everyone off a departure, however many seats it has. */
export function closuresOf({ about }: Sale): string[] {
  return [...about.status, ...about.price, ...about.departure]
    .map(({ message }) => message.code)
    .filter((code) => code !== 'sold_out');
}

/** A whole day is sold at one price, so its hours are those in which that price holds. */
export function hoursOnSale(sale: Sale): { from: string; to: string } | null {
  const hours = sale.slot?.contract.openingHours;
  if (!hours || sale.openingDate) return null;
  return sale.prices?.usualHours ?? { from: hours.opens, to: hours.closes };
}

/** `dayKinds`, with the seasons of the reseller's own terms. */
export function dayKindsFor(
  { commissions, netPrices }: ConnectionRow,
  offer: StoredOffer,
  now: Date,
): (date: string) => string {
  const seasons = new Map<string, DateRange>();
  for (const { from, to } of [...commissions, ...netPrices])
    if (from && to) seasons.set(from + to, { startDate: from, endDate: to });
  return dayKinds(offer, now, [...seasons.values()]);
}
