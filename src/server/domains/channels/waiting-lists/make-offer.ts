import { reservationInput } from '../../../../shared/booking/reservations/schemas';
import { offerEndOf } from '../../../../shared/channels/waiting-lists/rules';
import { formatWithZone } from '../../../../shared/format';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import type { ReservationRow } from '../../../schema/reservations';
import type { WaitingRow } from '../../../schema/waiting-lists';
import { book } from '../../booking/reservations/book';
import { holdAsOffer } from '../../booking/reservations/hold-time';
import { sendMessage } from '../../messaging/templates/send';
import { waitingMachine } from './record';
import { linkOf, requestOf, tripOf } from './trip';

async function holdFor(tx: Transaction, entry: WaitingRow, until: Date): Promise<ReservationRow> {
  const { packageId, date, time, guests } = requestOf(entry);
  const { name, email, locale, websiteId } = entry;
  // The hold belongs to no browser or network, so it neither counts against one nor gives way to one.
  const nobody = tx.secrets.sign('visitor', entry.id);
  const held = await book(
    tx,
    { channel: entry.channel, visit: { websiteId, visitor: nobody, network: nobody } },
    reservationInput.parse({
      packageId,
      date,
      time,
      guests,
      contact: { name, email },
      locale,
      answerLater: true,
    }),
  );
  return holdAsOffer(tx, held, until);
}

/** Holds the party's seats and tells the traveller. The entry is locked. */
export async function makeOffer(tx: Transaction, entry: WaitingRow): Promise<void> {
  const { id, organizationId, name, email, locale } = entry;
  const until = offerEndOf(entry.closesAt, tx.now);
  const { id: reservationId, timeZone } = await holdFor(tx, entry, until);
  await runAction(tx, { ...waitingMachine, prepare: () => ({ reservationId }) }, id, 'offer');
  await sendMessage(
    tx,
    'waiting_offer',
    {
      ...(await tripOf(tx, entry, locale)),
      name,
      deadline: formatWithZone(until, locale, timeZone),
      link: linkOf(tx, entry),
    },
    { organizationId, reservationId, email, locale },
  );
}
