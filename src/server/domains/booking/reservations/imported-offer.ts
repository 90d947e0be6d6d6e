import { ALL_WEEKDAYS, countDays, localDateAt } from '../../../../shared/dates';
import type { ReservationInput } from '../../../../shared/booking/reservations/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { assessSale } from '../../../../shared/offer/availability/on-sale';
import { placeRequest } from '../../../../shared/offer/availability/placing';
import { claimsOn, needsOf } from '../../../../shared/offer/resources/fleet';
import type { Rate } from '../../../../shared/offer/pricing/rate';
import type { PriceContract } from '../../../../shared/offer/pricing/schemas';
import { departuresOf } from '../../../../shared/offer/quota/rules';
import type { QuotaContractFields } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import type { StoredOffer } from '../../offer/availability/offer';
import type { ImportedSale } from './origin';

/**
 * An imported sale has been made already, so it need not be on sale today. It is assessed against
 * an offer that lacks the rules for new sales, and keeps the departures and their seats.
 */

/** The moment at which an imported sale is assessed, so that no cut-off has passed. */
export const BEFORE_ANY_CUTOFF = new Date(0);

const agreedPrice = fixedMessage('agreed_price', { en: 'Agreed price', tr: 'Anlaşılan fiyat' });

/** A day that has passed with no quota in Kervan has no capacity to keep. */
function unlimitedDay({ packageId, date, time }: ReservationInput): QuotaContractFields {
  return {
    name: date,
    startDate: date,
    endDate: date,
    priority: 0,
    packageIds: [packageId],
    weekdays: ALL_WEEKDAYS,
    startTimes: time ? [time] : [],
    openingHours: time ? null : { opens: '00:00', closes: '23:59' },
    strategy: 'UNLIMITED',
    capacity: null,
    cutoffMinutes: 0,
    closedDates: [],
  };
}

/**
 * Rates that share the agreed price evenly among those who pay, so that a later change of the party
 * has a price. A group takes as few of the product's largest vehicle as hold it.
 */
function evenRates(
  offer: StoredOffer,
  { packageId, guests }: ReservationInput,
  total: number,
): Rate[] {
  const party = guests.flatMap(({ type }) => offer.guestTypes.filter((each) => each.type === type));
  const always = {
    packageId,
    minParty: 1,
    label: null,
    weekdays: null,
    fromTime: null,
    toTime: null,
  };
  const isGroup = party.some(({ strategy }) => strategy === 'PER_GROUP');
  const payers = party.filter(({ strategy }) => strategy === 'PER_PERSON').length;
  const amount = isGroup ? 0 : Math.round(total / Math.max(1, payers));
  const personRates = offer.guestTypes
    .filter(({ strategy }) => strategy === 'PER_PERSON')
    .map(({ type }) => ({ ...always, guestType: type, groupSize: null, amount }));
  if (!isGroup) return personRates;

  const size = Math.max(1, party.filter(({ takesSeat }) => takesSeat).length);
  const sizes = offer.priceContracts
    .flatMap(({ rates }) => rates)
    .flatMap((rate) => (rate.packageId === packageId ? (rate.groupSize ?? []) : []));
  const groupSize = sizes.length > 0 ? Math.max(...sizes) : size;
  const each = Math.round(total / Math.ceil(size / groupSize));
  return [...personRates, { ...always, guestType: null, groupSize, amount: each }];
}

/** The tax rate is that of the contract whose dates are nearest. */
function agreedContract(
  tx: Pick<Transaction, 'now' | 'language'>,
  offer: StoredOffer,
  input: ReservationInput,
  { total, currency }: { total: number; currency: Currency },
): PriceContract {
  const { date } = input;
  const distance = ({ startDate, endDate }: PriceContract): number =>
    Math.max(1, countDays(date, startDate), countDays(endDate, date));
  const [nearest] = offer.priceContracts.toSorted((a, b) => distance(a) - distance(b));
  return {
    id: offer.product.id,
    name: agreedPrice.text(tx.language),
    startDate: '0001-01-01',
    endDate: '9999-12-31',
    priority: 0,
    channel: null,
    currency,
    taxRate: nearest?.taxRate ?? 0,
    rates: evenRates(offer, input, total),
    version: 1,
  };
}

/** A trip that is over has been carried somehow, whatever today's resources are. */
function isOver(offer: StoredOffer, input: ReservationInput, now: Date): boolean {
  if (!offer.fleet) return false;
  const { startsAt, lastEntryAt } = placeRequest(offer, { ...input, channel: 'DESK' });
  const trip = { reservationId: '', startsAt, lastEntryAt, guests: 1, units: 1 };
  return claimsOn(needsOf(offer.fleet, input.packageId), trip).every(
    ({ end }) => end <= now.getTime(),
  );
}

export function offerForImported(
  tx: Pick<Transaction, 'now' | 'language'>,
  stored: StoredOffer,
  input: ReservationInput,
  imported: ImportedSale,
): StoredOffer {
  const { packageId, date } = input;
  const isPast = date < localDateAt(tx.now, stored.product.timeZone);
  const slot = assessSale(stored, { ...input, channel: 'DESK' }, tx.now, stored.takenIn).slot;
  const [departure = slot] = departuresOf(stored, [packageId], { from: date, to: date });
  const offer: StoredOffer = {
    ...stored,
    product: { ...stored.product, status: 'PUBLISHED', minParty: 1, maxParty: null },
    packages: stored.packages.map((each) =>
      each.id === packageId ? { ...each, status: 'PUBLISHED' } : each,
    ),
    fleet: isOver(stored, input, tx.now) ? null : stored.fleet,
    lackedLicenses: isPast ? null : stored.lackedLicenses,
    quotaContracts: isPast && !departure ? [unlimitedDay(input)] : stored.quotaContracts,
  };
  if (!input.priceOverride) return offer;

  const { quote } = assessSale(offer, { ...input, channel: 'DESK' }, tx.now, offer.takenIn);
  const [only, another] = new Set(offer.priceContracts.map((each) => each.currency));
  const currency = imported.currency ?? quote?.currency ?? (another ? undefined : only);
  if (!currency) throw invalidAt('currency', isRequired);
  if (quote?.currency === currency) return offer;
  const agreed = { total: input.priceOverride.total, currency };
  return { ...offer, priceContracts: [agreedContract(tx, offer, input, agreed)] };
}
