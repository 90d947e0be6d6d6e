import type { ReactElement, ReactNode } from 'react';
import type { QuoteLine } from '../shared/offer/pricing/schemas';
import type { CancellationPolicy } from '../shared/offer/products/booking-rules';
import { isAdjustment } from '../shared/offer/pricing/quote-adjustments';
import type { PaymentOption } from '../shared/payments/terminals/schemas';
import { formatDate } from '../shared/format';
import { GUEST_TEXTS } from '../shared/guest-texts/catalogues';
import type { Currency } from '../shared/money';
import { type Fact, Facts } from './parts';
import { useSite } from './site';
import type { AppliedCode } from '../shared/booking/reservations/price-schemas';

/** What a guest may see of their reservation. */
export interface TripView {
  reference: string;
  title: string;
  productPath: string;
  operator: string;
  /** As on the voucher. A checkout does not lead away to it. */
  operatorContact: { email: string | null; website: string | null } | null;
  packageName: string;
  date: string;
  hours: string;
  party: string;
  whereToBe: string;
  currency: Currency;
  lines: (Pick<QuoteLine, 'rule' | 'guestType' | 'quantity' | 'amount'> & {
    name: string;
    isExtra: boolean;
  })[];
  amounts: Record<
    'retained' | 'waived' | 'fee' | 'charged' | 'paid' | 'refunded' | 'owedBack' | 'balance',
    number
  >;
  /**
   * The card payments that were in instalments, or whose sum differs because of a surcharge or a
   * currency conversion.
   */
  onCard: Pick<PaymentOption, 'total' | 'currency' | 'instalments'>[];
  /** The card refunds whose sum differs for the same reasons. */
  toCard: (Pick<PaymentOption, 'total' | 'currency'> & { isMade: boolean })[];
  promoCode: AppliedCode | null;
  /** Otherwise only what is left to pay is shown. */
  showsPrice: boolean;
  hasTestPayments: boolean;
  policy: CancellationPolicy;
  /** Set once the departure has moved to an earlier time: the start that the policy counts from. */
  promisedStart: string | null;
  /** Set while the passenger list lacks details of this party. */
  detailsLink: string | null;
}

export function Operator({
  trip: { operator, operatorContact },
}: {
  trip: TripView;
}): ReactElement {
  const { email, website } = operatorContact ?? {};
  return (
    <>
      {operator}
      {email && (
        <>
          <br />
          <a href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>{email}</a>
        </>
      )}
      {website && (
        <>
          <br />
          <a href={website} rel="noopener noreferrer nofollow">
            {website}
          </a>
        </>
      )}
    </>
  );
}

export function TripPanel({
  trip,
  children,
}: {
  trip: TripView;
  children?: ReactNode;
}): ReactElement {
  const { t, guest, locale, money } = useSite();
  const { retained, waived, fee, charged, paid, refunded, owedBack, balance } = trip.amounts;
  const amount = (label: string, value: number): Fact =>
    value !== 0 && [label, money(value, trip.currency)];
  const toCard = (made: boolean): Fact[] =>
    trip.toCard
      .filter(({ isMade }) => isMade === made)
      .map(({ total, currency }) => [t(made ? 'backOnCard' : 'dueToCard'), money(total, currency)]);
  const { promoCode } = trip;
  const codeLabel = `${t('promoCode')} ${promoCode?.code}`;
  const labelOf = ({
    rule,
    guestType,
    quantity,
    name,
    isExtra,
  }: TripView['lines'][number]): string => {
    if (rule === 'CITIZEN_DISCOUNT') return t('discount');
    if (rule === 'PROMO_CODE') return codeLabel;
    if (isAdjustment({ rule })) return t('adjustment');
    if (!guestType || rule === 'PER_GROUP') return `${quantity} × ${name}`;
    const guests = GUEST_TEXTS[locale].party[guestType](quantity);
    return isExtra ? `${name}, ${guests}` : guests;
  };
  return (
    <section className="panel stack">
      <h2>{trip.title}</h2>
      <Facts
        facts={[
          [guest.package, trip.packageName],
          [guest.date, `${formatDate(trip.date, locale)}, ${trip.hours}`],
          [guest.guests, trip.party],
          [t('where'), trip.whereToBe],
          [guest.supplier, <Operator key="operator" trip={trip} />],
        ]}
      />
      {trip.showsPrice ? (
        <Facts
          facts={[
            ...trip.lines.map((line) => amount(labelOf(line), line.amount)),
            amount(t('charge'), retained),
            amount(t('adjustment'), -waived),
            amount(t('fee'), fee),
            promoCode?.fundedBy === 'PLATFORM' && amount(codeLabel, -promoCode.discount),
          ]}
          total={[guest.total, money(charged, trip.currency)]}
        />
      ) : (
        <Facts facts={[]} total={[guest.balance, money(Math.max(0, balance), trip.currency)]} />
      )}
      {trip.showsPrice && (paid > 0 || retained > 0) && (
        <Facts
          facts={[
            amount(guest.paid, paid),
            ...trip.onCard.map(({ total, currency, instalments: count }): Fact => [
              t('onCard'),
              `${money(total, currency)} ${count > 1 ? t('instalments', { count }) : ''}`,
            ]),
            amount(t('refunded'), refunded),
            ...toCard(true),
            amount(t('refund'), owedBack),
            ...toCard(false),
            amount(guest.balance, Math.max(0, balance)),
          ]}
        />
      )}
      {trip.hasTestPayments && <p className="notice">{t('testMode')}</p>}
      {children}
    </section>
  );
}
