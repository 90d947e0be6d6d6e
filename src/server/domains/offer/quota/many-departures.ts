import type { DepartureKey } from '../../../../shared/offer/quota/rules';
import { fixedMessage } from '../../../../shared/message';
import { invalidAt } from '../../../platform/refusal';

const MOST_DEPARTURES = 20_000;

const tooManyDepartures = fixedMessage('too_many_departures', {
  en: 'This covers more than 20,000 departures. Choose fewer days or products.',
  tr: 'Bu istek 20.000’den fazla kalkışı kapsıyor. Daha az gün veya ürün seçin.',
});

/** Lists departures, up to the limit of one request, of which `already` are used. */
export function atMost(departures: Iterable<DepartureKey>, already = 0): DepartureKey[] {
  const listed: DepartureKey[] = [];
  for (const departure of departures) {
    if (listed.push(departure) + already > MOST_DEPARTURES)
      throw invalidAt('to', tooManyDepartures);
  }
  return listed;
}
