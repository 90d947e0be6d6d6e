import { z } from 'zod';
import { cardPrefix } from '../../../shared/payments/bins/schemas';
import { isStanding } from '../../../shared/booking/reservations/bill';
import { GUEST_WORDS } from '../../../shared/booking/reservations/guest-words';
import type { Currency } from '../../../shared/money';
import { Narrow } from '../../../storefront/parts';
import { HandoverPage, PaymentPage, type PaymentView } from '../../../storefront/payment';
import { TripPanel, type TripView } from '../../../storefront/reservation';
import { addressOf } from '../../../storefront/site';
import { say, type Word } from '../../../storefront/words';
import { findOrganization } from '../../domains/suppliers/organizations/record';
import { cardRowsOf } from '../../domains/booking/reservations/card-money';
import { asOfNow, findReservation } from '../../domains/booking/reservations/record';
import { findCardRow } from '../../domains/payments/transactions/record';
import { checkCharge, takeCallback } from '../../domains/payments/transactions/settle-charge';
import {
  type CardChoice,
  offerFor,
  startCharge,
} from '../../domains/payments/transactions/start-charge';
import {
  type PrivatePage,
  privatePath,
  readPrivatePath,
} from '../../domains/messaging/links/links';
import { decodeForm } from '../../platform/decode';
import { notFound } from '../../platform/refusal';
import type { CardRow } from '../../schema/cards';
import type { ReservationRow } from '../../schema/reservations';
import { secondsLeftOf } from './checkout';
import { checked, refusedForm, spendVisitorsAttempt } from './forms';
import { tripOf } from './reservation';
import type { Answer, Fields, Handler, Visit } from './visit';

/** The page on which a guest pays: after the checkout, or by a link that staff have sent. */

const STARTS_IN_AN_HOUR = 20;

type Shown = Exclude<Answer, { redirect: string } | { file: unknown } | { text: string }>;

function findPayable({ context, website }: Visit, id: string): Promise<ReservationRow> {
  return context.transaction(async (tx) => {
    const row = await findReservation(tx, id);
    if (row.websiteId ? row.websiteId !== website.id : website.organizationId) throw notFound();
    return asOfNow(row, tx.now);
  });
}

function pageOf({ context, site }: Visit, page: PrivatePage, id: string): string {
  return addressOf(site, privatePath(context, page, id));
}

function choiceIn({ option = '' }: Fields, digits: string | undefined): CardChoice {
  const [instalments, currency, total] = option.split('_');
  return {
    digits,
    instalments: Number(instalments),
    currency: currency as Currency,
    total: Number(total),
  };
}

async function pay(
  visit: Visit,
  row: ReservationRow,
  trip: TripView,
  choice: CardChoice,
): Promise<Shown> {
  const { site, context } = visit;
  await spendVisitorsAttempt(visit, 'storefront payment', STARTS_IN_AN_HOUR);
  const { url, fields } = await startCharge(
    visit.contextOf(row.organizationId),
    row.id,
    choice,
    (chargeId) => {
      const returnUrl = new URL(
        pageOf(visit, 'callback', chargeId),
        site.base ? context.settings.publicUrl : site.url,
      ).href;
      return {
        locale: site.locale,
        description: `${row.reference} ${trip.title}`,
        returnUrl,
        notifyUrl: `${returnUrl}?from=bank`,
        buyer: {
          name: row.contactName,
          email: row.contactEmail,
          phone: row.contactPhone,
          address: visit.address,
        },
      };
    },
  );
  return {
    title: say(site.locale, 'payment'),
    leaves: true,
    body: <HandoverPage url={url} fields={fields} />,
  };
}

/** More than the first digits is refused, and is not shown again. */
function digitsIn(form: Fields): string | undefined {
  const typed = form.digits?.trim();
  delete form.digits;
  return typed ? checked(z.object({ digits: cardPrefix }), { digits: typed }).digits : undefined;
}

function whyNothingIsDue(row: ReservationRow, latest: CardRow | undefined): Word {
  if (!isStanding(row)) return row.status === 'REJECTED' ? 'REJECTED' : 'CANCELLED';
  if (row.chooseBy) return 'departureCancelled';
  return latest?.status === 'SUCCEEDED' ? 'paidThanks' : 'nothing_to_pay';
}

