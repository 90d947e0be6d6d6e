import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { changeInput } from '../../../shared/booking/reservations/change-schemas';
import { completionOf } from '../../../shared/booking/reservations/completion';
import { GUEST_WORDS } from '../../../shared/booking/reservations/guest-words';
import type { PickUp } from '../../../shared/booking/reservations/pick-up';
import { detailFields } from '../../../shared/booking/reservations/schemas';
import { unanswered } from '../../../shared/offer/availability/questions';
import { guestInput } from '../../../shared/offer/availability/schemas';
import { fixedMessage } from '../../../shared/message';
import { phoneIn } from '../../../shared/phone';
import type { CheckoutView } from '../../../storefront/checkout';
import { readProduct } from '../../domains/offer/products/record';
import { changeReservation } from '../../domains/booking/reservations/change';
import { updateDetails } from '../../domains/booking/reservations/details';
import { completeReservation, isUnchecked } from '../../domains/booking/reservations/complete';
import { checkExpectedCharge } from '../../domains/booking/reservations/machine';
import { asOfNow, guestsOf, lockReservation } from '../../domains/booking/reservations/record';
import {
  forgetMailedLink,
  noteAcceptedTerms,
} from '../../domains/booking/reservations/visitor-marks';
import { hoursOf, placeNameFor } from '../../domains/booking/vouchers/trip-facts';
import { sendsLinks } from '../../domains/messaging/links/links';
import type { Transaction } from '../../platform/context';
import { conflict, found } from '../../platform/refusal';
import type { ReservationRow } from '../../schema/reservations';
import { type PageRow, pages } from '../../schema/websites';
import { mailLink } from './booking-link';
import { pointsOf } from './description';
import { checked, missing } from './forms';
import { checkStillOffered } from './hold';
import { checkUnpaidCap, mustPayFirst } from './unpaid';
import type { Fields, Visit } from './visit';

const termsChanged = fixedMessage('terms_changed', {
  en: 'The terms have changed since they were shown.',
  tr: 'Koşullar gösterildikten sonra değişti.',
});

const timeChanged = fixedMessage('time_changed', {
  en: 'The start time has changed since it was shown.',
  tr: 'Başlangıç saati gösterildikten sonra değişti.',
});

/** They are the website's, and so are read in its scope and not the supplier's. */
function termsOf({ siteContext, website }: Visit): Promise<PageRow> {
  const isTerms = and(
    eq(pages.websiteId, website.id),
    eq(pages.kind, 'TERMS'),
    eq(pages.status, 'PUBLISHED'),
  );
  return siteContext.transaction(async ({ db }) =>
    found(await db.select().from(pages).where(isTerms)),
  );
}

export function secondsLeftOf({ expiresAt }: ReservationRow, now: Date): number {
  return Math.ceil(((expiresAt ?? now).getTime() - now.getTime()) / 1000);
}

export async function checkoutOf(visit: Visit, row: ReservationRow): Promise<CheckoutView> {
  const { context, site } = visit;
  const terms = await termsOf(visit);
  return context.transaction(async (tx) => {
    const product = await readProduct(tx, row.productId);
    const points = await pointsOf(tx, product, site.locale);
    const isPrepaid = product.orderType === 'PURCHASE' && row.charged > 0;
    const hasPickUpPlaces = points.some(({ kind }) => kind === 'PICK_UP');
    return {
      secondsLeft: secondsLeftOf(row, tx.now),
      questions: product.questions,
      offersCitizenDiscount: product.citizenDiscount !== null,
      guests: (await guestsOf(tx, row.id)).map(({ type }) => type),
      points: points.map(({ id, name, kind }) => [
        id,
        `${GUEST_WORDS[site.locale][kind as PickUp['kind']]}: ${placeNameFor(row, name)}`,
      ]),
      fetchesFromHotel:
        product.transferType !== 'MEETING_POINT' &&
        (product.pickUpDestinationId !== null || !hasPickUpPlaces),
      termsVersion: terms.version,
      isOnRequest:
        completionOf(product, { isUnchecked: !isPrepaid && !sendsLinks(tx) }) === 'request',
      isPrepaid,
      needsLink: !isPrepaid && sendsLinks(tx) && !row.linkOpenedAt,
      isOffer: row.linkOpenedAt !== null,
      fixedEmail: row.linkOpenedAt && row.contactEmail,
    };
  });
}

const checkoutInput = detailFields.extend({ guests: z.array(guestInput) });

