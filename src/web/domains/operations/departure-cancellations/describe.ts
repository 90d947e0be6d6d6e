import type { When } from '../../../../shared/offer/quota/when';
import { CURRENCIES, sumOf, type Currency } from '../../../../shared/money';
import type { Format } from '../../../kit/use-format';
import type { Schemas } from '../../../api/client';

export function whenText({ date, time }: When, format: Format): string {
  return `${format.date(date)}, ${format.time(time)}`;
}

/** Currencies are never added together. */
export function totalsText(
  amounts: { amount: number; currency: Currency }[],
  format: Format,
): string {
  return CURRENCIES.flatMap((currency) => {
    const total = sumOf(amounts.map((each) => (each.currency === currency ? each.amount : 0)));
    return total > 0 ? format.money(total, currency) : [];
  }).join(' + ');
}

/** The agent or the reseller that sold it, with the number by which they know it. */
export function sellerText(
  row:
    | Schemas['DepartureCancellation']['items'][number]
    | Schemas['CancellationPreview']['reservations'][number],
): string | null {
  const [name, number] = row.agentName
    ? [row.agentName, row.agentTicket]
    : [row.partnerName, row.partnerReference];
  return name && number ? `${name} (${number})` : name;
}