async function show(visit: Visit, id: string): Promise<Shown | { redirect: string }> {
  const { form, site } = visit;
  const before = await findPayable(visit, id);
  const context = visit.contextOf(before.organizationId);
  const tripNow = (row: ReservationRow): Promise<TripView> =>
    context.transaction((tx) => tripOf(tx, row, site.locale));
  const charges = async (): Promise<CardRow[]> =>
    (await context.transaction((tx) => cardRowsOf(tx, id))).filter(
      ({ kind }) => kind === 'PAYMENT',
    );
  if (before.websiteId && before.status === 'CREATED' && !before.termsAccepted)
    return { redirect: pageOf(visit, 'reservations', id) };

  let digits: string | undefined;
  async function act(sent: Fields): Promise<Shown | undefined> {
    digits = digitsIn(sent);
    if (sent.action === 'pay')
      return pay(visit, before, await tripNow(before), choiceIn(sent, digits));
    await spendVisitorsAttempt(visit, 'storefront card', 3 * STARTS_IN_AN_HOUR);
    for (const charge of await charges())
      if (charge.status === 'UNKNOWN') await checkCharge(context, charge.id);
    return undefined;
  }
  const outcome = form && (await act(form).catch(refusedForm(visit)));
  if (outcome && 'body' in outcome) return outcome;

  const row = await findPayable(visit, id);
  const made = await charges();
  const latest = made.at(-1);
  // After a decline, the guest finds the choice that they had made.
  const earlier = form ? undefined : latest;
  digits ??= earlier?.firstDigits ?? undefined;
  const [trip, offer] = [await tripNow(row), await offerFor(context, row, digits)];
  const isUnknown = made.some(({ status }) => status === 'UNKNOWN');
  if (offer.amount <= 0) {
    if (row.websiteId) return { redirect: pageOf(visit, 'reservations', id) };
    const title = say(site.locale, whyNothingIsDue(row, latest));
    return {
      title,
      body: (
        <Narrow title={title}>
          <p>
            {GUEST_WORDS[site.locale].reference}: <strong>{row.reference}</strong>
          </p>
          <TripPanel trip={trip} />
        </Narrow>
      ),
    };
  }
  const hasFailed = ['DECLINED', 'NOT_AUTHENTICATED', 'TEST_MONEY'].includes(
    earlier?.problem ?? '',
  );
  const options = offer.route?.options ?? [];
  const othersCanPay = offer.route ?? (digits && (await offerFor(context, row)).route);
  const payment: PaymentView = {
    // An option lasts for days, which a countdown in minutes does not suit.
    secondsLeft:
      row.status === 'CREATED' && !row.isOption
        ? secondsLeftOf(row, context.clock.now())
        : undefined,
    last: isUnknown ? 'payment_unknown' : hasFailed ? 'declined' : undefined,
    options,
    lacksLira: Boolean(othersCanPay) && options.every(({ currency }) => currency !== 'TRY'),
    digits,
    dependsOnCard: offer.dependsOnCard,
    earlier: earlier && { instalments: earlier.instalments, currency: earlier.cardCurrency },
    checkoutUrl:
      row.websiteId && row.status === 'CREATED' && !isUnknown
        ? pageOf(visit, 'reservations', id)
        : undefined,
    isTest: offer.route?.terminal.mode === 'TEST',
  };
  return {
    ...outcome,
    ...(isUnknown && { form: undefined }),
    title: say(site.locale, 'payment'),
    body: <PaymentPage trip={trip} payment={payment} />,
  };
}

export const payment: Handler = async (visit, token) => {
  const id = readPrivatePath(visit.context, 'pay', token);
  const answer = await show(visit, id);
  if ('redirect' in answer) return answer;
  const { websiteId, organizationId } = await findPayable(visit, id);
  const { name } = await visit.context.transaction((tx) => findOrganization(tx, organizationId));
  // A supplier's own guest is not sent on to the marketplace.
  return {
    ...answer,
    isPrivate: true,
    site: websiteId ? undefined : { name, logo: null, licenseNumber: null, mode: 'OFFLINE' },
  };
};

/** Where the gateway sends the browser back, and where it posts the result itself. */
export const callback: Handler = async (visit, token) => {
  const { context, body } = visit;
  const { id, organizationId, reservationId } = await context.transaction((tx) =>
    findCardRow(tx, readPrivatePath(tx, 'callback', token)),
  );
  const isGenuine =
    body && (await takeCallback(visit.contextOf(organizationId), id, decodeForm(body)));
  if (visit.query.from === 'bank')
    return isGenuine ? { text: 'Approved' } : { text: 'Refused', status: 400 };
  return { redirect: pageOf(visit, 'pay', reservationId) };
};