function readAnswers(
  form: Fields,
  { guests, questions, points, fetchesFromHotel, fixedEmail }: CheckoutView,
): z.output<typeof checkoutInput> {
  const answers = {
    contact: {
      name: form['contact.name'] ?? '',
      email: fixedEmail ?? form['contact.email'],
      phone: phoneIn(form['contact.phone.number']),
    },
    pickUpPlaceId: form.pickUpPlaceId || null,
    hotel: form.hotel?.trim(),
    flight: form.flight?.trim(),
    note: form.note,
    guests: guests.map((type, index) => {
      const text = (name: string): string | null => form[`guests.${index}.${name}`]?.trim() || null;
      const number = (name: string): number | null =>
        text(name) === null ? null : Number(text(name));
      return {
        type,
        name: text('name'),
        birthDate: text('birthDate'),
        nationality: text('nationality'),
        passport: text('passport'),
        height: number('height'),
        weight: number('weight'),
      };
    }),
  };
  const place = fetchesFromHotel ? ['hotel'] : points.length > 0 ? ['pickUpPlaceId'] : [];
  return checked(checkoutInput, answers, [
    ...missing(form, ['contact.email', 'terms', ...(answers.pickUpPlaceId ? [] : place)]),
    ...unanswered(questions, answers),
  ]);
}

/** The form as the guest last sent it, for one who comes back, as after a declined card. */
export async function answersGiven(tx: Transaction, row: ReservationRow): Promise<Fields> {
  // The checkout requires an address, so a hold without one has not been through it.
  if (!row.contactEmail) return {};
  const { contactName, contactEmail, contactPhone, pickUpPlaceId, hotel, flight, note } = row;
  const details = {
    'contact.name': contactName,
    'contact.email': contactEmail,
    'contact.phone.number': contactPhone,
    ...{ pickUpPlaceId, hotel, flight, note },
  };
  const guests = (await guestsOf(tx, row.id)).flatMap(
    ({ name, birthDate, nationality, passport, height, weight }, index) =>
      Object.entries({ name, birthDate, nationality, passport, height, weight }).map(
        ([key, value]) => [`guests.${index}.${key}`, value] as const,
      ),
  );
  return Object.fromEntries(
    [...Object.entries(details), ...guests].map(([key, value]) => [key, String(value ?? '')]),
  );
}

/** Says what the guest must still do. */
async function bookIfReady(tx: Transaction, row: ReservationRow): Promise<'PAY' | 'LINK' | 'DONE'> {
  if (await mustPayFirst(tx, row)) {
    if (row.linkSentAt) await forgetMailedLink(tx, row.id);
    return 'PAY';
  }
  if (isUnchecked(row) && sendsLinks(tx)) return 'LINK';
  // A waiting list's offer counts as checked, and is unpaid all the same.
  if (isUnchecked(row) || row.linkOpenedAt) await checkUnpaidCap(tx, row);
  await completeReservation(tx, row);
  return 'DONE';
}

/** Answers can change the price, as a birth date does. Then they are kept, and the guest is asked again. */
export async function completeCheckout(
  visit: Visit,
  held: ReservationRow,
  form: Fields,
): Promise<'PAY' | 'DONE'> {
  const { id } = held;
  const view = await checkoutOf(visit, held);
  const { guests, ...details } = readAnswers(form, view);
  const terms = await termsOf(visit);
  const whileHeld = <Result>(
    work: (tx: Transaction, row: ReservationRow) => Promise<Result>,
  ): Promise<Result | undefined> =>
    visit.context.transaction(async (tx) => {
      const row = await lockReservation(tx, id);
      return asOfNow(row, tx.now).status === 'CREATED' ? work(tx, row) : undefined;
    });

  await whileHeld(async (tx, { version }) => {
    await updateDetails(tx, id, { ...details, locale: visit.site.locale, version, notify: false });
    const party = (await guestsOf(tx, id)).map((stored, index) => ({
      type: stored.type,
      ...guests[index],
      id: stored.id,
    }));
    await changeReservation(tx, id, changeInput.parse({ guests: party }));
  });
  const next = await whileHeld(async (tx, row) => {
    await checkStillOffered(tx, visit.website, row);
    checkExpectedCharge(row, Number(form.charged));
    if (form.hours && form.hours !== hoursOf(row)) throw conflict(timeChanged);
    if (Number(form.termsVersion) !== terms.version) throw conflict(termsChanged);
    await noteAcceptedTerms(tx, id, {
      website: visit.website.name,
      pageId: terms.id,
      version: terms.version,
    });
    return bookIfReady(tx, row);
  });
  const { email } = details.contact;
  if (next === 'LINK' && email) await mailLink(visit, id, email, { again: false });
  return next === 'PAY' ? 'PAY' : 'DONE';
}
