import { z } from 'zod';
import { guestsFeeOf, isStanding } from '../../../shared/booking/reservations/bill';
import { balanceOf, owedBackOf } from '../../../shared/booking/reservations/balance';
import { guestSeesPrice } from '../../../shared/booking/reservations/buyer';
import { partyText } from '../../../shared/booking/reservations/guest-words';
import { willTravel } from '../../../shared/booking/reservations/will-travel';
import * as field from '../../../shared/fields';
import { formatInstant } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import { AwaitingLink } from '../../../storefront/booking-link';
import { Checkout } from '../../../storefront/checkout';
import type { TripView } from '../../../storefront/reservation';
import { addressOf, calendarAddressOf, type FormState } from '../../../storefront/site';
import { say } from '../../../storefront/words';
import { cardRowsOf, differsOnCard } from '../../domains/booking/reservations/card-money';
import { testPaymentsOf } from '../../domains/accounting/ledger/test-money';
import { hasGuestLink } from '../../domains/booking/reservations/guest-link';
import { reservationMachineWith } from '../../domains/booking/reservations/machine';
import {
  asOfNow,
  findReservation,
  guestsOf,
  lockReservation,
} from '../../domains/booking/reservations/record';
import { hoursOf, tripFactsOf, whereToBe } from '../../domains/booking/vouchers/trip-facts';
import { readVoucher } from '../../domains/booking/vouchers/voucher';
import { voucherPdf } from '../../domains/booking/vouchers/voucher-pdf';
import { privatePath, readPrivatePath } from '../../domains/messaging/links/links';
import { detailsLinkOf, owesDetails } from '../../domains/operations/uetds/link';
import type { Transaction } from '../../platform/context';
import { notFound } from '../../platform/refusal';
import { runAction } from '../../platform/states';
import type { ReservationRow } from '../../schema/reservations';
import { linkValueOf, mailLink } from './booking-link';
import { answersGiven, checkoutOf, completeCheckout, secondsLeftOf } from './checkout';
import { checked, refusedForm } from './forms';
import { actAsGuest, asGuest } from './guest-forms';
import { guestPage } from './guest-page';
import type { Fields, Handler, Visit } from './visit';
import { appliedCodeOf } from '../../../shared/booking/reservations/price-reply';
import { changeCode, isAboutCode } from './promo-code';
import { rightsOf } from '../../domains/operations/self-service/rights';

/** The signed link of a guest: the checkout while seats are held, and the booking afterwards. */

/** A reservation from no website borrows the marketplace's address. */
export function findOwn({ context, website }: Visit, id: string): Promise<ReservationRow> {
  return context.transaction(async (tx) => {
    const row = await findReservation(tx, id);
    const isHere = row.websiteId
      ? row.websiteId === website.id
      : !website.organizationId && hasGuestLink(row);
    if (!isHere) throw notFound();
    return asOfNow(row, tx.now);
  });
}

export async function tripOf(
  tx: Transaction,
  row: ReservationRow,
  locale: Locale,
): Promise<TripView> {
  const { title, packageName, packageNames, organization, pickUp, filesPassengers } =
    await tripFactsOf(tx, row, locale);
  const { reference, date, currency, retained, waived, charged } = row;
  const cards = await cardRowsOf(tx, row.id);
  return {
    reference,
    date,
    currency,
    title,
    packageName,
    productPath: `/products/${row.productId}`,
    operator: organization.name,
    operatorContact: (row.confirmedAt ?? row.requestedAt) ? organization : null,
    hours: hoursOf(row),
    party: partyText(await guestsOf(tx, row.id), locale),
    whereToBe: whereToBe({ ...row, locale }, pickUp),
    policy: row.cancellationPolicy,
    promisedStart: row.promisedStart && formatInstant(row.promisedStart, locale, row.timeZone),
    detailsLink:
      filesPassengers && (await owesDetails(tx, row))
        ? detailsLinkOf(tx, { ...row, locale })
        : null,
    promoCode: appliedCodeOf(row),
    showsPrice: guestSeesPrice(row),
    hasTestPayments: row.received > 0 && (await testPaymentsOf(tx, row.id)).length > 0,
    onCard: cards
      .filter(
        ({ kind, status, rate, instalments }) =>
          kind === 'PAYMENT' && status === 'SUCCEEDED' && (rate !== null || instalments > 1),
      )
      .map(({ cardTotal, cardCurrency, instalments }) => ({
        total: cardTotal,
        currency: cardCurrency,
        instalments,
      })),
    toCard: cards
      .filter(
        (card) => card.kind === 'REFUND' && card.status !== 'WITHDRAWN' && differsOnCard(card),
      )
      .map(({ cardTotal, cardCurrency, status }) => ({
        total: cardTotal,
        currency: cardCurrency,
        isMade: status === 'SUCCEEDED',
      })),
    lines: (isStanding(row) ? row.quote.lines : []).map(
      ({ rule, guestType, quantity, amount, package: sold }) => ({
        rule,
        guestType,
        quantity,
        amount,
        name: packageNames[sold.id] ?? sold.name,
        isExtra: sold.type !== 'PRIMARY',
      }),
    ),
    amounts: {
      retained,
      waived,
      charged,
      fee: guestsFeeOf(row),
      paid: row.received,
      refunded: row.refunded,
      owedBack: owedBackOf(row),
      balance: balanceOf(row),
    },
  };
}

