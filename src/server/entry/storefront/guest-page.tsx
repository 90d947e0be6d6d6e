import { balanceOf } from '../../../shared/booking/reservations/balance';
import { guestSeesPrice } from '../../../shared/booking/reservations/buyer';
import { GUEST_WORDS } from '../../../shared/booking/reservations/guest-words';
import { missingAnswers, type PickUp } from '../../../shared/booking/reservations/pick-up';
import { willTravel } from '../../../shared/booking/reservations/will-travel';
import { monthOf } from '../../../shared/dates';
import type { Locale } from '../../../shared/language';
import type { Page } from '../../../storefront/frame';
import { GuestPage } from '../../../storefront/guest-page';
import type { DetailsView, PickUpView } from '../../../storefront/guest-tasks';
import type { TripView } from '../../../storefront/reservation';
import { addressOf } from '../../../storefront/site';
import { say, type Word } from '../../../storefront/words';
import { previewCancellation } from '../../domains/booking/reservations/cancel';
import { privatePath } from '../../domains/messaging/links/links';
import { fetchesFromHotels } from '../../domains/operations/self-service/choose-pick-up';
import { detailsAskedOf } from '../../domains/operations/self-service/give-details';
import { type Rights, rightsOf } from '../../domains/operations/self-service/rights';
import { offerFor } from '../../domains/payments/transactions/start-charge';
import type { Transaction } from '../../platform/context';
import type { ReservationRow } from '../../schema/reservations';
import { pointsOf } from './description';
import { choicePage, movePage } from './guest-departures';
import type { Fields, Visit } from './visit';
import { reviewLinkOf } from './write-review';

/** What the guest's link shows once the checkout is over. */

const ENDINGS: Partial<Record<NonNullable<ReservationRow['cancellation']>, Word>> = {
  HOLD_LAPSED: 'lapsed',
  HOLD_REPLACED: 'replaced',
  REQUEST_LAPSED: 'REJECTED',
};

const NOTICES = new Map<string, 'changesSaved' | 'bookingMoved'>([
  ['saved', 'changesSaved'],
  ['moved', 'bookingMoved'],
]);

function detailsOf({ version }: ReservationRow, { party, product }: Rights): DetailsView {
  const asked = party.map((guest) => ({ guest, details: detailsAskedOf(guest, product) }));
  return {
    version,
    guests: asked.map(({ guest: { id, type, name, passport }, details }) => ({
      id,
      type,
      name,
      asked: details,
      hasPassport: details.includes('passport') && passport !== null,
    })),
    isNeeded: asked.some(({ guest, details }) => details.some((detail) => !guest[detail])),
  };
}

/** Nothing, if there is nothing to choose or to say. */
async function pickUpOf(
  tx: Transaction,
  row: ReservationRow,
  { product, mayChoosePickUp }: Rights,
  locale: Locale,
): Promise<PickUpView | undefined> {
  const { version, pickUpPlaceId, hotel, room, flight } = row;
  const points = await pointsOf(tx, product, locale);
  const fetchesFromHotel = fetchesFromHotels(product, points);
  const asksHotel = fetchesFromHotel || product.questions.includes('HOTEL');
  const asksFlight = product.questions.includes('FLIGHT');
  const hasOtherPoint = points.some(({ id }) => id !== pickUpPlaceId);
  if (!hasOtherPoint && !asksHotel && !asksFlight) return undefined;
  return {
    version,
    isOpen: mayChoosePickUp,
    isNeeded: missingAnswers(product, { ...row, guests: [] }).length > 0,
    points: points.map(({ id, name, kind }) => [
      id,
      `${GUEST_WORDS[locale][kind as PickUp['kind']]}: ${name}`,
    ]),
    fetchesFromHotel,
    asksHotel,
    asksFlight,
    given: { pickUpPlaceId, hotel, room, flight },
  };
}

async function canPayByCard({ context }: Visit, row: ReservationRow): Promise<boolean> {
  if (!willTravel(row) || !guestSeesPrice(row) || balanceOf(row) <= 0) return false;
  return (await offerFor(context, row)).route !== null;
}

/** `newCharge` is what the details that were just sent would make the total. */
export async function guestPage(
  visit: Visit,
  token: string,
  { row, trip, newCharge }: { row: ReservationRow; trip: TripView; newCharge?: number },
): Promise<Page> {
  const { context, site, query, form } = visit;
  const { locale } = site;
  const path = `/reservations/${token}`;
  const canPay = await canPayByCard(visit, row);

  return context.transaction(async (tx) => {
    const choice = await choicePage(tx, { row, trip, locale });
    if (choice) return choice;
    const rights = await rightsOf(tx, row);
    const asked: Fields = form ? { to: form.action === 'move' ? form.to : undefined } : query;
    if (rights.mayMove && (asked.to || asked.month))
      return movePage(tx, { row, trip, locale }, path, asked);

    const title = say(
      locale,
      (row.cancellation && ENDINGS[row.cancellation]) ??
        (row.status === 'CREATED' ? 'checkout' : row.status),
    );
    const address = addressOf(site, path, { month: monthOf(row.date) });
    const tasks = {
      details: rights.mayGiveDetails ? { ...detailsOf(row, rights), newCharge } : undefined,
      pickUp: rights.mayGiveDetails ? await pickUpOf(tx, row, rights, locale) : undefined,
      move: rights.isOpen ? { bar: rights.moveBar, address } : undefined,
      cancelling: rights.mayCancel
        ? await previewCancellation(tx, row.id, { refund: 'POLICY' })
        : undefined,
    };
    const review = await reviewLinkOf(tx, row, locale);
    return {
      title,
      body: (
        <GuestPage
          title={title}
          trip={trip}
          status={row.status}
          isMailed={context.providers.mail !== null && row.contactEmail !== null}
          voucherPath={`/voucher/${token}`}
          payPath={canPay ? privatePath(context, 'pay', row.id) : undefined}
          review={review}
          done={form || !rights.isOpen ? undefined : NOTICES.get(query.done ?? '')}
          tasks={tasks}
        />
      ),
    };
  });
}
