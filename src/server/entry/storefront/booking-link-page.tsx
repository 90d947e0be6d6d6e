import { ConfirmBooking } from '../../../storefront/booking-link';
import { Notice } from '../../../storefront/parts';
import { addressOf } from '../../../storefront/site';
import { say } from '../../../storefront/words';
import { privatePath, readPrivatePath } from '../../domains/messaging/links/links';
import { confirmByLink, linkValueOf, reservationIdIn } from './booking-link';
import { secondsLeftOf } from './checkout';
import { refusedForm } from './forms';
import { findOwn, tripOf } from './reservation';
import { mustPayFirst } from './unpaid';
import type { Handler } from './visit';

/** Where the mailed link leads. Mail filters fetch links, so only the page's button confirms. */
export const bookingLink: Handler = async (visit, token) => {
  const { context, form, site } = visit;
  const value = readPrivatePath(context, 'book', token);
  const { id } = await findOwn(visit, reservationIdIn(value));
  const refused =
    form && (await confirmByLink(visit, value, Number(form.charged)).catch(refusedForm(visit)));

  const row = await findOwn(visit, id);
  // A stranger may have this link, from a mistyped address, so it shows nothing of the booking.
  if (linkValueOf(context, row) !== value) {
    const title = say(site.locale, 'linkReplaced');
    const body = <Notice title={title} text={say(site.locale, 'useNewestLink')} />;
    return { status: 410, title, body, isPrivate: true };
  }
  if (row.status !== 'CREATED')
    return { redirect: addressOf(site, privatePath(context, 'reservations', id)) };
  if (await context.transaction((tx) => mustPayFirst(tx, row)))
    return { redirect: addressOf(site, privatePath(context, 'pay', id)) };
  return {
    ...refused,
    isPrivate: true,
    title: say(site.locale, 'confirmBooking'),
    body: (
      <ConfirmBooking
        trip={await context.transaction((tx) => tripOf(tx, row, site.locale))}
        secondsLeft={secondsLeftOf(row, context.clock.now())}
      />
    ),
  };
};
