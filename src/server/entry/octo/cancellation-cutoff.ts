import { HOUR, instantAt, MINUTE } from '../../../shared/dates';
import { type Timing, timingOf } from '../../../shared/offer/quota/rules';
import type { OpeningHours } from '../../../shared/offer/quota/schemas';
import { FULL_REFUND } from '../../../shared/booking/reservations/bill';
import type { Listed } from './catalogue';

/** Stands for "never", which the standard cannot say. */
const NO_REFUND_HOURS = 10 * 365 * 24;

/** Clocks go back in these hours of the night, wherever they do. */
const NIGHT = { from: '22:00', to: '04:00' };

interface Cutoff {
  cancellationCutoff: string;
  cancellationCutoffAmount: number;
  cancellationCutoffUnit: 'hour' | 'minute';
}

function lengthOf({ startsAt, lastEntryAt }: Timing): number {
  return lastEntryAt.getTime() - startsAt.getTime();
}

/** A day that is open through the night on which clocks go back is an hour longer. */
function longestDay(hours: OpeningHours, timeZone: string, year: string): number {
  const offsetOn = (date: string): number =>
    instantAt(date, '12:00', timeZone).getTime() - instantAt(date, '12:00', 'UTC').getTime();
  const clocksChange = offsetOn(`${year}-01-15`) !== offsetOn(`${year}-07-15`);
  const isOpenAtNight =
    hours.closes <= hours.opens || hours.opens < NIGHT.to || hours.closes > NIGHT.from;
  const usual = lengthOf(timingOf({ date: `${year}-01-15`, time: null }, hours, 'UTC'));
  return clocksChange && isOpenAtNight ? usual + HOUR : usual;
}

/**
 * Until when an option is cancelled for free. For opening hours Kervan's policy counts back from
 * opening and OCTO from closing, so the hours between are added. An option has one cutoff for all of
 * its days, so the longest day decides, and no reseller is promised more than the policy gives.
 */
export function cancellationCutoffOf({ offer }: Listed, optionId: string, today: string): Cutoff {
  const { product, quotaContracts } = offer;
  const beforeStart = Math.min(
    ...product.cancellationPolicy
      .filter(({ refund }) => refund === FULL_REFUND)
      .map(({ hoursBefore }) => hoursBefore * HOUR),
  );
  const openFor = quotaContracts.map(({ packageIds, endDate, openingHours }) =>
    openingHours && packageIds.includes(optionId) && endDate >= today
      ? longestDay(openingHours, product.timeZone, today.slice(0, 4))
      : 0,
  );
  const cutoff = Math.min(NO_REFUND_HOURS * HOUR, beforeStart + Math.max(0, ...openFor));
  const unit = cutoff % HOUR === 0 ? 'hour' : 'minute';
  const amount = cutoff / (unit === 'hour' ? HOUR : MINUTE);
  return {
    cancellationCutoff: `${amount} ${unit}${amount === 1 ? '' : 's'}`,
    cancellationCutoffAmount: amount,
    cancellationCutoffUnit: unit,
  };
}