function cancel(visit: Visit, { id }: ReservationRow, form: Fields): Promise<void> {
  return asGuest(visit).transaction(async (tx) => {
    const row = asOfNow(await lockReservation(tx, id), tx.now);
    // A checkout left open in another tab must not cancel what has been booked since.
    const isRelease = form.action === 'release';
    const mayEnd = isRelease ? row.status === 'CREATED' : (await rightsOf(tx, row)).mayCancel;
    if (!mayEnd) return;
    const machine = reservationMachineWith({
      cancellation: 'BY_GUEST',
      expectedCharge: isRelease ? undefined : Number(form.charged),
      expectedBalance: form.balance === undefined ? undefined : Number(form.balance),
    });
    await runAction(tx, machine, id, 'cancel');
  });
}

/** The address of the product's booking panel, with the departure and the guests of a hold. */
async function choiceOf({ context, site }: Visit, row: ReservationRow): Promise<string> {
  const guests: Record<string, number> = {};
  for (const { type } of await context.reading((tx) => guestsOf(tx, row.id)))
    guests[type] = (guests[type] ?? 0) + 1;
  return calendarAddressOf(site, row, { time: row.time, ...guests });
}

async function act(
  visit: Visit,
  row: ReservationRow,
  path: string,
  form: Fields,
): Promise<{ redirect: string } | { form: FormState; newCharge?: number }> {
  if (row.status === 'CREATED' && isAboutCode(form))
    return { form: { values: await changeCode(visit, row.id, form), faults: {} } };
  const acted = await actAsGuest(visit, row.id, form);
  if (acted && 'newCharge' in acted) return { ...acted, form: { values: form, faults: {} } };
  if (acted) return { redirect: addressOf(visit.site, path, acted) };
  if (
    form.action === 'book' &&
    row.status === 'CREATED' &&
    (await completeCheckout(visit, row, form)) === 'PAY'
  )
    return { redirect: addressOf(visit.site, privatePath(visit.context, 'pay', row.id)) };
  if (form.action === 'resend') {
    const { email } = checked(z.object({ email: field.email }), { email: form.email ?? '' });
    await mailLink(visit, row.id, email, { again: true });
    return { redirect: addressOf(visit.site, path, { sent: 'again' }) };
  }
  if (form.action === 'cancel' || form.action === 'release') await cancel(visit, row, form);
  const goesBack = form.action === 'release' && (row.status === 'CREATED' || !row.termsAccepted);
  return { redirect: goesBack ? await choiceOf(visit, row) : addressOf(visit.site, path) };
}

export const reservation: Handler = async (visit, token) => {
  const { context, form, site } = visit;
  const id = readPrivatePath(context, 'reservations', token);
  const outcome =
    form &&
    (await act(visit, await findOwn(visit, id), `/reservations/${token}`, form).catch(
      refusedForm(visit),
    ));
  if (outcome && 'redirect' in outcome) return outcome;

  const row = await findOwn(visit, id);
  const { status } = row;
  const trip = await context.transaction((tx) => tripOf(tx, row, site.locale));
  const page = { ...outcome, isPrivate: true };
  // A checkout that was sent again and refused is shown with what was typed.
  if (status === 'CREATED' && row.linkSentAt && form?.action !== 'book')
    return {
      ...page,
      title: say(site.locale, 'checkMail'),
      body: (
        <AwaitingLink
          trip={trip}
          secondsLeft={secondsLeftOf(row, context.clock.now())}
          email={row.contactEmail ?? ''}
          wasResent={!form && visit.query.sent === 'again'}
          link={
            context.settings.isDemo
              ? addressOf(site, privatePath(context, 'book', linkValueOf(context, row)))
              : undefined
          }
        />
      ),
    };
  if (status === 'CREATED')
    return {
      form: { values: await context.transaction((tx) => answersGiven(tx, row)), faults: {} },
      ...page,
      title: say(site.locale, 'checkout'),
      body: <Checkout trip={trip} checkout={await checkoutOf(visit, row)} />,
    };

  const newCharge = outcome && 'newCharge' in outcome ? outcome.newCharge : undefined;
  return {
    ...(await guestPage(visit, token, { row, trip, newCharge })),
    ...page,
    // A supplier's own guest is not sent on to the marketplace.
    site: row.websiteId
      ? undefined
      : { name: trip.operator, logo: null, licenseNumber: null, mode: 'OFFLINE' },
  };
};

export const voucher: Handler = async (visit, token) => {
  const row = await findOwn(visit, readPrivatePath(visit.context, 'reservations', token));
  if (!willTravel(row)) throw notFound();
  const facts = await visit.context.transaction((tx) =>
    readVoucher(tx, { ...row, locale: visit.site.locale }),
  );
  return { file: await voucherPdf(facts) };
};
