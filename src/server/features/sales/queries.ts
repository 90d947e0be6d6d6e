import { eachDate } from '../../../shared/dates';
import { startTimesOn } from '../../../shared/features/quota/rules';
import { assessSale, type SaleRequest } from '../../../shared/features/sales/on-sale';
import type { Departure, DepartureQuery, QuoteReply } from '../../../shared/features/sales/schemas';
import type { Transaction } from '../../platform/context';
import { worded } from '../../platform/refusal';
import { packages } from '../../schema/products';
import { findPart } from '../products/record';
import { seatsTaken } from '../quota/queries';
import { loadOffer } from './offer';

export async function quoteSale(tx: Transaction, request: SaleRequest): Promise<QuoteReply> {
  const key = await findPart(tx, packages, request.packageId);
  const offer = await loadOffer(tx, key);
  const takenIn = await seatsTaken(tx, key, { from: request.date, to: request.date });
  const { reasons, quote, seats, left } = assessSale(offer, request, tx.now, takenIn);
  return {
    onSale: reasons.length === 0,
    reasons: reasons.map((reason) => worded(reason, tx.language)),
    quote: quote ?? null,
    seats,
    left,
  };
}

export async function listDepartures(
  tx: Transaction,
  packageId: string,
  query: DepartureQuery,
): Promise<Departure[]> {
  const key = await findPart(tx, packages, packageId);
  const offer = await loadOffer(tx, key);
  const takenIn = await seatsTaken(tx, key, query);

  return eachDate(query.from, query.to).flatMap((date) =>
    startTimesOn(offer, packageId, date).flatMap((time) => {
      const request = { channel: query.channel, packageId, date, time };
      const { pool, reasons, startsAt, left } = assessSale(offer, request, tx.now, takenIn);
      if (!pool) return [];
      return {
        ...pool,
        startsAt,
        taken: takenIn(pool),
        left,
        onSale: reasons.length === 0,
        reasons: reasons.map((reason) => worded(reason, tx.language)),
      };
    }),
  );
}
